import type { Matrix } from '../math/matrix.ts';
import { sparseProducts } from '../math/products.ts';
import { denseRow } from '../math/sparse.ts';
import type { Space, Vectors, View } from './view.ts';

/** One vector, written out. */
export function denseVector(view: View, vectors: Vectors, row: number): Float64Array {
  return denseRow(vectors.sparse, row).map(
    (value, column) => value - vectors.shifts[row] * view.shift[column],
  );
}

/** For each set of vectors, the dot product of each with each of the space's own. */
export function dotProducts({ view, vectors }: Space, sets: readonly Vectors[]): Matrix[] {
  const products = sparseProducts(
    sets.map(({ sparse }) => sparse),
    vectors.sparse,
  );
  if (view.shiftSquare === 0) return products;
  // (s - a m)(t - b m) = s t - a (m t) - b (m s - a m m)
  const { shifts, along } = vectors;
  products.forEach(({ rows, columns, values }, set) => {
    for (let row = 0; row < rows; row++) {
      const own = sets[set].shifts[row];
      const rest = sets[set].along[row] - own * view.shiftSquare;
      for (let other = 0, cell = row * columns; other < columns; other++, cell++) {
        values[cell] -= own * along[other] + shifts[other] * rest;
      }
    }
  });
  return products;
}
