import { createHash } from 'node:crypto';
import type { Compute } from '../../core/compute.ts';
import { readingKey } from '../../corpus/document.ts';
import { range } from '../../math/lists.ts';
import {
  mask,
  widespread,
  type Marked,
  type Marking,
  type Masked,
} from '../../models/verification/masking.ts';
import { quantile } from '../../math/statistics.ts';
import { strangenessTo } from '../../models/verification/strangeness.ts';
import { validationOf, type Validation } from '../../models/verification/validation.ts';
import { scoresOf } from '../../models/verification/verifiers.ts';
import { isCopied, markedRuns } from './copying.ts';
import { markAll, markingFor } from './marking.ts';
import { scoringOptions, type ScoringOptions } from './options.ts';
import { enrolled, stretch, testsOf, type Sizes, type Writer } from './sampling.ts';

/** The reference authors at one pair of lengths: an equal sample of each, and the mask that follows from those. */
export interface Panel {
  readonly sizes: Sizes;
  readonly writers: readonly Writer[];
  readonly marking: Marking;
  readonly kept: ReadonlySet<number>;
  readonly marked: readonly Marked[];
  readonly samples: readonly Masked[];
}

export interface Validated extends Panel {
  readonly validation: Validation;
  /** The authors whose sample and test texts had to be cut from one document, or from copies. */
  readonly unparted: readonly string[];
  /** The strangeness that 19 in 20 of the test texts stay under. */
  readonly usualStrangeness: number;
}

/** Each test text is set against this many other authors, in turn, so that every pair of authors meets. */
const RIVALS = 12;

function keyOf(what: string, writers: readonly Writer[], sizes: object, options: ScoringOptions): string {
  const texts = writers.map(({ name, texts }) => [name, texts.map(readingKey)]);
  const inputs = JSON.stringify([texts, sizes, scoringOptions.parse(options)]);
  return `${what} ${createHash('sha256').update(inputs).digest('hex')}`;
}

export async function panelOf(
  reference: readonly Writer[],
  sizes: Sizes,
  options: ScoringOptions,
  compute: Compute,
): Promise<Panel> {
  const writers = enrolled(reference, sizes);
  const key = keyOf('verification-panel', writers, [sizes.sample], options);
  const masked = await compute.remember(key, async () => {
    const marking = markingFor(writers, options);
    const marked = await markAll(
      writers.map(({ texts }) => stretch(texts, 0, sizes.sample)),
      marking,
      compute,
    );
    const kept = widespread(marked, options.frequentWords);
    return { marking, kept, marked, samples: marked.map((sample) => mask(sample, kept)) };
  });
  return { ...masked, sizes, writers };
}

/** Each reference author in turn plays the candidate. No known or questioned text takes part. */
export async function validated(panel: Panel, options: ScoringOptions, compute: Compute): Promise<Validated> {
  const { writers, sizes, marking, kept, samples } = panel;
  const outcome = await compute.remember(keyOf('verification-trials', writers, sizes, options), async () => {
    const drawn = writers.map((writer) => testsOf(writer, sizes));
    const all = await markAll(
      drawn.flatMap(({ tests }) => tests),
      marking,
      compute,
    );
    // A copy of the sample would be refused in a real case, so it must not flatter the validation.
    const chosen = drawn.map(({ tests, isApart }, writer) => {
      const own = all.splice(0, tests.length);
      const sample = markedRuns(panel.marked[writer]);
      const fresh = own.filter((test) => !isCopied(markedRuns(test), sample));
      return fresh.length > 0 ? { tests: fresh, isApart } : { tests: own, isApart: false };
    });
    const others = writers.length - 1;
    const rivals = Math.min(RIVALS, others);
    const trials = chosen
      .flatMap(({ tests }, writer) => tests.map((_, turn) => ({ writer, turn })))
      .flatMap(({ writer, turn }, text) =>
        [0, ...range(rivals).map((step) => 1 + ((turn * rivals + step) % others))].map((offset) => ({
          text,
          writer,
          sample: (writer + offset) % writers.length,
        })),
      );
    const texts = chosen.flatMap(({ tests }) => tests.map((text) => mask(text, kept)));
    const comparison = { texts, samples, references: writers.length, trials, seed: options.seed };
    const scores = await scoresOf(options.method, comparison, compute, 'Validating');
    return {
      validation: validationOf(
        trials.map(({ sample, writer }, at) => ({ candidate: sample, writer, scores: scores[at] })),
      ),
      usualStrangeness: quantile(texts.map(strangenessTo(samples)), 0.95),
      unparted: writers.filter((_, at) => !chosen[at].isApart).map(({ name }) => name),
    };
  });
  return { ...panel, ...outcome };
}
