import { quantile } from '../../src/math/statistics.ts';

/** The value that the given share exceeds, with every list weighing the same. */
export function exceededBy(lists: readonly number[][], share: number): number {
  const points = 1000;
  const even = lists.flatMap((own) => {
    const sorted = own.toSorted((a, b) => a - b);
    return Array.from({ length: points }, (_, at) => sorted[Math.floor(((at + 0.5) * own.length) / points)]);
  });
  return Number(quantile(even, 1 - share).toPrecision(3));
}
