import { range } from './lists.ts';
import { seeded } from './random.ts';
import { dot } from './statistics.ts';

export interface Eigenpair {
  readonly value: number;
  /** Of length 1. */
  readonly vector: Float64Array;
}

/** Beside the largest eigenvalue, a remainder this small is rounding error. */
const TOLERANCE = 1e-11;
const STEPS_BETWEEN_CHECKS = 40;
const MOST_SWEEPS = 60;

function rotate(a: Float64Array, b: Float64Array, cos: number, sin: number): void {
  for (let i = 0; i < a.length; i++) {
    const first = a[i];
    a[i] = cos * first - sin * b[i];
    b[i] = sin * first + cos * b[i];
  }
}

/** Every eigenpair of a symmetric tridiagonal matrix, the largest first, by QL steps with Wilkinson's shift. */
function tridiagonalPairs(diagonal: readonly number[], beside: readonly number[]): Eigenpair[] {
  const size = diagonal.length;
  const [d, e] = [[...diagonal], [...beside.slice(0, size - 1), 0]];
  const vectors = range(size).map((row) => new Float64Array(size).fill(1, row, row + 1));
  const least = Number.EPSILON * Math.max(...d.map(Math.abs), ...e.map(Math.abs));
  for (let low = 0; low < size; low++) {
    for (let sweep = 0; sweep < MOST_SWEEPS && Math.abs(e[low]) > least; sweep++) {
      let high = low;
      while (Math.abs(e[high]) > least) high++;
      const half = (d[low + 1] - d[low]) / (2 * e[low]);
      let lead = d[high] - d[low] + e[low] / (half + (half < 0 ? -1 : 1) * Math.hypot(half, 1));
      let [sin, cos, moved] = [1, 1, 0];
      for (let i = high - 1; i >= low; i--) {
        const [bulge, kept] = [sin * e[i], cos * e[i]];
        const length = (e[i + 1] = Math.hypot(bulge, lead));
        [sin, cos] = length ? [bulge / length, lead / length] : [0, 1];
        const next = d[i + 1] - moved;
        const turned = (d[i] - next) * sin + 2 * cos * kept;
        moved = sin * turned;
        d[i + 1] = next + moved;
        lead = cos * turned - kept;
        rotate(vectors[i], vectors[i + 1], cos, sin);
      }
      d[low] -= moved;
      [e[low], e[high]] = [lead, 0];
    }
  }
  return vectors.map((vector, at) => ({ value: d[at], vector })).sort((a, b) => b.value - a.value);
}

/** The sum of rows, each times its weight. */
export function combined(rows: readonly Float64Array[], weights: ArrayLike<number>): Float64Array {
  const total = new Float64Array(rows[0].length);
  rows.forEach((row, at) => {
    const weight = weights[at];
    for (let i = 0; i < total.length; i++) total[i] += weight * row[i];
  });
  return total;
}

/** Takes out all that lies along the basis, in place, and gives the length that is left. Twice is enough (Kahan). */
function orthogonalise(vector: Float64Array, basis: readonly Float64Array[]): number {
  for (const known of [...basis, ...basis]) {
    const along = dot(vector, known);
    for (let i = 0; i < vector.length; i++) vector[i] -= along * known[i];
  }
  return Math.sqrt(dot(vector, vector));
}

/**
 * The eigenpairs with the largest values of a symmetric matrix that is known only by its product with a vector, so
 * that it need never be written out (Lanczos, with full reorthogonalisation).
 */
export function largestEigenpairs(
  size: number,
  count: number,
  times: (vector: Float64Array) => Float64Array,
): Eigenpair[] {
  const random = seeded(1);
  const basis: Float64Array[] = [];
  const [diagonal, beside]: number[][] = [[], []];
  let next: Float64Array | undefined;
  let scale = 0;
  for (;;) {
    next ??= Float64Array.from({ length: size }, () => random() - 0.5);
    const length = orthogonalise(next, basis);
    const vector = next.map((value) => value / length);
    basis.push(vector);
    next = times(vector);
    diagonal.push(dot(next, vector));
    scale = Math.max(scale, Math.sqrt(dot(next, next)));
    let rest = orthogonalise(next, basis);
    // The basis spans an invariant subspace: go on from a new direction.
    if (rest <= TOLERANCE * scale) [rest, next] = [0, undefined];
    beside.push(rest);
    const steps = basis.length;
    if (steps < size && (steps < count || steps % STEPS_BETWEEN_CHECKS)) continue;
    const pairs = tridiagonalPairs(diagonal, beside).slice(0, count);
    if (steps === size || pairs.every((pair) => Math.abs(rest * pair.vector[steps - 1]) <= TOLERANCE * scale))
      return pairs.map((pair) => ({ value: pair.value, vector: combined(basis, pair.vector) }));
  }
}
