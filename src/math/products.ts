import { zeros, type Matrix } from './matrix.ts';
import { columnCounts, mapColumns, transposeSparse, type Sparse } from './sparse.ts';
import { asIntegers, workspace } from './wasm.ts';

/** Columns that the kernel handles at once. */
const PANEL = 32;
/** A column with entries in more than this share of rows is quicker in the kernel than pair by pair. */
const COMMON_SHARE = 1 / 25;

interface PanelWork {
  /** Writes columns `first` and on of the dense factor into the panel, and returns the first row that needs them. */
  readonly fill: (panel: Float32Array, first: number, width: number) => number;
  readonly columns: number;
}

/** A sparse matrix times a dense one that is handed over panel by panel. */
function multiplyByPanels(matrix: Sparse, { fill, columns }: PanelWork): Matrix {
  const { rows, indices } = matrix;
  const result = zeros(rows, columns);
  const { kernels, arrays } = workspace(
    rows + 1,
    indices.length,
    indices.length,
    matrix.columns * PANEL,
    rows * PANEL,
  );
  const [offsets, places, values, panel, out] = arrays;
  asIntegers(offsets).set(matrix.offsets);
  const bytePlaces = asIntegers(places);
  for (let entry = 0; entry < indices.length; entry++) bytePlaces[entry] = indices[entry] * PANEL * 4;
  values.set(matrix.values);
  for (let first = 0; first < columns; first += PANEL) {
    const width = Math.min(PANEL, columns - first);
    panel.fill(0);
    const from = fill(panel, first, width);
    kernels.multiplyPanel(
      offsets.byteOffset,
      places.byteOffset,
      values.byteOffset,
      from,
      rows,
      panel.byteOffset,
      out.byteOffset,
    );
    copyPanel(out, result, from, first, width);
  }
  return result;
}

function copyPanel(out: Float32Array, result: Matrix, from: number, first: number, width: number): void {
  const { rows, columns, values } = result;
  for (let row = from; row < rows; row++) {
    const [source, target] = [(row - from) * PANEL, row * columns + first];
    for (let i = 0; i < width; i++) values[target + i] = out[source + i];
  }
}

/** A sparse matrix times a dense one. Only the dense rows that the sparse matrix needs are read. */
export function sparseTimesDense(matrix: Sparse, dense: Matrix): Matrix {
  const needed: number[] = [];
  const targets = columnCounts(matrix).map((count, column) => (count ? needed.push(column) - 1 : -1));
  const compact = needed.length === matrix.columns ? matrix : mapColumns(matrix, targets, needed.length);
  const { columns, values } = dense;
  return multiplyByPanels(compact, {
    columns,
    fill: (panel, first, width) => {
      for (let line = 0; line < needed.length; line++) {
        const source = needed[line] * columns + first;
        for (let i = 0; i < width; i++) panel[line * PANEL + i] = values[source + i];
      }
      return 0;
    },
  });
}

/** Adds the products pair by pair; `columns` is the transpose of the right-hand matrix. */
function addPairs(result: Matrix, left: Sparse, columns: Sparse, lowerOnly: boolean): void {
  const { offsets, indices, values } = columns;
  const sums = result.values;
  for (let row = 0; row < left.rows; row++) {
    const base = row * result.columns;
    const last = lowerOnly ? row : result.columns;
    for (let entry = left.offsets[row], end = left.offsets[row + 1]; entry < end; entry++) {
      const column = left.indices[entry];
      const value = left.values[entry];
      for (
        let other = offsets[column], stop = offsets[column + 1];
        other < stop && indices[other] <= last;
        other++
      ) {
        sums[base + indices[other]] += value * values[other];
      }
    }
  }
}

function mirrorLower({ rows, values }: Matrix): void {
  for (let top = 0; top < rows; top += PANEL) {
    const bottom = Math.min(rows, top + PANEL);
    for (let column = 0; column < bottom; column++) {
      for (let row = Math.max(top, column + 1); row < bottom; row++) {
        values[column * rows + row] = values[row * rows + column];
      }
    }
  }
}

/**
 * For each matrix in `lefts`, the dot product of each of its rows with each row of `right`. A row's results do not
 * depend on the other rows beside it. Where a left matrix is `right` itself, half of the work is saved.
 */
export function sparseProducts(lefts: readonly Sparse[], right: Sparse): Matrix[] {
  const counts = columnCounts(right);
  let commonCount = 0;
  let rareCount = 0;
  const commonTargets = counts.map((count) => (count > COMMON_SHARE * right.rows ? commonCount++ : -1));
  const rareTargets = commonTargets.map((target) => (target < 0 ? rareCount++ : -1));
  const split = (matrix: Sparse): [Sparse, Sparse] => [
    mapColumns(matrix, commonTargets, commonCount),
    mapColumns(matrix, rareTargets, rareCount),
  ];
  const [common, rare] = split(right);
  const rareColumns = transposeSparse(rare);
  return lefts.map((left) => {
    const isGram = left === right;
    const [leftCommon, leftRare] = isGram ? [common, rare] : split(left);
    const result = multiplyByPanels(leftCommon, {
      columns: right.rows,
      fill: (panel, first, width) => {
        const { offsets, indices, values } = common;
        for (let i = 0; i < width; i++) {
          for (let entry = offsets[first + i], end = offsets[first + i + 1]; entry < end; entry++) {
            panel[indices[entry] * PANEL + i] = values[entry];
          }
        }
        return isGram ? first : 0;
      },
    });
    addPairs(result, leftRare, rareColumns, isGram);
    if (isGram) mirrorLower(result);
    return result;
  });
}
