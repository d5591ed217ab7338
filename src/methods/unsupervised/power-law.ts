import { range } from '../../math/lists.ts';
import { fitLine, type Line } from '../../math/regression.ts';

export const LEAST_FITTED = 5;

/** Whole numbers from 1 to `last`, about evenly spaced by their logarithms. */
export function logSpaced(last: number, count: number): number[] {
  return [...new Set(range(count).map((step) => Math.round(last ** (step / (count - 1)))))];
}

/** The line through some points on logarithmic axes, if there are enough of them. */
export function powerLaw(x: readonly number[], y: readonly number[]): Line | undefined {
  return x.length < LEAST_FITTED ? undefined : fitLine(x.map(Math.log), y.map(Math.log));
}
