import type { Counts } from '../features/counts.ts';
import { pickKeys, positionOf, positionsIn, unite, type KeyIndex } from '../features/keys.ts';
import { mapColumns, type Sparse } from '../math/sparse.ts';
import { dot } from '../math/statistics.ts';
import { LEAST_VARIATION, sparseMoments } from './scaling.ts';
import {
  selectColumns,
  columnStatistics,
  type ColumnStatistics,
  type Cut,
  type Labels,
  type Selection,
} from './selection.ts';

export const VALUES = ['counts', 'rates', 'root-rates', 'fourth-root-rates', 'tf-idf', 'boolean'] as const;
export type Values = (typeof VALUES)[number];

export interface Weighting {
  readonly values: Values | 'cube-root-rates';
  /** Z-scores each column, and drops those that do not vary. */
  readonly standardise?: boolean;
  /** Divides by the root of the standard deviation instead (Pareto scaling), so that rare items are less magnified. */
  readonly pareto?: boolean;
  /** Scales each text to length 1. */
  readonly unit?: boolean;
}

/** How one feature's counts become a vector. All of it is learned from the training rows. */
export interface View extends Weighting {
  readonly feature: string;
  readonly index: KeyIndex;
  /** A column's value is multiplied by its scale, and then its shift is taken off. */
  readonly scale: Float32Array;
  readonly shift: Float32Array;
  readonly shiftSquare: number;
}

/** Row r stands for `sparse[r] - shifts[r] x shift`, so that z-scores never have to be written out. */
export interface Vectors {
  readonly sparse: Sparse;
  readonly shifts: Float64Array;
  /** The dot product of each sparse row with the view's shift. */
  readonly along: Float64Array;
  /** Each vector's squared length. */
  readonly squares: Float64Array;
}

/** A view with the training rows seen through it. */
export interface Space {
  readonly view: View;
  readonly vectors: Vectors;
}

export const RATE_BASE = 1000;

/** A function of a count, with its values for small whole numbers at hand. */
function tabled(of: (count: number) => number): { of: typeof of; ofWhole: Float64Array } {
  return { of, ofWhole: Float64Array.from({ length: 256 }, (_, count) => of(count)) };
}

const CURVES = {
  rates: tabled((count) => count),
  'root-rates': tabled(Math.sqrt),
  'cube-root-rates': tabled(Math.cbrt),
  'fourth-root-rates': tabled((count) => Math.sqrt(Math.sqrt(count))),
  'tf-idf': tabled((count) => (count < 1 ? count : 1 + Math.log(count))),
};

/** Turns counts into values, in place. */
function revalue({ rows, offsets, values }: Sparse, sizes: Float64Array, kind: Weighting['values']): void {
  if (kind === 'boolean') values.fill(1);
  else if (kind !== 'counts') {
    const { of, ofWhole } = CURVES[kind];
    for (let row = 0; row < rows; row++) {
      const factor = kind === 'tf-idf' ? 1 : of(RATE_BASE / Math.max(sizes[row], 1));
      for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
        const count = values[entry];
        values[entry] = factor * (count === (count & 255) ? ofWhole[count & 255] : of(count));
      }
    }
  }
}

/** Scales revalued rows, in place. */
function finish(view: View, sparse: Sparse): Vectors {
  const { rows, offsets, indices, values } = sparse;
  const { scale, shift, shiftSquare, unit } = view;
  const [shifts, along, squares] = [0, 1, 2].map(() => new Float64Array(rows));
  for (let row = 0; row < rows; row++) {
    const start = offsets[row];
    const end = offsets[row + 1];
    let own = 0;
    let shared = 0;
    for (let entry = start; entry < end; entry++) {
      const value = Math.fround(values[entry] * scale[indices[entry]]);
      values[entry] = value;
      own += value * value;
      shared += value * shift[indices[entry]];
    }
    const square = Math.max(0, own - 2 * shared + shiftSquare);
    const factor = !unit ? 1 : square > LEAST_VARIATION * shiftSquare ? 1 / Math.sqrt(square) : 0;
    if (unit) for (let entry = start; entry < end; entry++) values[entry] *= factor;
    shifts[row] = factor;
    along[row] = shared * factor;
    squares[row] = square * factor ** 2;
  }
  return { sparse, shifts, along, squares };
}

function valuesOf(counts: Counts, columns: readonly number[], kind: Weighting['values']): Sparse {
  const targets = new Int32Array(counts.table.columns).fill(-1);
  for (let target = 0; target < columns.length; target++) targets[columns[target]] = target;
  const sparse = mapColumns(counts.table, targets, columns.length);
  revalue(sparse, counts.sizes, kind);
  return sparse;
}

/** @param shrunk What to divide by in place of the deviations, where the rows are too few to trust those. */
export function learnSpace(
  counts: Counts,
  statistics: ColumnStatistics,
  cut: Cut,
  weighting: Weighting,
  shrunk = (deviations: Float64Array): Float64Array => deviations,
): Space {
  const columns = selectColumns(counts, statistics, cut);
  const sparse = valuesOf(counts, columns, weighting.values);
  const [scale, shift] = [new Float32Array(columns.length).fill(1), new Float32Array(columns.length)];
  if (weighting.standardise) {
    const { means, deviations } = sparseMoments(sparse);
    const divisors = shrunk(deviations);
    for (let column = 0; column < divisors.length; column++) {
      scale[column] =
        divisors[column] && 1 / (weighting.pareto ? Math.sqrt(divisors[column]) : divisors[column]);
      shift[column] = means[column] * scale[column];
    }
  } else if (weighting.values === 'tf-idf') {
    columns.forEach(
      (column, i) => (scale[i] = 1 + Math.log((1 + statistics.rows) / (1 + statistics.documents[column]))),
    );
  }
  const { index } = unite([pickKeys(counts.keys, columns)]);
  const view = { ...weighting, feature: counts.feature, index, scale, shift, shiftSquare: dot(shift, shift) };
  return { view, vectors: finish(view, sparse) };
}

/** The space that the user's own settings describe. */
export function chosenSpace(
  counts: Counts,
  training: Labels & { settings: Selection & { values?: Values } },
  weighting: Omit<Weighting, 'values'>,
): Space {
  const { values = 'counts', top, minShare } = training.settings;
  return learnSpace(
    counts,
    columnStatistics(counts, training),
    { top, leastShare: minShare },
    { values, ...weighting },
  );
}

/** A few rows of a large table still have all its columns, so only those that they use are looked up. */
function positionsOf({ keys, table: { columns, indices } }: Counts, index: KeyIndex): Int32Array {
  if (indices.length >= columns) return positionsIn(index, keys);
  const positions = new Int32Array(columns);
  for (const column of indices) positions[column] = positionOf(index, keys[2 * column], keys[2 * column + 1]);
  return positions;
}

/** Other texts, seen through a view. `all` must hold the view's feature. */
export function vectorise(view: View, all: readonly Counts[]): Vectors {
  const counts = all.find(({ feature }) => feature === view.feature) as Counts;
  const sparse = mapColumns(counts.table, positionsOf(counts, view.index), view.scale.length);
  revalue(sparse, counts.sizes, view.values);
  return finish(view, sparse);
}
