import { range } from '../math/lists.ts';
import { mirrorLower, weightedSum, zeros, type Matrix } from '../math/matrix.ts';
import { mean } from '../math/statistics.ts';
import { gramOf, pickVectors } from './vectors.ts';
import type { Space } from './view.ts';

/** Enough for a spread to be known to a few per cent. */
const MOST_SAMPLED = 300;
/** Below this the texts hardly differ in a view, and scaling it up would only magnify a few stray items. */
const LEAST_SPREAD = 1e-2;
/** Keeps a view in which nearly all pairs are equally alike from being magnified without bound. */
const LEAST_NOISE = 1e-3;

function sampled({ columns, values }: Matrix, rows: readonly number[]): Matrix {
  const gram = zeros(rows.length, rows.length);
  rows.forEach((row, a) => {
    for (let b = 0; b <= a; b++) gram.values[a * rows.length + b] = values[row * columns + rows[b]];
  });
  return mirrorLower(gram);
}

/**
 * What a view's similarity is multiplied by, so that views can be added: one over the spread of the texts, and over
 * the root of its noise, which is how much the similarity of texts by different authors varies. It is 0 for a view
 * that says nothing.
 *
 * @param products The dot products of all the rows, in the lower triangle, if they are at hand.
 */
export function balanceOf({ view, vectors }: Space, classes: Int32Array, products?: Matrix): number {
  const size = Math.min(classes.length, MOST_SAMPLED);
  const rows = range(size).map((turn) => Math.floor((turn * classes.length) / size));
  const gram = products ? sampled(products, rows) : gramOf({ view, vectors: pickVectors(vectors, rows) });
  const toMean = weightedSum(gram, new Float64Array(size).fill(1 / size));
  const ofMean = mean(toMean);
  const spread = mean(vectors.squares) - ofMean;
  if (spread < LEAST_SPREAD) return 0;
  let pairs = 0;
  let total = 0;
  let squares = 0;
  for (let a = 0; a < size; a++) {
    for (let b = 0; b < a; b++) {
      if (classes[rows[a]] === classes[rows[b]]) continue;
      const similarity = (gram.values[a * size + b] - toMean[a] - toMean[b] + ofMean) / spread;
      pairs++;
      total += similarity;
      squares += similarity ** 2;
    }
  }
  const variance = pairs > 1 ? squares / pairs - (total / pairs) ** 2 : 1;
  return 1 / spread / Math.sqrt(Math.sqrt(Math.max(variance, LEAST_NOISE ** 2)));
}
