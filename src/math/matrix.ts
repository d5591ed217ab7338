/** A dense matrix, row after row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

/** Rows that are worked on together, so that they stay in the cache. */
const TILE = 32;

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

/** A view of one row; writing to it writes to the matrix. */
export function rowOf(matrix: Matrix, row: number): Float32Array {
  return matrix.values.subarray(row * matrix.columns, (row + 1) * matrix.columns);
}

export function pickRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const picked = zeros(rows.length, matrix.columns);
  for (let i = 0; i < rows.length; i++) picked.values.set(rowOf(matrix, rows[i]), i * matrix.columns);
  return picked;
}

/** One matrix under another. There must be at least one. */
export function stack(matrices: readonly Matrix[]): Matrix {
  const rows = matrices.reduce((count, matrix) => count + matrix.rows, 0);
  const all = zeros(rows, matrices[0].columns);
  let start = 0;
  for (const { values } of matrices) {
    all.values.set(values, start);
    start += values.length;
  }
  return all;
}

export function transposed({ rows, columns, values }: Matrix): Matrix {
  const result = new Float32Array(values.length);
  for (let top = 0; top < rows; top += TILE) {
    const bottom = Math.min(rows, top + TILE);
    for (let column = 0; column < columns; column++) {
      for (let row = top; row < bottom; row++) result[column * rows + row] = values[row * columns + column];
    }
  }
  return { rows: columns, columns: rows, values: result };
}

/** Adds `factor` times `source` to `target`, in place. */
export function addScaled(target: Float32Array, source: Float32Array, factor: number): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

/** Copies a square matrix's lower triangle over its upper one, in place. */
export function mirrorLower(matrix: Matrix): Matrix {
  const { rows, values } = matrix;
  for (let top = 0; top < rows; top += TILE) {
    const bottom = Math.min(rows, top + TILE);
    for (let column = 0; column < bottom; column++) {
      for (let row = Math.max(top, column + 1); row < bottom; row++) {
        values[column * rows + row] = values[row * rows + column];
      }
    }
  }
  return matrix;
}

/** The sum of a matrix's rows, each times its factor. */
export function weightedSum({ rows, columns, values }: Matrix, factors: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    const factor = factors[row];
    for (let column = 0; column < columns; column++) sums[column] += factor * values[row * columns + column];
  }
  return sums;
}
