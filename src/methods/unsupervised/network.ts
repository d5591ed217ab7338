import { range } from '../../math/lists.ts';

/** Each text's links to its nearest others: the nearest weighs as much as there are neighbours, and the last 1. */
export function linksOf(
  distances: readonly Float64Array[],
  neighbours: number,
): { ends: number[]; weight: number }[] {
  return distances.flatMap((row, own) =>
    range(row.length)
      .filter((other) => other !== own)
      .sort((a, b) => row[a] - row[b])
      .slice(0, neighbours)
      .map((other, rank) => ({
        ends: [Math.min(own, other), Math.max(own, other)],
        weight: neighbours - rank,
      })),
  );
}
