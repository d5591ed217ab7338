import type { Compute } from '../../core/compute.ts';
import { memoised } from '../../core/memoised.ts';
import { mean } from '../../math/statistics.ts';
import { mask } from '../../methods/verification/masking.ts';
import type { ScoringOptions } from '../../methods/verification/options.ts';
import { prepareAll } from '../../methods/verification/preparation.ts';
import type { Comparison } from '../../methods/verification/verifier.ts';
import { scoresOf } from '../../methods/verification/verifiers.ts';
import type { Author, Excerpts } from '../../representation/writers.ts';
import type { Maskable } from '../../text/maskable.ts';
import { rangeOf, type Range } from '../error-rates.ts';
import { logRatio } from './calibration.ts';
import type { ValidatedCohort } from './cohort.ts';
import type { Batch, Question } from './questions.ts';
import { piecesOf, samplesOf } from './sampling.ts';
import { bounded } from './validation.ts';

export interface Weighed extends Question {
  readonly cohort: ValidatedCohort;
  /** The log10 ratio, and what it was before any bound. */
  readonly log: number;
  readonly unbounded: number;
  readonly range: Range;
  /** The score of each verifier. */
  readonly scores: readonly number[];
  /** What was compared, with the candidate's samples and their places in it. */
  readonly comparison: Comparison;
  readonly samples: { readonly maskable: readonly Maskable[]; readonly places: readonly number[] };
}

/** Cuts each author's texts once. Gives all the pieces, and for each author the places of theirs, counted from `first`. */
function cutAll(
  authors: readonly Author[],
  cut: (author: Author) => Excerpts[],
  first: number,
): { all: Excerpts[]; places: number[][] } {
  const all: Excerpts[] = [];
  const placesOf = memoised((author: Author) => cut(author).map((piece) => first + all.push(piece) - 1));
  return { all, places: authors.map(placesOf) };
}

/** The likelihood ratio of each question that a validation serves. */
export async function weigh(
  { cohort, questions }: Batch,
  options: ScoringOptions,
  compute: Compute,
): Promise<Weighed[]> {
  const { sizes, kept, validation, writers } = cohort;
  const asked = questions.map(({ text }) => text);
  const candidates = questions.map(({ candidate }) => candidate);
  const pieces = cutAll(asked, ({ texts }) => piecesOf(texts, sizes.text), 0);
  const known = cutAll(candidates, (own) => samplesOf(own, sizes.sample), writers.length);
  const [texts, samples] = await Promise.all(
    [pieces, known].map(({ all }) => prepareAll(all, cohort.rule, compute)),
  );
  const trials = pieces.places.map((own, at) =>
    own.flatMap((text) => known.places[at].map((sample) => ({ text, sample }))),
  );
  const comparison: Comparison = {
    texts: texts.map((text) => mask(text, kept)),
    samples: [...cohort.samples, ...samples.map((sample) => mask(sample, kept))],
    references: writers.length,
    trials: trials.flat(),
    seed: options.seed,
  };
  const scored = await scoresOf(options.method, comparison, compute, 'Comparing');
  const tested = validation.trials.map(({ scores }) => logRatio(validation.calibration, scores));
  let next = 0;
  return questions.map((question, at) => {
    const own = scored.slice(next, (next += trials[at].length));
    const scores = own[0].map((_, verifier) => mean(own.map((row) => row[verifier])));
    const unbounded = logRatio(validation.calibration, scores);
    const log = bounded(unbounded, validation.bounds);
    const places = known.places[at];
    const maskable = places.map((place) => samples[place - writers.length]);
    const range = rangeOf(unbounded, tested);
    return { ...question, cohort, log, unbounded, range, scores, comparison, samples: { maskable, places } };
  });
}
