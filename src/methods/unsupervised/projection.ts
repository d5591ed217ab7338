import { combined, largestEigenpairs } from '../../math/eigen.ts';
import { argMax, dot, mean } from '../../math/statistics.ts';

type Rows = readonly Float64Array[];

export interface Component {
  readonly variance: number;
  /** One for each column; together they have length 1. */
  readonly loadings: Float64Array;
  readonly scores: Float64Array;
}

/** Beside the first, an eigenvalue this small is zero. */
const NEGLIGIBLE = 1e-10;

const products = (rows: Rows, vector: Float64Array): Float64Array =>
  Float64Array.from(rows, (row) => dot(row, vector));

/** An axis has no direction of its own, so it is scaled to point towards its most extreme value. */
function pointed(vector: Float64Array, factor: number): Float64Array {
  const sign = Math.sign(vector[argMax(vector.map(Math.abs))]);
  return vector.map((value) => sign * factor * value);
}

/** The first principal components of centred rows, leaving out any without variance. */
export function principalComponents(rows: Rows, count: number): Component[] {
  const pairs = largestEigenpairs(rows.length, count, (vector) => products(rows, combined(rows, vector)));
  return pairs
    .filter(({ value }) => value > NEGLIGIBLE * pairs[0].value)
    .map(({ value, vector }) => {
      const loadings = pointed(combined(rows, vector), 1 / Math.sqrt(value));
      return { variance: value / (rows.length - 1), loadings, scores: products(rows, loadings) };
    });
}

function lessMean(vector: Float64Array): Float64Array {
  const middle = mean(vector);
  return vector.map((value) => value - middle);
}

/** Torgerson's classical scaling, as R's `cmdscale`: each text's place on each axis. */
export function classicalScaling(distances: Rows, axes: number): Float64Array[] {
  // Squaring as it goes spares a second square of the texts.
  function timesHalves(vector: Float64Array): Float64Array {
    return Float64Array.from(distances, (row) => {
      let total = 0;
      for (let at = 0; at < row.length; at++) total -= row[at] * row[at] * vector[at];
      return total / 2;
    });
  }
  const pairs = largestEigenpairs(distances.length, axes, (vector) =>
    lessMean(timesHalves(lessMean(vector))),
  );
  return pairs.map(({ value, vector }) =>
    pointed(vector, value > NEGLIGIBLE * pairs[0].value ? Math.sqrt(value) : 0),
  );
}

/** Pearson's correlation of the distances on the map with the true ones. Nothing where either is constant. */
export function fitOf(distances: readonly Float64Array[], [x, y]: readonly Float64Array[]): number | null {
  let [count, sumA, sumB, aa, bb, ab] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < x.length; i++) {
    for (let j = 0; j < i; j++, count++) {
      const [a, b] = [distances[i][j], Math.hypot(x[i] - x[j], y[i] - y[j])];
      sumA += a;
      sumB += b;
      aa += a * a;
      bb += b * b;
      ab += a * b;
    }
  }
  const spread = (count * aa - sumA ** 2) * (count * bb - sumB ** 2);
  return spread > 1e-20 * aa * bb ? Math.min(1, (count * ab - sumA * sumB) / Math.sqrt(spread)) : null;
}
