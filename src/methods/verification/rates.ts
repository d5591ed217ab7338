import { rowOf, zeros, type Matrix } from '../../math/matrix.ts';
import { keysIn, placeOf, tally, type Grams } from './grams.ts';
import type { Masked } from './masking.ts';

// What Cosine Delta counts.

export const VIEWS: readonly (readonly [keyof Masked, number])[] = [
  ['characters', 2],
  ['characters', 4],
  ['tokens', 1],
  ['tokens', 2],
];
/** This share of the mean variance is added to each feature's, which a few dozen authors estimate poorly. */
const SHRINKAGE = 0.3;
const MOST_FEATURES = 3000;

/** The features that the most users have, and at least `least` of them. */
export function commonest(users: readonly Grams[], least: number): Grams {
  const { keys, counts } = keysIn(users);
  const ranked: number[] = [];
  for (let index = 0; index < keys.length; index++) if (counts[index] >= least) ranked.push(index);
  ranked.sort((a, b) => counts[b] - counts[a] || keys[a] - keys[b]);
  return tally(Int32Array.from(ranked.slice(0, MOST_FEATURES), (index) => keys[index]));
}

/** The square root of each feature's relative frequency. With no features, there is one column of zeros. */
export function rootRates(all: readonly Grams[], features: Grams): Matrix {
  const matrix = zeros(all.length, Math.max(1, features.keys.length));
  all.forEach(({ keys, counts, total }, row) => {
    const rates = rowOf(matrix, row);
    for (let index = 0; index < keys.length; index++) {
      const column = placeOf(features, keys[index]);
      if (column >= 0) rates[column] = Math.sqrt(counts[index] / total);
    }
  });
  return matrix;
}

/** What each feature's deviation is multiplied by to give its z-score. */
export function weightsOf(variances: Float64Array): Float64Array {
  const floor = (SHRINKAGE * variances.reduce((sum, variance) => sum + variance)) / variances.length + 1e-12;
  return variances.map((variance) => 1 / Math.sqrt(variance + floor));
}
