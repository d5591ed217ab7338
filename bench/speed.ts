import { percent } from '../src/core/wording.ts';
import { mean } from '../src/math/statistics.ts';
import { folderFlags, truthOf } from './accuracy.ts';
import { corpus, shared } from './places.ts';
import { cost, publius, python, race, rowsOf, type Run } from './process.ts';
import { recombined } from './recombined.ts';
import type { Suite } from './suite.ts';

const [KNOWN, QUESTIONED] = ['known', 'questioned'].map((folder) => corpus('c50', folder));
const PAIRS = [
  { peer: 'naive-bayes', flags: ['--method', 'naive-bayes'], rounds: 5, target: '2 times as fast' },
  {
    peer: 'cosine-delta',
    flags: ['--method', 'cosine-delta', '--top', '2000'],
    rounds: 5,
    target: '2 times as fast',
  },
  { peer: 'char-word-svm', flags: ['--method', 'auto'], rounds: 1, target: '15 times; 0.7 GB' },
];

function described(run: Run): string {
  const truth = truthOf('c50');
  const right = rowsOf(run.output).map(({ file, author, nearest = author }) =>
    Number(truth.get(file) === nearest),
  );
  return `${cost(run)}, ${percent(mean(right))} right`;
}

const ratio = (slow: Run, quick: Run): string => (slow.seconds / quick.seconds).toFixed(2);

/** The peer chooses among the candidates alone, so the race is run in a closed set. */
export const speed: Suite = {
  name: 'speed',
  async *run() {
    for (const { peer, flags, rounds, target } of PAIRS) {
      const [own, other] = await race(
        rounds,
        () => publius('attribute', ...folderFlags('c50'), ...flags, '--closed-set', '--format', 'csv'),
        () => python(shared('peers', 'sklearn_baseline.py'), peer, KNOWN, QUESTIONED),
      );
      yield {
        what: `c50, \`${flags.slice(1).join(' ')}\` beside \`${peer}\``,
        measured: `${ratio(other, own)} times as fast: ${described(own)}; peer ${described(other)}`,
        target,
      };
    }
    const open = await publius('attribute', ...folderFlags('c50'), '--format', 'csv');
    yield { what: 'c50, `auto` in an open set', measured: described(open) };
  },
};

export const scale: Suite = {
  name: 'scale',
  async *run() {
    const tested = ['--known', KNOWN, '--test', QUESTIONED, '--truth', corpus('c50', 'truth.csv')];
    const [once, ablation] = [await publius('evaluate', ...tested), await publius('ablate', ...tested)];
    yield {
      what: 'c50, ablating the five families',
      measured: `${ratio(ablation, once)} times one evaluation: ${cost(ablation)} against ${cost(once)}`,
      target: 'at most 3',
    };
    const attribute = (known: string): Promise<Run> =>
      publius('attribute', '--known', known, '--questioned', QUESTIONED, '--format', 'csv');
    const [plain, tenfold] = [await attribute(KNOWN), await attribute(recombined('tenfold', 1, 500))];
    yield {
      what: 'c50 with 25,000 known texts',
      measured: `${ratio(tenfold, plain)} times the time: ${cost(tenfold)}`,
      target: 'at most 12; 2.5 GB',
    };
    yield { what: '500 authors of 10 texts', measured: cost(await attribute(recombined('authors', 10, 10))) };
    const novels = await publius(
      'evaluate',
      '--known',
      corpus('novels'),
      '--folds',
      'loo',
      '--format',
      'json',
    );
    const { accuracy } = JSON.parse(novels.output) as { accuracy: number };
    yield { what: 'novels, leave-one-out', measured: `${cost(novels)}, ${percent(accuracy)} right` };
  },
};
