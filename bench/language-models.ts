import { percent } from '../src/core/wording.ts';
import { mean } from '../src/math/statistics.ts';
import { folderFlags } from './accuracy.ts';
import { corpus } from './places.ts';
import { publius, rowsOf, summaryOf } from './process.ts';
import type { Suite } from './suite.ts';

export const languageModels: Suite = {
  name: 'language-models',
  async *run() {
    for (const smoothing of ['additive', 'kneser-ney']) {
      const means = [];
      for (const order of ['1', '2', '3', '5']) {
        const flags = ['--smoothing', smoothing, '--order', order, '--least-count', '2', '--format', 'csv'];
        const rows = rowsOf((await publius('perplexity', ...folderFlags('federalist'), ...flags)).output);
        const bits = mean(
          rows.filter(({ author }) => author === 'Madison').map((row) => Number(row.cross_entropy)),
        );
        means.push(Math.round(2 ** bits));
      }
      yield {
        what: `Disputed papers under Madison, ${smoothing}, orders 1, 2, 3 and 5`,
        measured: `perplexity ${means.join(', ')}`,
      };
    }
    for (const name of ['federalist', 'sms']) {
      const texts = [
        '--known',
        corpus(name, 'known'),
        '--test',
        corpus(name, 'questioned'),
        '--truth',
        corpus(name, 'truth.csv'),
      ];
      for (const prior of ['equal', 'documents']) {
        const { accuracy } = await summaryOf(
          'evaluate',
          ...texts,
          '--method',
          'perplexity',
          '--prior',
          prior,
        );
        yield { what: `${name}, --method perplexity --prior ${prior}`, measured: percent(accuracy) };
      }
    }
  },
};
