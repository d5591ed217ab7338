import { serial } from '../src/core/compute.ts';
import { percent } from '../src/core/wording.ts';
import { documentOf } from '../src/library.ts';
import { range } from '../src/math/lists.ts';
import { seeded } from '../src/math/random.ts';
import { mean } from '../src/math/statistics.ts';
import { METHODS } from '../src/methods/attribution/methods.ts';
import { runStudy } from '../src/studies/run.ts';
import { opening, population, some } from './populations.ts';
import type { Suite } from './suite.ts';

const PAIRS = 20;
/** The known texts of the author who has less, beside the other's 20 whole ones. */
const SHAPES: Record<string, (texts: readonly string[]) => string[]> = {
  '4 texts': (texts) => texts.slice(0, 4),
  '20 of 120 words': (texts) => texts.slice(0, 20).map((text) => opening(text, 120)),
};

/** Each pair of authors is tried both ways round, so that a fair method gives half of the texts to the one with more. */
export const fairness: Suite = {
  name: 'fairness',
  async *run() {
    const random = seeded(1);
    const { writers } = population('c50');
    const pairs = range(PAIRS)
      .map(() => some(writers, 2, random))
      .flatMap((pair) => [pair, pair.toReversed()]);
    for (const { id: method } of METHODS.filter(({ id }) => id !== 'topic-svm')) {
      const parts = [];
      for (const [shape, lessOf] of Object.entries(SHAPES)) {
        const answers = [];
        for (const [more, less] of pairs) {
          const documents = Object.entries({
            more: more.known.slice(0, 20),
            less: lessOf(less.known),
          }).flatMap(([author, texts]) =>
            texts.map((text, at) => documentOf({ name: `${author} ${at}`, text, author, role: 'known' })),
          );
          const asked = [more, less]
            .flatMap(({ later }) => later.slice(0, 8))
            .map((text, at) => documentOf({ name: `${at}`, text, role: 'questioned' }));
          const { tables } = await runStudy.run(
            { study: 'classify', documents: [...documents, ...asked], options: { method } },
            serial,
          );
          answers.push(
            ...tables[0].rows.map(({ nearest }, at) => ({
              isMore: nearest === 'more',
              isRight: (nearest === 'more') === at < 8,
            })),
          );
        }
        parts.push(
          `against ${shape}: ${percent(mean(answers.map(({ isMore }) => Number(isMore))), 0)} to the author with more, ${percent(mean(answers.map(({ isRight }) => Number(isRight))), 0)} right`,
        );
      }
      yield { what: method, measured: parts.join('; '), target: '50%' };
    }
  },
};
