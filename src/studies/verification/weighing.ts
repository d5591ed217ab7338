import type { Compute } from '../../core/compute.ts';
import { range } from '../../math/lists.ts';
import { mean } from '../../math/statistics.ts';
import { mask, type Marked } from '../../methods/verification/masking.ts';
import type { Comparison } from '../../methods/verification/verifier.ts';
import { scoresOf } from '../../methods/verification/verifiers.ts';
import { logRatio } from '../../validation/verification/calibration.ts';
import { bounded } from '../../validation/verification/validation.ts';
import { markAll } from './marking.ts';
import type { CaseOptions } from './options.ts';
import type { Validated } from './panel.ts';
import type { Author } from './parties.ts';
import type { Hearing, Question } from './questions.ts';
import { piecesOf, samplesOf, type Parts } from './sampling.ts';

export interface Weighed extends Question {
  readonly panel: Validated;
  /** The log10 ratio, and what it was before any bound. */
  readonly log: number;
  readonly unbounded: number;
  /** The score of each verifier. */
  readonly scores: readonly number[];
  /** What was compared, with the candidate's samples and their places in it. */
  readonly comparison: Comparison;
  readonly samples: Cut;
}

interface Cut {
  readonly marked: readonly Marked[];
  readonly places: readonly number[];
}

/** Cuts and marks each author's texts once. Places are counted from `first`. */
async function cutAll(
  authors: readonly Author[],
  cut: (author: Author) => Parts[],
  first: number,
  { marking }: Validated,
  compute: Compute,
): Promise<{ all: Marked[]; of: Map<Author, Cut> }> {
  const distinct = [...new Set(authors)];
  const parts = distinct.map(cut);
  const all = await markAll(parts.flat(), marking, compute);
  let next = 0;
  const cuts = parts.map(({ length }): Cut => {
    const places = range(length).map(() => first + next++);
    return { places, marked: all.slice(next - length, next) };
  });
  return { all, of: new Map(distinct.map((author, at) => [author, cuts[at]])) };
}

/** The likelihood ratio of each question that a validation serves. */
export async function weigh(
  { panel, questions }: Hearing,
  options: CaseOptions,
  compute: Compute,
): Promise<Weighed[]> {
  const { sizes, kept, validation, writers } = panel;
  const [texts, samples] = await Promise.all([
    cutAll(
      questions.map(({ text }) => text),
      (text) => piecesOf(text.texts, sizes.text),
      0,
      panel,
      compute,
    ),
    cutAll(
      questions.map(({ candidate }) => candidate),
      (own) => samplesOf(own, sizes.sample),
      writers.length,
      panel,
      compute,
    ),
  ]);
  const trials = questions.map(({ text, candidate }) =>
    texts.of
      .get(text)!
      .places.flatMap((piece) =>
        samples.of.get(candidate)!.places.map((sample) => ({ text: piece, sample })),
      ),
  );
  const comparison: Comparison = {
    texts: texts.all.map((text) => mask(text, kept)),
    samples: [...panel.samples, ...samples.all.map((sample) => mask(sample, kept))],
    references: writers.length,
    trials: trials.flat(),
    seed: options.seed,
  };
  const scored = await scoresOf(options.method, comparison, compute, 'Comparing');
  let next = 0;
  return questions.map((question, at) => {
    const own = scored.slice(next, (next += trials[at].length));
    const scores = own[0].map((_, verifier) => mean(own.map((row) => row[verifier])));
    const unbounded = logRatio(validation.calibration, scores);
    const log = bounded(unbounded, validation.bounds);
    return {
      ...question,
      panel,
      log,
      unbounded,
      scores,
      comparison,
      samples: samples.of.get(question.candidate)!,
    };
  });
}
