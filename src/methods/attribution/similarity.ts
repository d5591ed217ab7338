import type { Counts } from '../../features/counts.ts';
import { sum } from '../../math/statistics.ts';
import { denseVector, inverseLengths } from '../../representation/vectors.ts';
import { vectorise, type Space } from '../../representation/view.ts';
import type { Explanation, Training } from './method.ts';

/** The model of a method that compares a text with each known text. */
export interface Memory<Own = unknown> {
  readonly spaces: readonly Space[];
  readonly training: Training<Own>;
}

export function memorise<Own>(spaces: readonly Space[], training: Training<Own>): Memory<Own> {
  return { spaces, training };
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
