import type { Cut } from './selection.ts';
import type { Weighting } from './view.ts';

/** One way in which the default method looks at a feature. */
export interface Lens {
  readonly cut: Cut;
  readonly weighting: Weighting;
  /** Its say beside the other lenses. */
  readonly weight: number;
}

const rare = (weight: number): Lens => ({
  cut: { leastDocuments: 2 },
  weighting: { values: 'tf-idf', unit: true },
  weight,
});
const Z_SCORES: Weighting = { values: 'root-rates', standardise: true, unit: true };
const spread = (weight: number): Lens => ({
  cut: { leastDocuments: 2, leastShare: 0.01 },
  weighting: Z_SCORES,
  weight,
});
const common = (weight: number, top = 1000): Lens => ({
  cut: { leastDocuments: 2, top },
  weighting: Z_SCORES,
  weight,
});

const LENSES: Readonly<Record<string, readonly Lens[] | undefined>> = {
  'char.ngrams': [rare(1), spread(1)],
  'char.shapes': [common(1)],
  'lexical.words': [rare(0.5), spread(0.5), common(1, 300)],
  'lexical.ngrams': [rare(0.5), spread(0.5)],
  'pos.masked': [rare(1)],
};

export function lensesOf(feature: string): readonly Lens[] {
  return LENSES[feature] ?? [common(0.02)];
}
