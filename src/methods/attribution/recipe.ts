import type { Cut } from '../../representation/selection.ts';
import type { Weighting } from '../../representation/view.ts';

/** One way in which the default method looks at a feature. `docs/auto.md` gives the reasons. */
export interface WeightedView {
  readonly cut: Cut;
  readonly weighting: Weighting;
  /** Its say beside the other views. */
  readonly weight: number;
}

export const LEAST_DOCUMENTS = 2;
const CENTRED = { standardise: true, unit: true };

/** Every item of two or more texts. That an item is used at all counts for more than how often. */
const broad = (weight: number): WeightedView => ({
  cut: { leastDocuments: LEAST_DOCUMENTS },
  weighting: { ...CENTRED, values: 'fourth-root-rates', pareto: true },
  weight,
});

/** The rates of the commonest items, as in Cosine Delta. */
const common = (weight: number): WeightedView => ({
  cut: { leastDocuments: LEAST_DOCUMENTS, top: 1000 },
  weighting: { ...CENTRED, values: 'root-rates' },
  weight,
});

/** The rates of a short, fixed list of items. */
const listed = (weight: number): WeightedView => ({
  cut: { leastDocuments: LEAST_DOCUMENTS },
  weighting: { ...CENTRED, values: 'root-rates', pareto: true },
  weight,
});

/** `npm run bench -- fit-recipe` scores each weight against its neighbours. */
const VIEWS: Readonly<Record<string, readonly WeightedView[] | undefined>> = {
  'char.ngrams': [broad(1.2)],
  'char.shapes': [common(0.6)],
  'lexical.words': [broad(1.1), common(0.3)],
  'lexical.ngrams': [common(0.5), broad(0.2)],
  'lexical.function-words': [listed(0.2)],
  'pos.masked': [common(0.6), broad(0.7)],
  'pos.tags': [common(0.4)],
  'stylistic.word-length': [listed(0.1)],
  'stylistic.sentence-length': [listed(0.1)],
  'stylistic.adverbs': [listed(0.1)],
  'stylistic.modals': [listed(0.1)],
  'stylistic.richness': [listed(0.02)],
};

export function viewsOf(feature: string): readonly WeightedView[] {
  return VIEWS[feature] ?? [listed(0.05)];
}
