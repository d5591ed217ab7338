import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inverseFactor, rowProducts } from '../../src/math/dense.ts';
import { mirrorLower, pickRows, rowOf, stack, transposed } from '../../src/math/matrix.ts';
import { sparseTimesDense, transposeTimesDense } from '../../src/math/panels.ts';
import { sparseProducts } from '../../src/math/products.ts';
import { seeded, shuffled } from '../../src/math/random.ts';
import { denseRow, mapColumns, sumRows } from '../../src/math/sparse.ts';

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const size = fc.integer({ min: 1, max: 75 });

/** Sizes on both sides of the kernels' tiles and panels, and a seeded source of their contents. */
const forAnySizes = (check) =>
  fc.assert(
    fc.property(size, size, size, fc.nat(), (a, b, c, seed) => void check(a, b, c, seeded(seed))),
    { seed: 1787, numRuns: 60 },
  );

/** Small whole numbers, whose sums are exact in any order. The columns run from full to almost empty. */
const grid = (rows, columns, random) =>
  times(rows, () =>
    times(columns, (column) => (random() < 2 / (column + 1) ? Math.floor(9 * random()) - 4 : 0)),
  );
const fullGrid = (rows, columns, random) =>
  times(rows, () => times(columns, () => Math.floor(9 * random()) - 4));

const dense = (rows) => ({
  rows: rows.length,
  columns: rows[0].length,
  values: Float32Array.from(rows.flat()),
});

function sparse(rows, random) {
  const entries = rows.map((row) =>
    shuffled(
      [...row.entries()].filter(([, value]) => value),
      random,
    ),
  );
  let end = 0;
  return {
    rows: rows.length,
    columns: rows[0].length,
    offsets: Int32Array.from([0, ...entries.map((row) => (end += row.length))]),
    indices: Int32Array.from(entries.flat(), ([column]) => column),
    values: Float32Array.from(entries.flat(), ([, value]) => value),
  };
}

// Adding zero turns -0 into 0.
const rowsOf = (matrix) =>
  times(matrix.rows, (row) =>
    Array.from(matrix.offsets ? denseRow(matrix, row) : rowOf(matrix, row), (value) => value + 0),
  );
const flipped = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));
const products = (left, right) =>
  left.map((a) => right.map((b) => a.reduce((total, value, i) => total + value * b[i], 0)));

test('dense products equal plain loops', () =>
  forAnySizes((m, n, k, random) => {
    const [a, b] = [fullGrid(m, k, random), fullGrid(n, k, random)];
    expect(rowsOf(rowProducts(dense(a), dense(b)))).toEqual(products(a, b));
  }));

test('dense products larger than a cache block equal plain loops', () => {
  const random = seeded(1);
  const [a, b] = [fullGrid(150, 1101, random), fullGrid(270, 1101, random)];
  expect(rowsOf(rowProducts(dense(a), dense(b)))).toEqual(products(a, b));
});

test('sparse products, also of a matrix with itself, equal plain loops', () =>
  forAnySizes((m, n, k, random) => {
    const [a, b] = [grid(m, 3 * k, random), grid(n, 3 * k, random)];
    const right = sparse(b, random);
    const left = sparse(a, random);
    expect(
      rowsOf(
        sparseProducts([
          { left, right, factor: 3 },
          { left, right, factor: -2 },
        ]),
      ),
    ).toEqual(products(a, b));
    const cut = Math.floor(n * random());
    const block = (own, rows) => sparseProducts([{ left: own, right, factor: 1, hasBlock: true }], rows);
    const all = stack([block(sumRows(left, []), [0, cut]), block(left, [cut, n])]);
    expect(rowsOf(mirrorLower({ ...all, rows: n }))).toEqual(products(b, b));
    expect(rowsOf(all).slice(n)).toEqual(products(a, b));
  }));

test('sparse products of more columns than one panel holds equal plain loops', () => {
  const random = seeded(2);
  const [a, b] = [fullGrid(5, 9000, random), fullGrid(40, 9000, random)];
  const term = { left: sparse(a, random), right: sparse(b, random), factor: 1 };
  expect(rowsOf(sparseProducts([term]))).toEqual(products(a, b));
});

test("a row's products are the same to the last bit alone and among others", () =>
  forAnySizes((m, n, k, random) => {
    const [left, right] = [m, n].map((rows) =>
      sparse(
        grid(rows, k, random).map((row) => row.map((value) => value * random())),
        random,
      ),
    );
    const [all, one] = [left, sumRows(left, [[m - 1]])].map((own) =>
      sparseProducts([{ left: own, right, factor: 0.3 }]),
    );
    expect(rowOf(one, 0)).toEqual(rowOf(all, m - 1));
  }));

test('sparse times dense equals plain loops', () =>
  forAnySizes((m, n, k, random) => {
    const [a, b] = [grid(m, k, random), fullGrid(n, k, random)];
    expect(rowsOf(sparseTimesDense(sparse(a, random), dense(flipped(b))))).toEqual(products(a, b));
    expect(rowsOf(transposeTimesDense(sparse(flipped(a), random), dense(flipped(b))))).toEqual(
      products(a, b),
    );
  }));

test('a matrix without entries gives zeros', () => {
  const empty = sparse([[0, 0]], seeded(1));
  expect(rowsOf(sparseProducts([{ left: empty, right: empty, factor: 1 }]))).toEqual([[0]]);
  expect(rowsOf(sparseTimesDense(empty, dense([[1], [2]])))).toEqual([[0]]);
});

test('the inverse factor is upper triangular, and gives the inverse from the lower triangle alone', () =>
  forAnySizes((m, _n, k, random) => {
    const points = fullGrid(m, k, random);
    const matrix = products(points, points).map((row, i) =>
      row.map((value, j) => value + (i === j ? 50 : 0)),
    );
    const factor = rowsOf(
      inverseFactor(dense(matrix.map((row, i) => row.map((value, j) => (j > i ? 99 : value))))),
    );
    expect(factor.flatMap((row, i) => row.slice(0, i)).filter(Boolean)).toEqual([]);
    const identity = products(matrix, products(factor, factor));
    expect(
      identity.flatMap((row, i) => row.filter((value, j) => !(Math.abs(value - Number(i === j)) < 1e-4))),
    ).toEqual([]);
  }));

test('rearranging keeps every value', () =>
  forAnySizes((m, n, _k, random) => {
    const a = grid(m, n, random);
    expect(rowsOf(transposed(dense(a)))).toEqual(flipped(a));
    expect(rowsOf(stack([pickRows(dense(a), [m - 1]), dense(a)]))).toEqual([a[m - 1], ...a]);
    const evenOnly = Int32Array.from(times(n, (column) => (column % 2 ? -1 : column / 2)));
    expect(rowsOf(mapColumns(sparse(a, random), evenOnly, Math.ceil(n / 2)))).toEqual(
      a.map((row) => row.filter((_, column) => column % 2 === 0)),
    );
  }));

test('summed rows equal plain sums, for groups that are empty, single or overlapping', () =>
  forAnySizes((m, n, k, random) => {
    const a = grid(m, n, random);
    const groups = times(k, (group) => times(group % 4, () => Math.floor(m * random())));
    const sums = groups.map((group) =>
      times(n, (column) => group.reduce((total, row) => total + a[row][column], 0)),
    );
    expect(rowsOf(sumRows(sparse(a, random), groups))).toEqual(sums);
  }));
