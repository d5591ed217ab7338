import { singly, touched } from './lists.ts';

/** Compressed sparse rows: row r's entries are at `offsets[r]` up to `offsets[r + 1]`, in no particular order. */
export interface Sparse {
  readonly rows: number;
  readonly columns: number;
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

/** The kernels trust offsets and indices, so a matrix from a file must pass this first. */
export const isWellFormed = ({ rows, columns, offsets, indices, values }: Sparse): boolean =>
  offsets.length === rows + 1 &&
  offsets.every((offset, row) => (row === 0 ? offset === 0 : offset >= offsets[row - 1])) &&
  [indices, values].every(({ length }) => length === offsets[rows]) &&
  indices.every((column) => column >= 0 && column < columns);

/** How many rows have an entry in each column. */
export function columnCounts({ columns, indices }: Pick<Sparse, 'columns' | 'indices'>): Int32Array {
  const counts = touched(new Int32Array(columns));
  for (let entry = 0; entry < indices.length; entry++) counts[indices[entry]]++;
  return counts;
}

export function columnTotals({ columns, indices, values }: Sparse): Float64Array {
  const totals = new Float64Array(columns);
  for (let entry = 0; entry < indices.length; entry++) totals[indices[entry]] += values[entry];
  return totals;
}

export function transposeSparse(matrix: Sparse): Sparse {
  const offsets = new Int32Array(matrix.columns + 1);
  columnCounts(matrix).forEach((count, column) => (offsets[column + 1] = offsets[column] + count));
  const next = offsets.slice();
  const indices = new Int32Array(matrix.indices.length);
  const values = new Float32Array(indices.length);
  for (let row = 0; row < matrix.rows; row++) {
    for (let entry = matrix.offsets[row], end = matrix.offsets[row + 1]; entry < end; entry++) {
      const place = next[matrix.indices[entry]]++;
      indices[place] = row;
      values[place] = matrix.values[entry];
    }
  }
  return { rows: matrix.columns, columns: matrix.rows, offsets, indices, values };
}

/** Moves column c to `targets[c]`, or drops it where that is -1. */
export function mapColumns(matrix: Sparse, targets: Int32Array, columns: number): Sparse {
  const offsets = new Int32Array(matrix.rows + 1);
  const indices = new Int32Array(matrix.indices.length);
  const values = new Float32Array(indices.length);
  let size = 0;
  for (let row = 0; row < matrix.rows; row++) {
    for (let entry = matrix.offsets[row], end = matrix.offsets[row + 1]; entry < end; entry++) {
      const target = targets[matrix.indices[entry]];
      // Writing first and advancing after spares a branch that the processor cannot predict.
      indices[size] = target;
      values[size] = matrix.values[entry];
      size += ~target >>> 31;
    }
    offsets[row + 1] = size;
  }
  return {
    rows: matrix.rows,
    columns,
    offsets,
    indices: indices.subarray(0, size),
    values: values.subarray(0, size),
  };
}

/** Row i of the result is the sum of the rows named in `groups[i]`. */
export function sumRows(matrix: Sparse, groups: readonly (readonly number[])[]): Sparse {
  let room = 0;
  for (const group of groups) for (const row of group) room += matrix.offsets[row + 1] - matrix.offsets[row];
  const offsets = new Int32Array(groups.length + 1);
  const indices = new Int32Array(room);
  const values = new Float32Array(room);
  const places = new Int32Array(matrix.columns).fill(-1);
  let size = 0;
  groups.forEach((group, target) => {
    const start = size;
    for (const row of group) {
      const [from, to] = [matrix.offsets[row], matrix.offsets[row + 1]];
      if (group.length === 1) {
        indices.set(matrix.indices.subarray(from, to), size);
        values.set(matrix.values.subarray(from, to), size);
        size += to - from;
        break;
      }
      for (let entry = from; entry < to; entry++) {
        const column = matrix.indices[entry];
        if (places[column] < start) indices[(places[column] = size++)] = column;
        values[places[column]] += matrix.values[entry];
      }
    }
    offsets[target + 1] = size;
  });
  return {
    rows: groups.length,
    columns: matrix.columns,
    offsets,
    indices: indices.subarray(0, size),
    values: values.subarray(0, size),
  };
}

export const pickSparse = (matrix: Sparse, rows: readonly number[]): Sparse => sumRows(matrix, singly(rows));

/** One row with its zeros written out. */
export function denseRow(matrix: Sparse, row: number, divisor = 1): Float64Array {
  const dense = new Float64Array(matrix.columns);
  for (let entry = matrix.offsets[row]; entry < matrix.offsets[row + 1]; entry++) {
    dense[matrix.indices[entry]] = matrix.values[entry] / divisor;
  }
  return dense;
}

/** The matrix whose columns are these, with its zeros written out. */
export function fromColumns(columns: readonly ArrayLike<number>[]): Sparse {
  const [rows, width] = [columns[0].length, columns.length];
  const indices = new Int32Array(rows * width).map((_, entry) => entry % width);
  const values = new Float32Array(indices.length).map(
    (_, entry) => columns[entry % width][Math.floor(entry / width)],
  );
  return {
    rows,
    columns: width,
    offsets: new Int32Array(rows + 1).map((_, row) => row * width),
    indices,
    values,
  };
}
