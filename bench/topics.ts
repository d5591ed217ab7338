import { percent } from '../src/core/wording.ts';
import { corpus } from './places.ts';
import { summaryOf } from './process.ts';
import type { Suite } from './suite.ts';

export const topics: Suite = {
  name: 'topics',
  async *run() {
    const [train, test, stories] = ['train.csv', 'test.csv', 'reut2-021.sgm'].map((file) =>
      corpus('reuters-r8', file),
    );
    const r8 = await summaryOf('evaluate', '--known', train, '--test', test, '--preset', 'topic');
    yield { what: 'reuters-r8, accuracy', measured: percent(r8.accuracy, 2), target: '97.5%' };
    yield { what: 'reuters-r8, macro-F1', measured: r8.macroF1.toFixed(3) };
    const several = await summaryOf('evaluate', '--known', stories, '--label', 'topics', '--preset', 'topic');
    yield {
      what: `reut2-021.sgm, ${several.texts} stories with ${several.labels} topics, 10 folds`,
      measured: `micro-F1 ${several.microF1.toFixed(3)}, macro-F1 ${several.macroF1.toFixed(3)}`,
    };
  },
};
