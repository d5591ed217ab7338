import { range } from '../../math/lists.ts';
import { rowOf, type Matrix } from '../../math/matrix.ts';
import { sparseProducts } from '../../math/products.ts';
import { sumRows, type Sparse } from '../../math/sparse.ts';
import { dot, mean, sum } from '../../math/statistics.ts';
import { gramsOf, keysIn, placeOf, type Grams } from './grams.ts';
import type { Masked } from './masking.ts';
import type { Comparison } from './verifier.ts';

/**
 * The dot products that Partial Delta works on. In each view a passage is the cube roots of its rates, centred and scaled on
 * the reference, and of length 1. A sample is the mean of its passages. The sides are the samples and then
 * the texts.
 */
export interface Kernel {
  /** Of the reference's passages with each other. */
  readonly gram: Matrix;
  /** Of each side with each of those passages. */
  readonly similarity: Matrix;
  /** Of each text with each sample. */
  readonly products: Matrix;
  /** Of each side with itself. */
  readonly squares: readonly number[];
  /** The passages of each reference author. */
  readonly rows: readonly (readonly number[])[];
}

const VIEWS: readonly (readonly [keyof Masked, number])[] = [
  ['characters', 4],
  ['tokens', 1],
  ['tokens', 2],
  ['shapes', 5],
];
const PASSAGE_TOKENS = 300;
const MOST_PASSAGES = 8;
/** This share of the common features' mean variance is added to each one's, which a few dozen authors estimate poorly. */
const SHRINKAGE = 0.7;
/** The power of the variance that a feature is divided by: between Pareto scaling (1/4) and z-scores (1/2). */
const SCALING = 0.4;
const COMMON_PASSAGES = 3;
/** A constant in every product, by which a score ceases to depend on the centre. That holds the authors whom a trial leaves out. */
const INTERCEPT = 1;

/** One of so many equal stretches of a text. */
function passageOf({ tokens, characters, shapes }: Masked, at: number, count: number): Masked {
  const share = (values: Int32Array): Int32Array =>
    values.subarray((at * values.length) / count, ((at + 1) * values.length) / count);
  return { tokens: share(tokens), characters: share(characters), shapes: share(shapes) };
}

function passagesOf(sample: Masked): Masked[] {
  const count = Math.min(MOST_PASSAGES, Math.max(1, Math.round(sample.tokens.length / PASSAGE_TOKENS)));
  return range(count).map((at) => passageOf(sample, at, count));
}

/** The cube root of each rate. Items that no sample has share the last column. */
function ratesOf(all: readonly Grams[], items: Grams): Sparse {
  const size = sum(all.map(({ keys }) => keys.length));
  const [offsets, indices, values] = [
    new Int32Array(all.length + 1),
    new Int32Array(size),
    new Float32Array(size),
  ];
  all.forEach(({ keys, counts, total }, row) => {
    for (let at = 0; at < keys.length; at++) {
      const column = placeOf(items, keys[at]);
      indices[offsets[row] + at] = column < 0 ? items.keys.length : column;
      values[offsets[row] + at] = Math.cbrt(counts[at] / total);
    }
    offsets[row + 1] = offsets[row] + keys.length;
  });
  return { rows: all.length, columns: items.keys.length + 1, offsets, indices, values };
}

/** Each column's scale, and its mean after scaling, over the first `basis` rows. */
function scaleOf({ columns, offsets, indices, values }: Sparse, basis: number): Float64Array[] {
  const [means, variances, users] = range(3).map(() => new Float64Array(columns));
  for (let entry = 0; entry < offsets[basis]; entry++) {
    means[indices[entry]] += values[entry] / basis;
    variances[indices[entry]] += values[entry] ** 2 / basis;
    users[indices[entry]]++;
  }
  for (let at = 0; at < columns; at++) variances[at] = Math.max(0, variances[at] - means[at] ** 2);
  const floor = SHRINKAGE * mean(variances.filter((_, at) => users[at] >= COMMON_PASSAGES)) + 1e-6;
  const scale = variances.map((variance) => Math.max(variance, floor) ** -SCALING);
  return [scale, means.map((own, at) => own * scale[at])];
}

/**
 * Centring would fill the rows. So a centred row x - s·c is kept as the sparse x, with s and p = x·c - s(c·c)/2.
 * The product of two rows is then x·x' - p s' - s p'.
 */
interface View {
  readonly sparse: Sparse;
  readonly s: readonly number[];
  readonly p: readonly number[];
}

/** Scales the rates in place. Each centred row gets the given length. */
function viewOf(rates: Sparse, basis: number, length: number): View {
  const { rows, offsets, indices, values } = rates;
  const [scale, centre] = scaleOf(rates, basis);
  const centreSquare = dot(centre, centre);
  const [s, p]: number[][] = [[], []];
  for (let row = 0; row < rows; row++) {
    let [square, along] = [0, 0];
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      values[entry] *= scale[indices[entry]];
      square += values[entry] ** 2;
      along += values[entry] * centre[indices[entry]];
    }
    // The constant keeps a row that equals the centre from being all rounding error.
    const factor = length / Math.sqrt(square - 2 * along + centreSquare * (1 + 1e-3) + 1e-9);
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) values[entry] *= factor;
    s.push(factor);
    p.push(factor * (along - centreSquare / 2));
  }
  return { sparse: rates, s, p };
}

/** The mean of each group of rows. */
function meansOf({ sparse, s, p }: View, groups: readonly (readonly number[])[]): View {
  const sums = sumRows(sparse, groups);
  groups.forEach(({ length }, row) => {
    for (let entry = sums.offsets[row]; entry < sums.offsets[row + 1]; entry++) sums.values[entry] /= length;
  });
  const averaged = (values: readonly number[]): number[] =>
    groups.map((own) => mean(own.map((row) => values[row])));
  return { sparse: sums, s: averaged(s), p: averaged(p) };
}

function productsOf(left: readonly View[], right: readonly View[]): Matrix {
  const products = sparseProducts(
    left.map(({ sparse }, at) => ({ left: sparse, right: right[at].sparse, factor: 1 })),
  );
  for (let row = 0; row < products.rows; row++) {
    const own = rowOf(products, row);
    for (let column = 0; column < own.length; column++) {
      let centring = INTERCEPT;
      for (let at = 0; at < left.length; at++)
        centring -= left[at].p[row] * right[at].s[column] + left[at].s[row] * right[at].p[column];
      own[column] += centring;
    }
  }
  return products;
}

function squareOf({ sparse: { offsets, values }, s, p }: View, row: number): number {
  const own = values.subarray(offsets[row], offsets[row + 1]);
  return dot(own, own) - 2 * p[row] * s[row];
}

export function kernelOf({ texts, samples, references }: Comparison): Kernel {
  const groups = [...samples.map(passagesOf), ...texts.map((text) => [text])];
  let next = 0;
  const rows = groups.map((own) => own.map(() => next++));
  const basis = rows.slice(0, references).flat();
  const views = VIEWS.map(([part, n]) => {
    const grams = groups.flat().map((passage) => gramsOf(passage[part], n));
    const items = keysIn(grams.slice(0, next - texts.length));
    return viewOf(ratesOf(grams, items), basis.length, 1 / Math.sqrt(VIEWS.length));
  });
  const gathered = (own: readonly (readonly number[])[]): View[] => views.map((view) => meansOf(view, own));
  const passages = gathered(basis.map((row) => [row]));
  const sides = gathered(rows);
  return {
    gram: productsOf(passages, passages),
    similarity: productsOf(sides, passages),
    products: productsOf(gathered(rows.slice(samples.length)), gathered(rows.slice(0, samples.length))),
    squares: rows.map((_, side) => INTERCEPT + sum(sides.map((view) => squareOf(view, side)))),
    rows: rows.slice(0, references),
  };
}
