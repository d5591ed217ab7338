import { zeros, type Matrix } from './matrix.ts';
import { PANEL } from './panels.ts';
import { columnCounts, type Sparse } from './sparse.ts';
import { asIntegers, workspace } from './wasm.ts';

/** `factor` times the dot product of each left row with each right row. */
export interface ProductTerm {
  readonly left: Sparse;
  readonly right: Sparse;
  readonly factor: number;
  /** Whether the right rows of the {@link Block} stand above the left ones. That spares sorting them twice. */
  readonly hasBlock?: boolean;
}

/** Rows `from` up to `to` of a symmetric result. Only the cells on and below its diagonal are worked out. */
export type Block = readonly [from: number, to: number];

/** A column with entries in more than this share of rows is quicker in the kernel than pair by pair. */
const COMMON_SHARE = 1 / 16;
/** So many common columns are multiplied at a time, so that their panel stays in the processor's cache. */
const BAND = 512;

/** Band 0 has the rare columns, and the others the common ones. Each column has a place within its band. */
interface Bands {
  readonly bandOf: Int32Array;
  readonly placeOf: Int32Array;
  readonly widths: readonly number[];
  readonly counts: Int32Array;
}

function bandsOf(matrix: Sparse): Bands {
  const counts = columnCounts(matrix);
  const [bandOf, placeOf] = [new Int32Array(matrix.columns), new Int32Array(matrix.columns)];
  const widths = [0];
  for (let column = 0, common = 0; column < matrix.columns; column++) {
    const band = counts[column] > COMMON_SHARE * matrix.rows ? 1 + Math.floor(common++ / BAND) : 0;
    if (band === widths.length) widths.push(0);
    bandOf[column] = band;
    placeOf[column] = widths[band]++;
  }
  return { bandOf, placeOf, widths, counts };
}

/** The cells that {@link splitInto} needs. */
function roomFor({ rows, indices }: Sparse, { widths }: Bands): number {
  return 2 * indices.length + (rows + 1) * widths.length;
}

/** A matrix for each band, of the first `rows` rows, written into `room`. `counts` must be those of this matrix. */
function splitInto(
  room: Float32Array,
  matrix: Sparse,
  rows: number,
  { bandOf, placeOf, widths, counts }: Bands,
): Sparse[] {
  const { offsets: from, indices, values } = matrix;
  const size = indices.length;
  const integers = asIntegers(room);
  const next = new Int32Array(widths.length + 1);
  for (let column = 0; column < counts.length; column++) next[bandOf[column] + 1] += counts[column];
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

/** The last rows of a matrix, for the kernels alone: its offsets no longer start at 0. */
function rowsFrom(matrix: Sparse, first: number): Sparse {
  return { ...matrix, rows: matrix.rows - first, offsets: matrix.offsets.subarray(first) };
}

type Plan = ProductTerm & { readonly bands: Bands };

/** Scratch arrays for one term at a time, beside those for the sums and a panel. */
function workspaceFor(plans: readonly Plan[], cells: number): ReturnType<typeof workspace> {
  const most = (size: (plan: Plan) => number): number => Math.max(...plans.map(size));
  const entries = most(({ bands: { counts, bandOf } }) =>
    counts.reduce((total, count, column) => (bandOf[column] === 0 ? total + count : total), 0),
  );
  return workspace(
    cells,
    BAND * PANEL,
    most(({ left, bands }) => roomFor(left, bands)),
    most(({ right, bands }) => roomFor(right, bands)),
    most(({ bands }) => bands.widths[0] + 2),
    entries,
    entries,
  );
}

/**
 * The sum of some terms, which must agree in their numbers of rows. A row's results do not depend on the other left
 * rows. Left rows beyond a `block` are worked out as far as its last row is.
 */
export function sparseProducts(terms: readonly ProductTerm[], block?: Block): Matrix {
  const { rows: columns } = terms[0].right;
  const [reach, needed] = block ?? [columns, columns];
  const rows = terms[0].left.rows + (terms[0].hasBlock ? needed - reach : 0);
  const stride = Math.ceil(needed / PANEL) * PANEL;
  const plans = terms.map((term) => ({ ...term, bands: bandsOf(term.right) }));
  const { kernels, arrays } = workspaceFor(plans, rows * stride);
  const [sums, panel, leftRoom, rightRoom, ...rareRoom] = arrays;
  const rare = rareRoom.map(({ byteOffset }) => byteOffset);
  sums.fill(0);
  for (const { left, right, factor, bands, hasBlock } of plans) {
    const rights = splitInto(rightRoom, right, needed, bands);
    const own = hasBlock ? [rights.map((band) => rowsFrom(band, reach))] : [];
    const pieces = [
      ...own,
      splitInto(leftRoom, left, left.rows, { ...bands, counts: columnCounts(left) }),
    ].map((lefts, number) => {
      const top = number * (needed - reach);
      return { lefts, rows: lefts[0].rows, reach: reach + top, out: sums.byteOffset + 4 * top * stride };
    });
    kernels.transpose(...addressesOf(rights[0]), needed, rights[0].columns, ...rare);
    for (const { lefts, rows, reach, out } of pieces)
      kernels.addPairs(...addressesOf(lefts[0]), rows, ...rare, reach, out, 4 * stride, factor);
    for (let band = 1; band < rights.length; band++) {
      for (let first = 0; first < needed; first += PANEL) {
        kernels.fillPanel(
          ...addressesOf(rights[band]),
          first,
          Math.min(needed, first + PANEL),
          rights[band].columns,
          panel.byteOffset,
        );
        for (const { lefts, rows, reach, out } of pieces) {
          const from = Math.max(0, first - reach);
          kernels.multiplyPanel(
            ...addressesOf(lefts[band]),
            from,
            rows,
            panel.byteOffset,
            out + 4 * first,
            4 * stride,
            factor,
          );
        }
      }
    }
  }
  const result = zeros(rows, columns);
  for (let row = 0; row < rows; row++)
    result.values.set(sums.subarray(row * stride, row * stride + needed), row * columns);
  return result;
}
