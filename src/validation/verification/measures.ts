import { mean } from '../../math/statistics.ts';

/** A number for each trial in which the two texts had the same author, and for each in which they had not. */
export interface Sides {
  readonly same: readonly number[];
  readonly different: readonly number[];
}

export function mapSides({ same, different }: Sides, change: (value: number) => number): Sides {
  return { same: same.map(change), different: different.map(change) };
}

export function shareOf(values: readonly number[], applies: (value: number) => boolean): number {
  return mean(values.map((value) => Number(applies(value))));
}

/** The log-likelihood-ratio cost of log10 ratios (Brümmer and du Preez 2006). Always saying LR = 1 costs 1. */
export function cllr({ same, different }: Sides): number {
  const cost = (log: number): number => Math.log2(1 + 10 ** log);
  return (mean(same.map((log) => cost(-log))) + mean(different.map(cost))) / 2;
}

/** The shares of each side's trials that have one value, or lie in one run of values. */
interface Step {
  same: number;
  different: number;
}

/** The distinct values in ascending order. */
function stepsOf({ same, different }: Sides): (Step & { value: number })[] {
  const [first, second] = [same, different].map((side) => Float64Array.from(side).sort());
  const steps = [];
  for (let i = 0, j = 0; i < first.length || j < second.length;) {
    const value = Math.min(first[i] ?? Infinity, second[j] ?? Infinity);
    if (Number.isNaN(value)) throw new Error('A trial has no score.');
    const [fromI, fromJ] = [i, j];
    while (first[i] === value) i++;
    while (second[j] === value) j++;
    steps.push({ value, same: (i - fromI) / first.length, different: (j - fromJ) / second.length });
  }
  return steps;
}

/** {@link cllr} after the best order-keeping recalibration, found by pooling adjacent violators. */
export function cllrMin(sides: Sides): number {
  const pools: Step[] = [];
  for (const step of stepsOf(sides)) {
    let pool: Step = step;
    for (
      let last;
      (last = pools.at(-1)) && last.same * pool.different >= pool.same * last.different;
      pools.pop()
    )
      pool = { same: pool.same + last.same, different: pool.different + last.different };
    pools.push(pool);
  }
  const cost = (own: number, other: number): number => (own > 0 ? own * Math.log2(1 + other / own) : 0);
  return (
    pools.reduce((sum, { same, different }) => sum + cost(same, different) + cost(different, same), 0) / 2
  );
}

/** The chance that a same-author trial outscores a different-author one. A tie counts half. */
export function auc(sides: Sides): number {
  let [area, below] = [0, 0];
  for (const { same, different } of stepsOf(sides)) {
    area += same * (below + different / 2);
    below += different;
  }
  return area;
}

/** The error rate at the threshold where both kinds of error are as common, interpolated within a step. */
export function equalErrorRate(sides: Sides): number {
  let [missed, accepted] = [0, 1];
  for (const { same, different } of stepsOf(sides)) {
    if (missed + same >= accepted - different)
      return missed + (same * (accepted - missed)) / (same + different);
    missed += same;
    accepted -= different;
  }
  return missed;
}

export type Bounds = readonly [lower: number, upper: number];

/** Thresholds are tried at this many to a power of ten. */
const STEPS = 100;

/**
 * The empirical lower and upper bounds (Vergeer et al. 2016), in log10: how far from 1 a threshold can go while
 * acting on these ratios costs no more than ignoring them, once one wholly misleading trial is added to each side.
 */
export function elub(sides: Sides): Bounds {
  const [same, different] = [sides.same, sides.different].map((side) => Float64Array.from(side).sort());
  const upTo = (sorted: Float64Array, log: number): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (sorted[middle] <= log) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  const pays = (log: number): boolean => {
    const missed = (upTo(same, log) + 1) / (same.length + 1);
    const accepted = (different.length - upTo(different, log) + 1) / (different.length + 1);
    return missed + 10 ** log * accepted <= Math.min(1, 10 ** log);
  };
  const reach = (direction: number): number => {
    let steps = 0;
    while (pays((direction * (steps + 1)) / STEPS)) steps++;
    return (direction * steps) / STEPS || 0;
  };
  return pays(0) ? [reach(-1), reach(1)] : [0, 0];
}
