import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { percent } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { columnNamed, valueIn, worksOf } from '../../corpus/works.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { mean, quantile, wilsonInterval } from '../../math/statistics.ts';
import { holdOut, testOn } from '../../validation/attribution/evaluation.ts';
import { rightCount } from '../../validation/metrics.ts';
import { INTERVAL, TEXTS, integer, nominal, points, share } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';

const MOST_VALUES = 6;
/** A column that no table of the user's can have. */
const WORK = '\0work';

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

/** The works are found once, among all the texts: those of one genre alone may no longer show them. */
function withWorks(
  known: readonly Document[],
  wanted?: string,
): { texts: readonly Document[]; groupBy: string } {
  const works = worksOf(known, wanted);
  if (!works) return { texts: known, groupBy: 'none' };
  const texts = known.map((text, at) => {
    const key = works.keys[at];
    return { ...text, metadata: { ...text.metadata, [WORK]: key ?? '' } };
  });
  return { texts, groupBy: WORK };
}

/** Whether two authors have a work to hold out and another to learn from. */
function hasWorksToSpare(texts: readonly Document[]): boolean {
  const counts = [...groupBy(texts, ({ author }) => author).values()].map(
    (own) => new Set(own.map((text) => valueIn(text, WORK) ?? text)).size,
  );
  return counts.filter((count) => count > 1).length > 1;
}

/** How much accuracy is lost where the texts to learn from are of another genre or period than those that are tested. */
export async function acrossOf(
  known: readonly Document[],
  typed: string,
  given: Parameters<typeof holdOut>[1],
  compute: Compute,
): Promise<{ sentence: string; table: Table }> {
  const column = columnNamed(known, typed);
  const isByColumn = given.groupBy?.toLowerCase() === column.toLowerCase();
  const { texts, groupBy: unit } = withWorks(known, isByColumn ? undefined : given.groupBy);
  const parts = partsOf(texts, column);
  const options = { ...given, closedSet: true, groupBy: unit };
  const rows = [];
  for (const [learned, first] of parts) {
    for (const [tested, second] of parts.filter(([name]) => name !== learned)) {
      const authors = new Set(
        first.map(({ author }) => author).filter((author) => second.some((text) => text.author === author)),
      );
      if (authors.size < 2) continue;
      const [training, tests] = [first, second].map((own) => own.filter(({ author }) => authors.has(author)));
      const inside =
        unit !== WORK || hasWorksToSpare(training)
          ? (await holdOut(training, options, compute)).test
          : undefined;
      const { test } = await testOn(
        training,
        tests.map((text) => ({ ...text, role: 'questioned' })),
        options,
        compute,
      );
      const within = inside ? rightCount(inside) / inside.length : null;
      const accuracy = rightCount(test) / test.length;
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
        drop: within === null ? null : within - accuracy,
      });
    }
  }
  if (rows.length === 0)
    throw new Problem(
      `No two authors have texts under two values of "${column}", so nothing can be tested across it.`,
      '--across',
    );
  const withins = rows.flatMap(({ within }) => within ?? []);
  const isWhole = withins.length === rows.length;
  const withheld = isWhole
    ? ''
    : ` ${withins.length ? 'Not every' : 'No'} accuracy within one ${column} is given, since too few authors have two works in it, and parts of one work would inflate it.`;
  return {
    sentence: `Tested on another ${column} than it learned from, the method has a mean accuracy of ${percent(mean(rows.map(({ accuracy }) => accuracy)))}${isWhole ? `, against ${percent(mean(withins))} within one` : ''}.${withheld}`,
    table: tableOf('across', `Across ${column}`, {
      note: `The method also learned from the texts of each ${column} alone, and was tested on those of each other, among the authors who have both, in a closed set.${withheld}`,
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
