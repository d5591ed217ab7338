import { mirrorLower, type Matrix } from '../math/matrix.ts';
import { sparseProducts } from '../math/products.ts';
import { denseRow, fromColumns, sliceRows, sumRows } from '../math/sparse.ts';
import type { Space, Vectors, View } from './view.ts';

/** One vector, written out. */
export function denseVector(view: View, vectors: Vectors, row: number): Float64Array {
  return denseRow(vectors.sparse, row).map(
    (value, column) => value - vectors.shifts[row] * view.shift[column],
  );
}

/** Rows `from` up to `to`. */
export function sliceVectors({ sparse, shifts, along, squares }: Vectors, from: number, to: number): Vectors {
  return {
    sparse: sliceRows(sparse, from, to),
    shifts: shifts.slice(from, to),
    along: along.slice(from, to),
    squares: squares.slice(from, to),
  };
}

export function pickVectors({ sparse, shifts, along, squares }: Vectors, rows: readonly number[]): Vectors {
  const pick = (all: Float64Array): Float64Array => Float64Array.from(rows, (row) => all[row]);
  const singly = rows.map((row) => [row]);
  return {
    sparse: sumRows(sparse, singly),
    shifts: pick(shifts),
    along: pick(along),
    squares: pick(squares),
  };
}

/** Some texts beside the rows of a space, and the weight of that space. */
export interface Comparison {
  readonly space: Space;
  readonly texts: Vectors;
  readonly factor: number;
}

/** Each text's dot product with each row, summed over one or more spaces. `diagonal` is as in {@link sparseProducts}. */
export function dotProducts(comparisons: readonly Comparison[], diagonal?: number): Matrix {
  const terms = comparisons.flatMap(({ space: { view, vectors }, texts, factor }) => {
    const main = { left: texts.sparse, right: vectors.sparse, factor };
    if (view.shiftSquare === 0) return [main];
    // (s - a m)(t - b m) = s t - a (m t) - b (m s - a m m)
    const rest = texts.along.map((along, row) => along - texts.shifts[row] * view.shiftSquare);
    const [left, right] = [fromColumns([texts.shifts, rest]), fromColumns([vectors.along, vectors.shifts])];
    return [main, { left, right, factor: -factor }];
  });
  return sparseProducts(terms, diagonal);
}

/** The dot product of each two rows of a space. */
export function gramOf(space: Space): Matrix {
  return mirrorLower(dotProducts([{ space, texts: space.vectors, factor: 1 }], 0));
}
