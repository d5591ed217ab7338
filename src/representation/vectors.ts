import { mirrorLower, type Matrix } from '../math/matrix.ts';
import { sparseProducts, type Block } from '../math/products.ts';
import { denseRow, fromColumns, pickSparse } from '../math/sparse.ts';
import type { Space, Vectors, View } from './view.ts';

/** One vector, written out. */
export function denseVector(view: View, vectors: Vectors, row: number): Float64Array {
  return denseRow(vectors.sparse, row).map(
    (value, column) => value - vectors.shifts[row] * view.shift[column],
  );
}

export function pickVectors({ sparse, shifts, along, squares }: Vectors, rows: readonly number[]): Vectors {
  const pick = (all: Float64Array): Float64Array => Float64Array.from(rows, (row) => all[row]);
  return {
    sparse: pickSparse(sparse, rows),
    shifts: pick(shifts),
    along: pick(along),
    squares: pick(squares),
  };
}

/** Some texts, if any, beside the rows of a space, and the weight of that space. */
export interface Comparison {
  readonly space: Space;
  readonly texts?: Vectors;
  readonly factor: number;
}

/** Dot products with each row, summed over one or more spaces: those of the block's rows, then those of the texts. */
export function dotProducts(comparisons: readonly Comparison[], block?: Block): Matrix {
  const terms = comparisons.flatMap(
    ({ space: { view, vectors }, texts = pickVectors(vectors, []), factor }) => {
      const main = { left: texts.sparse, right: vectors.sparse, factor, hasBlock: block !== undefined };
      if (view.shiftSquare === 0) return [main];
      const [shifts, along] = (['shifts', 'along'] as const).map((key) => [
        ...(block ? vectors[key].subarray(...block) : []),
        ...texts[key],
      ]);
      // (s - a m)(t - b m) = s t - a (m t) - b (m s - a m m)
      const rest = along.map((own, row) => own - shifts[row] * view.shiftSquare);
      const [left, right] = [fromColumns([shifts, rest]), fromColumns([vectors.along, vectors.shifts])];
      return [main, { left, right, factor: -factor }];
    },
  );
  return sparseProducts(terms, block);
}

/** The dot product of each two rows of a space. */
export function gramOf(space: Space): Matrix {
  return mirrorLower(dotProducts([{ space, factor: 1 }], [0, space.vectors.sparse.rows]));
}
