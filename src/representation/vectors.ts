import type { Counts } from '../features/counts.ts';
import { mirrorLower, rowOf, type Matrix } from '../math/matrix.ts';
import { sparseProducts, type Block } from '../math/products.ts';
import { denseRow, fromColumns, pickSparse, sumRows, type Sparse } from '../math/sparse.ts';
import { dot, mean, sum } from '../math/statistics.ts';
import { vectorise, type Space, type Vectors, type View } from './view.ts';

/** One vector, written out. */
export function denseVector(view: View, vectors: Vectors, row: number): Float64Array {
  return denseRow(vectors.sparse, row).map(
    (value, column) => value - vectors.shifts[row] * view.shift[column],
  );
}

/** Rows that are already scaled, with the sums that follow from them. */
export function vectorsOf(view: View, rows: Omit<Sparse, 'rows' | 'columns'>, shifts: Float64Array): Vectors {
  const { offsets, indices, values } = rows;
  const along = new Float64Array(shifts.length);
  const squares = shifts.map((shift, row) => {
    let own = 0;
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      own += values[entry] * values[entry];
      along[row] += values[entry] * view.shift[indices[entry]];
    }
    return view.unit ? Math.sign(shift) : Math.max(0, own - 2 * along[row] + view.shiftSquare);
  });
  return { sparse: { ...rows, rows: shifts.length, columns: view.scale.length }, shifts, along, squares };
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

/** One over the length of each text's vectors laid end to end, or 0 where they are empty. */
export function inverseLengths(all: readonly Vectors[]): Float64Array {
  return all[0].squares.map((_, row) => {
    const square = sum(all.map(({ squares }) => squares[row]));
    return square && 1 / Math.sqrt(square);
  });
}

/** The cosine of each text with each row of the spaces. */
export function cosines(spaces: readonly Space[], counts: readonly Counts[]): Matrix {
  const texts = spaces.map(({ view }) => vectorise(view, counts));
  const result = dotProducts(spaces.map((space, number) => ({ space, texts: texts[number], factor: 1 })));
  const known = inverseLengths(spaces.map(({ vectors }) => vectors));
  inverseLengths(texts).forEach((factor, text) => {
    const row = rowOf(result, text);
    for (let other = 0; other < row.length; other++) row[other] *= factor * known[other];
  });
  return result;
}

/** The mean of each group of rows. */
export function meanVectors({ view, vectors }: Space, groups: readonly (readonly number[])[]): Vectors {
  const sparse = sumRows(vectors.sparse, groups);
  const [shifts, along] = [vectors.shifts, vectors.along].map((all) =>
    Float64Array.from(groups, (group) => mean(group.map((row) => all[row]))),
  );
  const squares = shifts.map((shift, row) => {
    const own = sparse.values.subarray(sparse.offsets[row], sparse.offsets[row + 1]);
    for (let entry = 0; entry < own.length; entry++) own[entry] /= groups[row].length;
    return dot(own, own) - 2 * shift * along[row] + shift ** 2 * view.shiftSquare;
  });
  return { sparse, shifts, along, squares };
}
