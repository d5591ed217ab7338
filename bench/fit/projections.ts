import { inverseFactor, rowProducts } from '../../src/math/dense.ts';
import { range } from '../../src/math/lists.ts';
import { rowOf, stack, transposed, zeros, type Matrix, weightedSum } from '../../src/math/matrix.ts';
import { sum } from '../../src/math/statistics.ts';
import type { Projection } from '../../src/validation/register/register.ts';
import type { TermRates } from '../../src/validation/register/terms.ts';
import { minimise } from './minimise.ts';

/** Keeps a term that hardly varies from being magnified without bound. */
const LEAST_DEVIATION = 1e-3;
/** So many times its own variance is added to each term's, which weakens the correlations. */
const SHRINKAGE = 5;
const LOGISTIC_PENALTY = 0.03;

const rounded = (value: number): number => Number(value.toFixed(3));

const byTerms = ({ terms, rates }: TermRates): Map<string, number> =>
  new Map(terms.map((term, at) => [term, rates[at]]));

function matrixOf(rows: readonly ArrayLike<number>[]): Matrix {
  const matrix = zeros(rows.length, rows[0].length);
  rows.forEach((row, at) => rowOf(matrix, at).set(row));
  return matrix;
}

/** Linear discriminant analysis: the axes along which groups differ, each with a shrunk variance of 1 within a group. */
export function discriminants(
  groups: readonly (readonly TermRates[])[],
  terms: readonly string[],
): Projection {
  const tables = groups.map((own) =>
    matrixOf(own.map(byTerms).map((rates) => terms.map((term) => rates.get(term) ?? 0))),
  );
  const means = tables.map((own) => weightedSum(own, new Float64Array(own.rows).fill(1 / own.rows)));
  const residuals = tables.map((own, group) => ({
    ...own,
    values: own.values.map(
      (value, cell) => (value - means[group][cell % terms.length]) / Math.sqrt(own.rows * groups.length),
    ),
  }));
  const byTerm = transposed(stack(residuals));
  const covariance = rowProducts(byTerm, byTerm);
  for (const cell of range(terms.length).map((term) => term * (terms.length + 1)))
    covariance.values[cell] += SHRINKAGE * (covariance.values[cell] + LEAST_DEVIATION ** 2);
  const root = inverseFactor(covariance);
  const differences = matrixOf(means.slice(1).map((own) => own.map((value, term) => value - means[0][term])));
  const whitened = rowProducts(differences, transposed(root));
  const axes = transposed(inverseFactor(rowProducts(whitened, whitened)));
  const weights = rowProducts(rowProducts(root, whitened), axes);
  return new Map(terms.map((term, at) => [term, Array.from(rowOf(weights, at), rounded)]));
}

export interface Example {
  readonly text: TermRates;
  readonly isPositive: boolean;
  readonly weight: number;
}

/** The slopes of a logistic regression on Pareto-scaled rates. */
export function logisticDirection(examples: readonly Example[], terms: readonly string[]): Projection {
  const columns = new Map(terms.map((term, at) => [term, at]));
  const entries = examples.map(({ text }) => [...byTerms(text)].filter(([term]) => columns.has(term)));
  const [means, squares] = [new Float64Array(terms.length), new Float64Array(terms.length)];
  for (const [term, rate] of entries.flat()) {
    means[columns.get(term)!] += rate / examples.length;
    squares[columns.get(term)!] += rate ** 2 / examples.length;
  }
  const scales = squares.map((square, at) => 1 / Math.sqrt(Math.sqrt(square - means[at] ** 2) + 0.01));
  const rows = entries.map((own) => ({
    indices: Int32Array.from(own, ([term]) => columns.get(term)!),
    values: Float64Array.from(own, ([term, rate]) => rate * scales[columns.get(term)!]),
  }));
  const total = sum(examples.map(({ weight }) => weight));
  // The word lengths add up to much the same in every text, and so serve as the intercept.
  const slopes = minimise(
    (point, gradient) => {
      let loss = 0;
      rows.forEach(({ indices, values }, row) => {
        const { isPositive, weight } = examples[row];
        let score = 0;
        for (let at = 0; at < indices.length; at++) score += point[indices[at]] * values[at];
        loss += (weight * Math.log1p(Math.exp(isPositive ? -score : score))) / total;
        const error = (weight * (1 / (1 + Math.exp(-score)) - Number(isPositive))) / total;
        for (let at = 0; at < indices.length; at++) gradient[indices[at]] += error * values[at];
      });
      return loss;
    },
    new Float64Array(terms.length),
    LOGISTIC_PENALTY,
    80,
  );
  return new Map(terms.map((term, at) => [term, [rounded(slopes[at] * scales[at])]]));
}
