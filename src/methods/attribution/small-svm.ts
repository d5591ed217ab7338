import { factorise, solve } from '../../math/solve.ts';
import { dot } from '../../math/statistics.ts';

/** Rows to part: the side of each, as 1 or -1, and what a squared unit of its slack costs. */
export interface Sides {
  readonly signs: Float64Array;
  readonly costs: Float64Array;
}

export interface Solution {
  /** The bias, then a weight for each column. */
  readonly weights: Float64Array;
  readonly objective: number;
  /** Rows on the wrong side. */
  readonly errors: number;
}

const MOST_STEPS = 50;
const TOLERANCE = 1e-9;
/** Keeps the system solvable where no row is inside the margin. */
const BIAS_RIDGE = 1e-9;

/**
 * A linear SVM in a few dimensions: the least |w|²/2 + Σ cost x max(0, 1 - y(w·x + b))²/2, by Newton's method with
 * step halving (Mangasarian 2002). It begins at `start`, which may lack the last weights.
 */
export function fitSmallSvm(
  columns: readonly Float64Array[],
  { signs, costs }: Sides,
  start: ArrayLike<number> = [],
): Solution {
  const [size, rows] = [columns.length + 1, signs.length];
  const slacks = new Float64Array(rows);
  function measure(weights: Float64Array): number {
    let total = dot(weights, weights) - weights[0] ** 2;
    for (let row = 0; row < rows; row++) {
      let score = weights[0];
      for (let column = 1; column < size; column++) score += weights[column] * columns[column - 1][row];
      const slack = (slacks[row] = 1 - signs[row] * score);
      if (slack > 0) total += costs[row] * slack * slack;
    }
    return total / 2;
  }

  const [weights, target, point] = [0, 1, 2].map(() => new Float64Array(size));
  const matrix = new Float64Array(size * size);
  weights.set(start);
  point[0] = 1;
  let objective = measure(weights);
  for (let step = 0; step < MOST_STEPS; step++) {
    matrix.fill(0);
    target.fill(0);
    for (let i = 0; i < size; i++) matrix[i * size + i] = i === 0 ? BIAS_RIDGE : 1;
    for (let row = 0; row < rows; row++) {
      if (slacks[row] <= 0) continue;
      for (let i = 1; i < size; i++) point[i] = columns[i - 1][row];
      for (let i = 0; i < size; i++) {
        const weighted = costs[row] * point[i];
        target[i] += weighted * signs[row];
        for (let j = i; j < size; j++) matrix[i * size + j] += weighted * point[j];
      }
    }
    let reached = measure(solve(factorise(matrix), target));
    for (let halving = 0; reached > objective * (1 + TOLERANCE) && halving < MOST_STEPS; halving++) {
      for (let i = 0; i < size; i++) target[i] = (target[i] + weights[i]) / 2;
      reached = measure(target);
    }
    const gain = objective - reached;
    weights.set(target);
    objective = reached;
    if (gain <= TOLERANCE * objective) break;
  }
  return { weights, objective, errors: slacks.reduce((count, slack) => count + Number(slack >= 1), 0) };
}
