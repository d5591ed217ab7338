import type { Counts } from '../../features/counts.ts';
import { rowOf, type Matrix } from '../../math/matrix.ts';
import { sum } from '../../math/statistics.ts';
import { denseVector, dotProducts } from '../../representation/vectors.ts';
import { vectorise, type Space, type Vectors } from '../../representation/view.ts';
import type { Explanation, Training } from './method.ts';

/** The model of a method that compares a text with each known text. */
export interface Memory<Own = unknown> {
  readonly spaces: readonly Space[];
  readonly training: Training<Own>;
}

export function memorise<Own>(spaces: readonly Space[], training: Training<Own>): Memory<Own> {
  return { spaces, training };
}

/** One over the length of each text's vectors laid end to end, or 0 where they are empty. */
function inverseLengths(all: readonly Vectors[]): Float64Array {
  return all[0].squares.map((_, row) => {
    const square = sum(all.map(({ squares }) => squares[row]));
    return square && 1 / Math.sqrt(square);
  });
}

/** The cosine of each text with each known text. */
export function cosines({ spaces }: Memory, counts: readonly Counts[]): Matrix {
  const texts = spaces.map(({ view }) => vectorise(view, counts));
  const result = dotProducts(spaces.map((space, number) => ({ space, texts: texts[number], factor: 1 })));
  const known = inverseLengths(spaces.map(({ vectors }) => vectors));
  inverseLengths(texts).forEach((factor, text) => {
    const row = rowOf(result, text);
    for (let other = 0; other < row.length; other++) row[other] *= factor * known[other];
  });
  return result;
}

/** Splits a weighted sum of one text's cosines with known texts among the columns. */
export function explainCosines(
  { spaces }: Memory,
  counts: readonly Counts[],
  terms: readonly (readonly [row: number, weight: number])[],
): Explanation {
  const texts = spaces.map(({ view }) => vectorise(view, counts));
  const [own] = inverseLengths(texts);
  const known = inverseLengths(spaces.map(({ vectors }) => vectors));
  const shares = spaces.map(({ view, vectors }, number) => {
    const others = terms.map(([row, weight]) =>
      denseVector(view, vectors, row).map((value) => value * weight * known[row]),
    );
    const amounts = denseVector(view, texts[number], 0).map(
      (value, column) => value * own * sum(others.map((other) => other[column])),
    );
    return { view, amounts };
  });
  return { shares, constant: 0 };
}
