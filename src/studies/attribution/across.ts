import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { percent } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { columnNamed, valueIn } from '../../corpus/works.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { mean, quantile, wilsonInterval } from '../../math/statistics.ts';
import { holdOut, testOn } from '../../validation/attribution/evaluation.ts';
import { rightCount } from '../../validation/metrics.ts';
import { INTERVAL, TEXTS, integer, nominal, points, share } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';

const MOST_VALUES = 6;

/** The texts of each value. Many dates or years make two periods. */
function partsOf(known: readonly Document[], column: string): [name: string, texts: Document[]][] {
  const valued = known.filter((text) => valueIn(text, column) !== undefined);
  const parts = [...groupBy(valued, (text) => valueIn(text, column)).values()];
  if (parts.length <= MOST_VALUES)
    return parts
      .map((own): [string, Document[]] => [own[0].metadata[column].trim(), own])
      .sort(([a], [b]) => compareStrings(a, b));
  const yearOf = ({ metadata }: Document): number =>
    Number(/\d{4}|^\s*-?\d+\s*$/.exec(metadata[column])?.[0]);
  const years = valued.map(yearOf);
  if (years.some(Number.isNaN))
    throw new Problem(
      `The column "${column}" has ${parts.length} values, and at most ${MOST_VALUES} can be tested against each other. Give a column with fewer, or one of years.`,
      '--across',
    );
  const last = Math.min(Math.floor(quantile(years, 0.5)), quantile(years, 1) - 1);
  return [
    [`up to ${last}`, valued.filter((text) => yearOf(text) <= last)],
    [`from ${last + 1}`, valued.filter((text) => yearOf(text) > last)],
  ];
}

/** How much accuracy is lost where the texts to learn from are of another genre or period than those that are tested. */
export async function acrossOf(
  known: readonly Document[],
  typed: string,
  given: Parameters<typeof holdOut>[1],
  compute: Compute,
): Promise<{ sentence: string; table: Table }> {
  const column = columnNamed(known, typed);
  const parts = partsOf(known, column);
  const options = {
    ...given,
    closedSet: true,
    groupBy: given.groupBy?.toLowerCase() === column.toLowerCase() ? undefined : given.groupBy,
  };
  const rows = [];
  for (const [learned, first] of parts) {
    for (const [tested, second] of parts.filter(([name]) => name !== learned)) {
      const authors = new Set(
        first.map(({ author }) => author).filter((author) => second.some((text) => text.author === author)),
      );
      if (authors.size < 2) continue;
      const [training, tests] = [first, second].map((own) => own.filter(({ author }) => authors.has(author)));
      const { test: inside } = await holdOut(training, options, compute);
      const { test } = await testOn(
        training,
        tests.map((text) => ({ ...text, role: 'questioned' })),
        options,
        compute,
      );
      const [within, accuracy] = [inside, test].map((own) => rightCount(own) / own.length);
      const [low, high] = wilsonInterval(rightCount(test), test.length);
      rows.push({
        learned,
        tested,
        authors: authors.size,
        texts: test.length,
        within,
        accuracy,
        low,
        high,
        drop: within - accuracy,
      });
    }
  }
  if (rows.length === 0)
    throw new Problem(
      `No two authors have texts under two values of "${column}", so nothing can be tested across it.`,
      '--across',
    );
  return {
    sentence: `Tested on another ${column} than it learned from, the method has a mean accuracy of ${percent(mean(rows.map(({ accuracy }) => accuracy)))}, against ${percent(mean(rows.map(({ within }) => within)))} within one.`,
    table: tableOf('across', `Across ${column}`, {
      note: `The method also learned from the texts of each ${column} alone, and was tested on those of each other, among the authors who have both, in a closed set.`,
      columns: [
        nominal('learned', 'Learned from'),
        nominal('tested', 'Tested on'),
        integer('authors', 'Authors'),
        TEXTS,
        share('within', 'Within', 'The accuracy on held-out texts of the kind that was learned from.'),
        share('accuracy', 'Across'),
        ...INTERVAL,
        points('drop', 'Drop'),
      ],
      rows,
    }),
  };
}
