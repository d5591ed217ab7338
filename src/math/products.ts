import { zeros, type Matrix } from './matrix.ts';
import { PANEL, placeSparse } from './panels.ts';
import { columnCounts, sliceRows, transposeSparse, type Sparse } from './sparse.ts';
import { asIntegers, workspace } from './wasm.ts';

/** `factor` times the dot product of each left row with each right row. */
export interface ProductTerm {
  readonly left: Sparse;
  readonly right: Sparse;
  readonly factor: number;
}

/** A column with entries in more than this share of rows is quicker in the kernel than pair by pair. */
const COMMON_SHARE = 1 / 16;
/** So many common columns are multiplied at a time, so that their panel stays in the processor's cache. */
const BAND = 2048;

/** Band 0 has the rare columns, and the others the common ones. Each column has a place within its band. */
interface Bands {
  readonly bandOf: Int32Array;
  readonly placeOf: Int32Array;
  readonly widths: readonly number[];
}

function bandsOf(matrix: Sparse): Bands {
  const [bandOf, placeOf] = [columnCounts(matrix), new Int32Array(matrix.columns)];
  const widths = [0];
  for (let column = 0, common = 0; column < matrix.columns; column++) {
    const band = bandOf[column] > COMMON_SHARE * matrix.rows ? 1 + Math.floor(common++ / BAND) : 0;
    if (band === widths.length) widths.push(0);
    bandOf[column] = band;
    placeOf[column] = widths[band]++;
  }
  return { bandOf, placeOf, widths };
}

/** The cells that {@link splitInto} needs. */
function roomFor({ rows, indices }: Sparse, { widths }: Bands): number {
  return 2 * indices.length + (rows + 1) * widths.length;
}

/** A matrix for each band, written into `room`. */
function splitInto(room: Float32Array, matrix: Sparse, { bandOf, placeOf, widths }: Bands): Sparse[] {
  const { rows, offsets: from, indices, values } = matrix;
  const size = indices.length;
  const integers = asIntegers(room);
  const next = new Int32Array(widths.length + 1);
  columnCounts(matrix).forEach((count, column) => (next[bandOf[column] + 1] += count));
  for (let band = 1; band < next.length; band++) next[band] += next[band - 1];
  const bands = widths.map((columns, band) => ({
    rows,
    columns,
    offsets: integers.subarray(2 * size + band * (rows + 1), 2 * size + (band + 1) * (rows + 1)),
    indices: integers.subarray(next[band], next[band + 1]),
    values: room.subarray(size + next[band], size + next[band + 1]),
  }));
  const starts = next.slice();
  for (const { offsets } of bands) offsets[0] = 0;
  for (let row = 0; row < rows; row++) {
    for (let entry = from[row], end = from[row + 1]; entry < end; entry++) {
      const column = indices[entry];
      const place = next[bandOf[column]]++;
      integers[place] = placeOf[column];
      room[size + place] = values[entry];
    }
    for (let band = 0; band < bands.length; band++) bands[band].offsets[row + 1] = next[band] - starts[band];
  }
  return bands;
}

/** The addresses of a matrix in the kernels' memory. */
function addressesOf({ offsets, indices, values }: Sparse): number[] {
  return [offsets.byteOffset, indices.byteOffset, values.byteOffset];
}

/** Writes rows from `first` on, transposed, into a panel. */
function fillPanel(
  panel: Float32Array,
  { rows, columns, offsets, indices, values }: Sparse,
  first: number,
): void {
  panel.fill(0, 0, columns * PANEL);
  for (let i = 0; i < PANEL && first + i < rows; i++) {
    for (let entry = offsets[first + i], end = offsets[first + i + 1]; entry < end; entry++) {
      panel[indices[entry] * PANEL + i] = values[entry];
    }
  }
}

/**
 * The sum of some terms, which must agree in their numbers of rows. A row's results do not depend on the other left
 * rows. If the left rows are rows `diagonal` and on of a symmetric result, half of the work is saved: only the cells
 * on and below the diagonal are then right.
 */
export function sparseProducts(terms: readonly ProductTerm[], diagonal?: number): Matrix {
  const [rows, columns] = [terms[0].left.rows, terms[0].right.rows];
  const reach = diagonal ?? columns;
  const needed = Math.min(columns, reach + rows);
  const stride = Math.ceil(needed / PANEL) * PANEL;
  const plans = terms.map((term) => ({
    ...term,
    right: sliceRows(term.right, 0, needed),
    bands: bandsOf(term.right),
  }));
  const most = (side: 'left' | 'right'): number =>
    Math.max(...plans.map((plan) => roomFor(plan[side], plan.bands)));
  const { kernels, arrays } = workspace(
    rows * stride,
    BAND * PANEL,
    most('left'),
    most('right'),
    Math.max(...plans.map(({ bands }) => bands.widths[0])) + 1,
    most('right') >> 1,
    most('right') >> 1,
  );
  const [sums, panel, leftRoom, rightRoom, ...rareRoom] = arrays;
  sums.fill(0);
  for (const { left, right, factor, bands } of plans) {
    const [lefts, rights] = [splitInto(leftRoom, left, bands), splitInto(rightRoom, right, bands)];
    const rare = placeSparse(transposeSparse(rights[0]), rareRoom);
    kernels.addPairs(...addressesOf(lefts[0]), rows, ...rare, reach, sums.byteOffset, 4 * stride, factor);
    for (let band = 1; band < lefts.length; band++) {
      const sparse = addressesOf(lefts[band]);
      for (let first = 0; first < needed; first += PANEL) {
        fillPanel(panel, rights[band], first);
        const [from, out] = [Math.max(0, first - reach), sums.byteOffset + 4 * first];
        kernels.multiplyPanel(...sparse, from, rows, panel.byteOffset, out, 4 * stride, factor);
      }
    }
  }
  const result = zeros(rows, columns);
  for (let row = 0; row < rows; row++)
    result.values.set(sums.subarray(row * stride, row * stride + needed), row * columns);
  return result;
}
