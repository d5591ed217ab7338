import { inverseFactor, rowProducts } from '../../math/dense.ts';
import { rowOf, type Matrix } from '../../math/matrix.ts';
import { dot } from '../../math/statistics.ts';
import { kernelOf } from './kernel.ts';
import { once, type Comparison, type Verifier } from './verifier.ts';

const RIDGE = 0.3;

/** L⁻¹v as a function of v, where L Lᵀ is the block of a positive definite matrix on some of its rows and columns. */
function whitening(matrix: Matrix, block: readonly number[]): (vector: Float32Array) => number[] {
  const lower: number[][] = [];
  const solve = (vector: Float32Array): number[] => {
    const solution: number[] = [];
    lower.forEach((row, at) => solution.push((vector[block[at]] - dot(solution, row)) / row[at]));
    return solution;
  };
  for (const index of block) {
    const own = rowOf(matrix, index);
    const row = solve(own);
    lower.push([...row, Math.sqrt(own[index] - dot(row, row))]);
  }
  return solve;
}

/**
 * The partial correlation of a text u and a sample k, given the reference's passages P:
 *
 *   r(u,k) = u·k - (Pu)ᵀ H (Pk),  H = (P Pᵀ + λI)⁻¹,  score = r(u,k) / sqrt(r(u,u) r(k,k))
 *
 * Leaving a block b of the passages out adds (HPu)_bᵀ (H_bb)⁻¹ (HPk)_b, so one inverse serves a whole validation.
 */
function partialCosines(comparison: Comparison): Float64Array {
  const { gram, similarity, products, squares, rows } = kernelOf(comparison);
  for (let at = 0; at < gram.rows; at++) rowOf(gram, at)[at] += RIDGE;
  const factor = inverseFactor(gram);
  const inverse = rowProducts(factor, factor);
  const weights = rowProducts(similarity, inverse);
  const { length: first } = comparison.samples;
  const explained = (a: number, b: number): number => dot(rowOf(weights, a), rowOf(similarity, b));
  const left = squares.map((square, side) => square - explained(side, side));
  const without = once((sample) =>
    once((writer) =>
      whitening(
        inverse,
        [...new Set([sample, writer])].flatMap((author) => rows.at(author) ?? []),
      ),
    ),
  );
  return Float64Array.from(comparison.trials, ({ text, sample, writer = sample }) => {
    const [u, k] = [first + text, sample].map((side) => without(sample)(writer)(rowOf(weights, side)));
    const shared = rowOf(products, text)[sample] - explained(first + text, sample) + dot(u, k);
    return shared / Math.sqrt((left[first + text] + dot(u, u)) * (left[sample] + dot(k, k))) || 0;
  });
}

export const partialDelta: Verifier = {
  id: 'partial-delta',
  label: 'Partial Delta',
  account:
    'Partial Delta notes which words, pairs of words, runs of 4 characters and patterns of punctuation and capitals the text uses more or less than is usual. It takes away whatever passages by the reference authors can account for, such as the manner of one kind of text, and asks whether the candidate departs from the usual in the same way in what remains.',
  source:
    'Partial Delta is a variant of Cosine Delta made for Publius. It has not been published or peer-reviewed.',
  score: partialCosines,
};
