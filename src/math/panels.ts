import { zeros, type Matrix } from './matrix.ts';
import type { Sparse } from './sparse.ts';
import { asIntegers, workspace } from './wasm.ts';

/** Columns of a dense matrix that the kernels handle at once. */
export const PANEL = 32;

/** The lengths of the scratch arrays that {@link placeSparse} needs. */
function roomFor({ rows, indices }: Sparse): number[] {
  return [rows + 1, indices.length, indices.length];
}

/** Copies a sparse matrix into the kernels' memory, and returns its three addresses. */
function placeSparse(matrix: Sparse, [offsets, indices, values]: readonly Float32Array[]): number[] {
  asIntegers(offsets).set(matrix.offsets);
  asIntegers(indices).set(matrix.indices);
  values.set(matrix.values);
  return [offsets.byteOffset, indices.byteOffset, values.byteOffset];
}

/** Writes a panel into the columns of `result` from `first` on. */
function copyPanel(
  panel: Float32Array,
  { rows, columns, values }: Matrix,
  first: number,
  stride = PANEL,
): void {
  const width = Math.min(stride, columns - first);
  for (let row = 0; row < rows; row++) {
    const source = row * stride;
    const target = row * columns + first;
    for (let i = 0; i < width; i++) values[target + i] = panel[source + i];
  }
}

/** Fills a panel with some rows of a matrix, from column `first` on. */
function fillPanel(
  panel: Float32Array,
  { columns, values }: Matrix,
  rows: Int32Array,
  first: number,
  stride = PANEL,
): void {
  const width = Math.min(stride, columns - first);
  if (width < stride) panel.fill(0);
  for (let line = 0; line < rows.length; line++) {
    const source = rows[line] * columns + first;
    for (let i = 0; i < width; i++) panel[line * stride + i] = values[source + i];
  }
}

/**
 * Numbers the columns that occur from 0, in place, and lists their old numbers in `used`, which needs a cell to spare.
 * They keep their order, so that memory is then read from front to back. `numbers` is scratch.
 */
function renumber(indices: Int32Array, numbers: Int32Array, used: Int32Array): Int32Array {
  let size = 0;
  numbers.fill(0);
  for (let entry = 0; entry < indices.length; entry++) numbers[indices[entry]] = 1;
  for (let column = 0; column < numbers.length; column++) {
    const occurs = numbers[column];
    used[(numbers[column] = size)] = column;
    size += occurs;
  }
  for (let entry = 0; entry < indices.length; entry++) indices[entry] = numbers[indices[entry]];
  return used.subarray(0, size);
}

/** A sparse matrix times a dense one. Only the dense rows that the sparse matrix needs are read. */
export function sparseTimesDense(matrix: Sparse, dense: Matrix): Matrix {
  const most = Math.min(matrix.columns, matrix.indices.length);
  const result = zeros(matrix.rows, dense.columns);
  const { kernels, arrays } = workspace(
    matrix.columns,
    most + 1,
    matrix.rows * PANEL,
    ...roomFor(matrix),
    most * PANEL,
  );
  const [numbers, used, out, offsets, indices, values, room] = arrays;
  const sparse = placeSparse(matrix, [offsets, indices, values]);
  const needed = renumber(asIntegers(indices), asIntegers(numbers), asIntegers(used));
  const panel = room.subarray(0, needed.length * PANEL);
  for (let first = 0; first < dense.columns; first += PANEL) {
    fillPanel(panel, dense, needed, first);
    out.fill(0);
    kernels.multiplyPanel(...sparse, 0, matrix.rows, panel.byteOffset, out.byteOffset, 4 * PANEL, 1);
    copyPanel(out, result, first);
  }
  return result;
}

/** The transpose of a sparse matrix times a dense one. */
export function transposeTimesDense(matrix: Sparse, dense: Matrix): Matrix {
  const result = zeros(matrix.columns, dense.columns);
  // Most cases have few classes, and the narrower result then stays in the processor's cache.
  const stride = Math.min(PANEL, Math.ceil(dense.columns / 8) * 8);
  const { kernels, arrays } = workspace(matrix.rows * stride, matrix.columns * stride, ...roomFor(matrix));
  const [panel, out, ...rest] = arrays;
  const sparse = placeSparse(matrix, rest);
  const everyRow = new Int32Array(matrix.rows).map((_, row) => row);
  for (let first = 0; first < dense.columns; first += stride) {
    fillPanel(panel, dense, everyRow, first, stride);
    out.fill(0);
    kernels.scatterPanel(...sparse, matrix.rows, panel.byteOffset, out.byteOffset, 4 * stride);
    copyPanel(out, result, first, stride);
  }
  return result;
}
