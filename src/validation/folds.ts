import { groupBy, range } from '../math/lists.ts';
import { seeded, shuffled } from '../math/random.ts';
import type { Dataset } from '../representation/dataset.ts';

/** For each class, its groups in a seeded order, each as its rows. A group of several classes goes with its first. */
export function groupsByClass(
  { classes, groups }: Pick<Dataset, 'classes' | 'groups'>,
  seed: number,
): number[][][] {
  const random = seeded(seed);
  const members = groupBy(range(groups.length), (row) => groups[row]).values();
  return [...groupBy(members, ([first]) => classes[first]).values()].map((own) => shuffled(own, random));
}

/** Deals whole groups into folds, class by class. There are fewer folds than asked for if there are fewer groups. */
export function stratifiedFolds(
  rows: Pick<Dataset, 'classes' | 'groups'>,
  count: number,
  seed: number,
): number[][] {
  const dealt = groupsByClass(rows, seed).flat();
  return [...groupBy(range(dealt.length), (turn) => turn % count).values()].map((turns) =>
    turns.flatMap((turn) => dealt[turn]).sort((a, b) => a - b),
  );
}

/** Joins the groups of any rows that have one key. */
export function joinedGroups(groups: Int32Array, keys: readonly unknown[]): Int32Array {
  const parents = new Map<number, number>();
  function rootOf(group: number): number {
    while (parents.has(group)) group = parents.get(group)!;
    return group;
  }
  for (const [key, rows] of groupBy(keys.keys(), (row) => keys[row])) {
    const [first, ...others] = key === undefined ? [] : new Set(rows.map((row) => rootOf(groups[row])));
    for (const other of others) parents.set(other, first);
  }
  return groups.map(rootOf);
}
