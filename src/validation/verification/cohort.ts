import { keyOf, type Compute } from '../../core/compute.ts';
import { readingKey } from '../../corpus/document.ts';
import { range } from '../../math/lists.ts';
import { mask, widespread, type Masked } from '../../methods/verification/masking.ts';
import { scoringOptions, type ScoringOptions } from '../../methods/verification/options.ts';
import { maskingRuleFor, prepareAll } from '../../methods/verification/preparation.ts';
import { scoresOf } from '../../methods/verification/verifiers.ts';
import { stretch, type Writer } from '../../representation/writers.ts';
import type { Maskable, MaskingRule } from '../../text/maskable.ts';
import { isCopied, tokenNgrams } from './copying.ts';
import { LEAST_AUTHORS, enrolled, testsOf, type Sizes } from './sampling.ts';
import { validationOf, type Validation } from './validation.ts';

/** The reference authors at one pair of lengths: an equal sample of each, and the mask that follows from those. */
export interface Cohort {
  readonly sizes: Sizes;
  readonly writers: readonly Writer[];
  readonly rule: MaskingRule;
  readonly kept: ReadonlySet<number>;
  readonly maskable: readonly Maskable[];
  readonly samples: readonly Masked[];
}

export interface ValidatedCohort extends Cohort {
  readonly validation: Validation;
  /** The authors whose sample and test texts had to be cut from one document, or from copies. */
  readonly unseparated: readonly string[];
}

/** Each test text is set against this many other authors, in turn, so that every pair of authors meets. */
const RIVALS = 12;

function cohortKey(what: string, writers: readonly Writer[], sizes: object, options: ScoringOptions): string {
  const texts = writers.map(({ name, texts }) => [name, texts.map(readingKey)]);
  return keyOf(what, texts, sizes, scoringOptions.parse(options));
}

export async function cohortOf(
  reference: readonly Writer[],
  sizes: Sizes,
  options: ScoringOptions,
  compute: Compute,
): Promise<Cohort> {
  const writers = enrolled(reference, sizes);
  const key = cohortKey('verification-cohort', writers, [sizes.sample], options);
  const masked = await compute.remember(key, async () => {
    const rule = maskingRuleFor(writers, options);
    const maskable = await prepareAll(
      writers.map(({ texts }) => stretch(texts, 0, sizes.sample)),
      rule,
      compute,
    );
    const kept = widespread(maskable, options.frequentWords);
    return { rule, kept, maskable, samples: maskable.map((sample) => mask(sample, kept)) };
  });
  return { ...masked, sizes, writers };
}

/** A test text, and the place among the samples of the one that it is to match. */
interface Test {
  readonly masked: Masked;
  readonly writer: number;
  readonly sample: number;
}

/** The authors' test texts, and the samples that stand in for their own where those hold the test text. */
async function testsFor(
  { writers, sizes, rule, kept, maskable }: Cohort,
  compute: Compute,
): Promise<{ tests: Test[]; standIns: Masked[]; unseparated: string[] }> {
  const drawn = writers.map((writer) => testsOf(writer, sizes));
  const all = await prepareAll(
    drawn.flatMap(({ groups }) =>
      groups.flatMap(({ texts, sample }) => (sample ? [sample, ...texts] : texts)),
    ),
    rule,
    compute,
  );
  const standIns: Masked[] = [];
  const chosen = drawn.map(({ groups, isApart }, writer) => {
    const own = groups.flatMap(({ texts, sample: standIn }) => {
      const known = standIn ? all.shift()! : maskable[writer];
      const sample = standIn ? writers.length + standIns.push(mask(known, kept)) - 1 : writer;
      const ngrams = tokenNgrams(known);
      return all.splice(0, texts.length).map((text) => ({
        test: { masked: mask(text, kept), writer, sample },
        isFresh: !isCopied(tokenNgrams(text), ngrams),
      }));
    });
    // A copy of the sample would be refused in a real case, so it must not flatter the validation.
    const fresh = own.filter(({ isFresh }) => isFresh);
    return {
      tests: (fresh.length > 0 ? fresh : own).map(({ test }) => test),
      isApart: isApart && fresh.length > 0,
    };
  });
  const separated = chosen.filter(({ isApart }) => isApart);
  const isEnough = separated.length >= LEAST_AUTHORS;
  return {
    tests: (isEnough ? separated : chosen).flatMap(({ tests }) => tests),
    standIns,
    unseparated: isEnough ? [] : writers.filter((_, at) => !chosen[at].isApart).map(({ name }) => name),
  };
}

/** Each reference author in turn plays the candidate. No known or questioned text takes part. */
export async function validated(
  cohort: Cohort,
  options: ScoringOptions,
  compute: Compute,
): Promise<ValidatedCohort> {
  const { writers, sizes, samples } = cohort;
  const outcome = await compute.remember(
    cohortKey('verification-trials', writers, sizes, options),
    async () => {
      const { tests, standIns, unseparated } = await testsFor(cohort, compute);
      const others = writers.length - 1;
      const rivals = Math.min(RIVALS, others);
      const trials = tests.flatMap(({ writer, sample }, text) => {
        const turn = text - tests.findIndex((test) => test.writer === writer);
        const offsets = range(rivals).map((step) => 1 + ((turn * rivals + step) % others));
        return [sample, ...offsets.map((offset) => (writer + offset) % writers.length)].map((own) => ({
          text,
          writer,
          sample: own,
        }));
      });
      const comparison = {
        texts: tests.map(({ masked }) => masked),
        samples: [...samples, ...standIns],
        references: writers.length,
        trials,
        seed: options.seed,
      };
      const scores = await scoresOf(options.method, comparison, compute, 'Validating');
      return {
        validation: validationOf(
          trials.map(({ sample, writer }, at) => ({
            candidate: sample < writers.length ? sample : writer,
            writer,
            scores: scores[at],
          })),
        ),
        unseparated,
      };
    },
  );
  return { ...cohort, ...outcome };
}
