import { serial } from '../src/core/compute.ts';
import { read } from '../src/library.ts';
import { groupBy } from '../src/math/lists.ts';
import { auc } from '../src/validation/verification/measures.ts';
import { sizeFor, unmasker } from '../src/validation/verification/unmasking.ts';
import { corpus } from './places.ts';
import type { Suite } from './suite.ts';

/** Each novel against each author's other novels. It is judged by the curves in which it has no part. */
export const unmasking: Suite = {
  name: 'unmasking',
  async *run() {
    const { documents } = await read(corpus('novels'), 'known');
    const comparisons = documents.flatMap((work) =>
      [
        ...groupBy(
          documents.filter((own) => own !== work),
          ({ author }) => author,
        ),
      ].map(([author, texts]) => ({ work, author, texts })),
    );
    const curvesOf = unmasker(serial);
    for (const size of [80, 20]) {
      const curves = await curvesOf(
        comparisons.filter((own) => sizeFor(own)! >= size),
        size,
      );
      const [same, different] = [true, false].map((side) =>
        curves.filter(({ work, author }) => (work.author === author) === side),
      );
      const [found, wrong] = [same, different].map(
        (own) =>
          own.filter(({ work, mean }) =>
            different.every(
              (other) => other.work === work || other.texts.includes(work) || mean < other.mean,
            ),
          ).length,
      );
      const area = auc({
        same: same.map(({ mean }) => -mean),
        different: different.map(({ mean }) => -mean),
      });
      yield {
        what: `${size} chunks a side`,
        measured: `AUC ${area.toFixed(3)}; taken for one author: ${found} of ${same.length} by one, ${wrong} of ${different.length} by two`,
      };
    }
  },
};
