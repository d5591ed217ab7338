import { percent } from '../src/core/wording.ts';
import { folderFlags } from './accuracy.ts';
import { cost, publius, rowsOf, summaryOf } from './process.ts';
import type { Figure, Suite } from './suite.ts';

async function* classics(): AsyncIterable<Figure> {
  const papers = folderFlags('federalist');
  const known = papers.slice(0, 2);
  const toMadison = async (...args: string[]): Promise<string> => {
    const rows = rowsOf((await publius(...args, ...papers, '--format', 'csv')).output);
    return `${rows.filter(({ author, nearest = author }) => nearest === 'Madison').length} of ${rows.length}`;
  };
  const method = ['--method', 'mosteller-wallace'];
  yield {
    what: 'mosteller-wallace, to Madison',
    measured: await toMadison('mosteller-wallace'),
    target: '11',
  };
  const odds = await summaryOf('mosteller-wallace', ...known, '--folds', 'loo');
  yield { what: 'mosteller-wallace, leave-one-out', measured: `${odds.heldOutRight} of ${odds.heldOut}` };
  yield {
    what: 'as a method, with Jay, to Madison',
    measured: await toMadison('attribute', '--closed-set', ...method),
    target: '11',
  };
  const { accuracy } = await summaryOf('evaluate', ...known, ...method);
  yield { what: 'as a method, with Jay, 10 folds', measured: percent(accuracy) };
  const plane = await summaryOf('sparse-svm', ...known);
  const fit = `${plane.words}: ${percent(plane.trainingAccuracy)}`;
  yield { what: 'sparse-svm, words and training fit', measured: fit, target: 'at most 4; 100%' };
  yield { what: 'sparse-svm, nested cross-validation', measured: percent(plane.nestedAccuracy) };
  yield { what: 'sparse-svm, to Madison', measured: await toMadison('sparse-svm') };
  for (const study of ['sparse-svm', 'sweep'])
    yield { what: `${study}, time`, measured: cost(await publius(study, ...papers)) };
}

export const words: Suite = { name: 'words', run: classics };
