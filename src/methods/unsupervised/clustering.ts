import { groupBy, range } from '../../math/lists.ts';
import { mean, sum } from '../../math/statistics.ts';

type Square = readonly Float64Array[];

/** Nodes 0 to n - 1 are the texts; merge number i makes node n + i. */
export interface Merge {
  readonly left: number;
  readonly right: number;
  readonly height: number;
}

/** The distance from a third cluster c to the union of a and b (Lance and Williams 1967). */
type Update = (ac: number, bc: number, ab: number, sizeA: number, sizeB: number, sizeC: number) => number;
const ward: Update = (ac, bc, ab, a, b, c) => ((a + c) * ac + (b + c) * bc - c * ab) / (a + b + c);

/** `ward` is R's ward.D, on the distances as they are. `ward2` is ward.D2, on their squares. */
const UPDATES = {
  ward,
  ward2: ward,
  average: (ac, bc, _, a, b) => (a * ac + b * bc) / (a + b),
  complete: (ac, bc) => Math.max(ac, bc),
} satisfies Record<string, Update>;

export type Linkage = keyof typeof UPDATES;

/** Joins the closest two clusters until one is left. */
export function agglomerate(distances: Square, linkage: Linkage): Merge[] {
  const update: Update = UPDATES[linkage];
  const between = distances.map((row) =>
    linkage === 'ward2' ? row.map((value) => value * value) : row.slice(),
  );
  let open = range(between.length);
  const [nodes, sizes] = [[...open], open.map(() => 1)];
  function nearestTo(own: number): number {
    const row = between[own];
    let best = -1;
    for (const other of open) if (other !== own && (best < 0 || row[other] < row[best])) best = other;
    return best;
  }
  const nearest = open.map(nearestTo);
  const merges: Merge[] = [];
  while (open.length > 1) {
    const a = open.reduce((best, own) =>
      between[own][nearest[own]] < between[best][nearest[best]] ? own : best,
    );
    const b = nearest[a];
    const gap = between[a][b];
    merges.push({ left: nodes[a], right: nodes[b], height: linkage === 'ward2' ? Math.sqrt(gap) : gap });
    open = open.filter((own) => own !== b);
    for (const c of open) {
      if (c !== a)
        between[a][c] = between[c][a] = update(
          between[a][c],
          between[b][c],
          gap,
          sizes[a],
          sizes[b],
          sizes[c],
        );
    }
    sizes[a] += sizes[b];
    nodes[a] = between.length + merges.length - 1;
    // Under these linkages a union is never nearer to a third cluster than the nearer of its parts was.
    for (const c of open) if (c === a || nearest[c] === a || nearest[c] === b) nearest[c] = nearestTo(c);
  }
  return merges;
}

/** Cuts a tree into clusters, and gives each text the node at the top of its own. */
export function cutTree(merges: readonly Merge[], clusters: number): number[] {
  const size = merges.length + 1;
  const tops = range(2 * size - 1);
  for (let step = size - clusters - 1; step >= 0; step--)
    tops[merges[step].left] = tops[merges[step].right] = tops[size + step];
  return tops.slice(0, size);
}

/** Rousseeuw (1987): how much nearer texts lie to their own cluster than to the next, from -1 to 1. */
export function silhouette(distances: Square, clusters: readonly number[]): number {
  const groups = [...groupBy(range(clusters.length), (text) => clusters[text]).values()];
  const widths = groups.flatMap((own) =>
    own.map((text) => {
      if (own.length === 1) return 0;
      const toAll = (group: number[]): number =>
        group.reduce((total, other) => total + distances[text][other], 0);
      const within = toAll(own) / (own.length - 1);
      const next = Math.min(
        ...groups.filter((group) => group !== own).map((group) => toAll(group) / group.length),
      );
      return (next - within) / (Math.max(within, next) || 1);
    }),
  );
  return mean(widths);
}

/** Hubert and Arabie (1985): 1 where two partitions are the same, and 0 on average by chance. */
export function adjustedRand(a: readonly (string | number)[], b: readonly (string | number)[]): number {
  const pairs = (keyOf: (at: number) => unknown): number =>
    sum([...groupBy(range(a.length), keyOf).values()].map(({ length }) => (length * (length - 1)) / 2));
  const [inA, inB] = [pairs((at) => a[at]), pairs((at) => b[at])];
  const expected = (inA * inB) / pairs(() => 0);
  const room = (inA + inB) / 2 - expected;
  return room ? (pairs((at) => JSON.stringify([a[at], b[at]])) - expected) / room : 1;
}

export interface Branch {
  readonly members: readonly number[];
  /** The share of the trees that have it. */
  readonly support: number;
}

/**
 * The branches that more than half of the trees have, and at least `strength` of them, the largest first. Trees are
 * taken as unrooted: a branch parts the texts in two, and is named by its smaller side.
 */
export function consensusOf(trees: readonly (readonly Merge[])[], strength: number): Branch[] {
  const size = trees[0].length + 1;
  const all = (1n << BigInt(size)) - 1n;
  const splits = trees.flatMap((merges) => {
    const nodes = range(size).map((text) => ({ bits: 1n << BigInt(text), count: 1 }));
    for (const { left, right } of merges)
      nodes.push({
        bits: nodes[left].bits | nodes[right].bits,
        count: nodes[left].count + nodes[right].count,
      });
    const sides = nodes
      .filter(({ count }) => count > 1 && count < size - 1)
      .map(({ bits, count }) => (2 * count < size || (2 * count === size && bits & 1n) ? bits : all ^ bits));
    return [...new Set(sides.map((bits) => bits.toString(16)))];
  });
  return [...groupBy(splits, (split) => split)]
    .map(([split, found]) => ({ split, support: found.length / trees.length }))
    .filter(({ support }) => support > 0.5 && support >= strength - 1e-9)
    .map(({ split, support }) => {
      const digits = BigInt(`0x${split}`).toString(2);
      return { members: range(digits.length).filter((text) => digits.at(-1 - text) === '1'), support };
    })
    .sort((a, b) => b.members.length - a.members.length);
}
