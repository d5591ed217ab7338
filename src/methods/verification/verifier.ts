import { countSequences } from '../../features/counter.ts';
import type { Counts } from '../../features/counts.ts';
import { groupBy, range } from '../../math/lists.ts';
import { mean } from '../../math/statistics.ts';
import type { Masked } from './masking.ts';

/** One text set against one author's sample. */
export interface Trial {
  readonly text: number;
  readonly sample: number;
  /** In a validation, the reference author who wrote the text. It only keeps that author out of the cohort. */
  readonly writer?: number;
}

export interface Comparison {
  readonly texts: readonly Masked[];
  /** Of equal length: one for each reference author, and then those of the candidates. */
  readonly samples: readonly Masked[];
  /** How many of the samples are those of reference authors. */
  readonly references: number;
  readonly trials: readonly Trial[];
  readonly seed: number;
}

/** A way to score trials. A higher score speaks for one author, and no trial's score depends on the other trials. */
export interface Verifier<Settings = Readonly<Record<string, number>>> {
  readonly id: string;
  readonly label: string;
  /** What it does, for a reader of a report. */
  readonly account: string;
  readonly source: string;
  /** Its constants that were tuned on data. `npm run bench -- fit-verifiers` chooses them. */
  readonly tuned?: Settings;
  score(comparison: Comparison, settings?: Settings): Float64Array;
}

/** Which sequence of a masked text is counted, and in n-grams of what length. */
export type Ngrams = readonly [keyof Masked, number];

export function countMasked(texts: readonly Masked[], [sequence, n]: Ngrams): Counts {
  const sequences = texts.map((text) => text[sequence]);
  return countSequences(sequences, n);
}

/** The reference authors who are on neither side of a trial. In a real case that is all of them. */
function strangersTo({ references }: Comparison, { sample, writer }: Trial): number[] {
  return range(references).filter((author) => author !== sample && author !== writer);
}

/** How many tokens a language model must allow for: those of the reference, and one for any other. */
export function vocabularyOf({ samples, references }: Comparison): number {
  return countMasked(samples.slice(0, references), ['tokens', 1]).table.columns + 1;
}

/** Scores the trials text by text. `prepare` does the work that a text's trials share. */
export function scoreByText(
  { texts, trials }: Comparison,
  prepare: (text: Masked, number: number) => (trial: Trial) => number,
): Float64Array {
  const scores = new Float64Array(trials.length);
  for (const [text, own] of groupBy(trials.keys(), (index) => trials[index].text)) {
    const score = prepare(texts[text], text);
    for (const index of own) scores[index] = score(trials[index]);
  }
  return scores;
}

/** By how many standard deviations a trial's similarity exceeds the text's similarity to the cohort. */
export function standing(
  comparison: Comparison,
  trial: Trial,
  similarity: (sample: number) => number,
): number {
  const cohort = strangersTo(comparison, trial).map(similarity);
  const centre = mean(cohort);
  const spread = Math.sqrt(mean(cohort.map((value) => (value - centre) ** 2)));
  // Identical samples differ by rounding alone.
  return spread > 1e-9 ? (similarity(trial.sample) - centre) / spread : 0;
}
