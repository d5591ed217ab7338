import type { Sparse } from '../math/sparse.ts';

type Rows = readonly Float64Array[];
type Moments = Record<'means' | 'deviations', Float64Array>;

/** A variance this small beside the mean's square is rounding error. */
export const LEAST_VARIATION = 1e-10;

/** Each column's sum, of its values or of a function of them. */
export function columnSums(
  rows: Rows,
  of: (value: number, column: number) => number = (value) => value,
): Float64Array {
  const sums = new Float64Array(rows[0].length);
  for (const row of rows) for (let k = 0; k < sums.length; k++) sums[k] += of(row[k], k);
  return sums;
}

export function centred(rows: Rows): Float64Array[] {
  const sums = columnSums(rows);
  return rows.map((row) => row.map((value, k) => value - sums[k] / rows.length));
}

/** Each column's mean and sample standard deviation, which is 0 where the column does not vary. */
function momentsOf(rows: number, sums: Float64Array, squares: Float64Array): Moments {
  const means = sums.map((sum) => sum / rows);
  const deviations = means.map((mean, column) => {
    const variance = (squares[column] - rows * mean ** 2) / (rows - 1);
    return variance > LEAST_VARIATION * mean ** 2 ? Math.sqrt(variance) : 0;
  });
  return { means, deviations };
}

export function sparseMoments({ rows, columns, indices, values }: Sparse): Moments {
  const [sums, squares] = [new Float64Array(columns), new Float64Array(columns)];
  for (let entry = 0; entry < indices.length; entry++) {
    sums[indices[entry]] += values[entry];
    squares[indices[entry]] += values[entry] * values[entry];
  }
  return momentsOf(rows, sums, squares);
}

/** Summed as differences from the first row, so that even a column that hardly varies keeps double precision. */
export function denseMoments(rows: Rows): Moments {
  const [first] = rows;
  const sums = columnSums(rows, (value, k) => value - first[k]);
  const { means, deviations } = momentsOf(
    rows.length,
    sums,
    columnSums(rows, (value, k) => (value - first[k]) ** 2),
  );
  return { means: means.map((mean, k) => mean + first[k]), deviations };
}

/** Z-scores. A column that does not vary is 0 throughout. */
export function standardised(rows: Rows): Float64Array[] {
  const { means, deviations } = denseMoments(rows);
  return rows.map((row) => row.map((value, k) => deviations[k] && (value - means[k]) / deviations[k]));
}
