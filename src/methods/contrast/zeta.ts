import { compareStrings } from '../../math/lists.ts';
import { columnCounts, type Sparse } from '../../math/sparse.ts';
import { quantile } from '../../math/statistics.ts';

export const USUAL_SLICE = 500;
export const LISTS = ['preferred', 'avoided', 'neither'] as const;

/** The size wanted, unless that would lose most texts of an author or, where the user chose it, all of them. */
export function sliceSize(lengths: readonly Float64Array[], wanted: number | undefined): number {
  const leastOf = (place: number): number =>
    Math.floor(Math.min(...lengths.map((own) => quantile(own, place))));
  if (wanted !== undefined && wanted <= leastOf(1)) return wanted;
  return Math.max(1, Math.min(wanted ?? USUAL_SLICE, leastOf(0.25)));
}

export type Scored = {
  readonly word: string;
  readonly zeta: number;
  readonly list: (typeof LISTS)[number];
  readonly rank: number;
  readonly first_slices: number;
  readonly second_slices: number;
};

/** @param slices Of each author, with a column for each of `words`, which the two use so often in all. */
export function scored(
  slices: readonly Sparse[],
  words: readonly string[],
  uses: Float64Array,
  given: { leastCount: number; variant: 'craig' | 'eder'; threshold: number },
): Scored[] {
  const [first, second] = slices.map(columnCounts);
  const all = words.flatMap((word, column) => {
    const [first_slices, second_slices] = [first[column], second[column]];
    if (uses[column] < given.leastCount || first_slices + second_slices === 0) return [];
    const [a, b] = [first_slices / slices[0].rows, second_slices / slices[1].rows];
    const zeta = given.variant === 'craig' ? a - b : (a - b) / (a + b);
    const list = LISTS[zeta > given.threshold ? 0 : zeta < -given.threshold ? 1 : 2];
    return [{ gap: Math.abs(a - b), row: { word, zeta, list, first_slices, second_slices } }];
  });
  // Eder's is 1 for every word that one author lacks, and the most widespread of those should lead.
  all.sort(
    (a, b) =>
      Math.abs(b.row.zeta) - Math.abs(a.row.zeta) || b.gap - a.gap || compareStrings(a.row.word, b.row.word),
  );
  return LISTS.flatMap((list) =>
    all.filter(({ row }) => row.list === list).map(({ row }, place) => ({ ...row, rank: place + 1 })),
  );
}
