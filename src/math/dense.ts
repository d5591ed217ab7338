import { rowOf, zeros, type Matrix } from './matrix.ts';
import { workspace } from './wasm.ts';

const TILE_CELLS = 16;
const padded = (size: number): number => Math.ceil(size / 4) * 4;

function copyIn(matrix: Matrix, scratch: Float32Array): void {
  const width = padded(matrix.columns);
  scratch.fill(0);
  for (let row = 0; row < matrix.rows; row++) scratch.set(rowOf(matrix, row), row * width);
}

function copyOut(scratch: Float32Array, rows: number, columns: number): Matrix {
  const width = padded(columns);
  const matrix = zeros(rows, columns);
  for (let row = 0; row < rows; row++) {
    matrix.values.set(scratch.subarray(row * width, row * width + columns), row * columns);
  }
  return matrix;
}

/** The dot product of each row of `a` with each row of `b`. */
export function rowProducts(a: Matrix, b: Matrix): Matrix {
  const [aRows, bRows, width] = [a.rows, b.rows, a.columns].map(padded);
  const { kernels, arrays } = workspace(aRows * width, bRows * width, aRows * bRows, TILE_CELLS);
  const [left, right, out, tile] = arrays;
  copyIn(a, left);
  copyIn(b, right);
  kernels.multiplyRows(
    left.byteOffset,
    aRows,
    right.byteOffset,
    bRows,
    width,
    out.byteOffset,
    tile.byteOffset,
  );
  return copyOut(out, a.rows, b.rows);
}

/**
 * The upper-triangular U for which U times its transpose is the inverse of a positive definite matrix, of which
 * only the lower triangle is read. An entry of the inverse is then the dot product of two rows of U.
 */
export function inverseFactor(matrix: Matrix): Matrix {
  const size = padded(matrix.rows);
  const { kernels, arrays } = workspace(size * size, size * size, TILE_CELLS);
  const [lower, upper, tile] = arrays;
  copyIn(matrix, lower);
  for (let extra = matrix.rows; extra < size; extra++) lower[extra * size + extra] = 1;
  upper.fill(0);
  kernels.cholesky(lower.byteOffset, size, tile.byteOffset);
  kernels.invertTriangle(lower.byteOffset, upper.byteOffset, size, tile.byteOffset);
  return copyOut(upper, matrix.rows, matrix.rows);
}
