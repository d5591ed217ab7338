import { advised } from '../../core/advice.ts';
import type { Compute } from '../../core/compute.ts';
import { counted } from '../../core/wording.ts';
import { contentKey, type Document } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import type { ScoringOptions } from '../../methods/verification/options.ts';
import type { Author } from '../../representation/writers.ts';
import { checkedCeilings, lowestOf, type Ceiling, type Obstacle } from './ceilings.ts';
import { cohortOf, validated, type ValidatedCohort } from './cohort.ts';
import { isCopied, wordNgrams } from './copying.ts';
import { fitTo } from './fit/fit.ts';
import type { MisfitModel } from './fit/misfit.ts';
import { MISFIT } from './fit/shipped.ts';
import { LEAST_AUTHORS, LEAST_SAMPLE_WORDS, LEAST_TEXT_WORDS, sizesFor, type Sizes } from './sampling.ts';

/** Who and what a verification is about. */
export interface CaseTexts {
  /** All that take part, for the checks. */
  readonly documents: readonly Document[];
  /** Each a text by itself or, when pooled, all of them. */
  readonly questioned: readonly Author[];
  readonly candidates: readonly Author[];
  readonly reference: readonly Author[];
  readonly warnings: readonly string[];
}

/** Did this candidate write this text? */
export interface Question {
  readonly text: Author;
  readonly candidate: Author;
  /** The part of the reference that fits the candidate's known texts. */
  readonly reference: readonly Author[];
  readonly ceilings: readonly Ceiling[];
  /** The lengths to validate at, unless it cannot be tested at all. */
  readonly sizes?: Sizes;
  readonly obstacle?: Obstacle;
}

/** Questions that one validation serves. */
export interface Batch {
  /** Counted from 1. */
  readonly number: number;
  readonly cohort: ValidatedCohort;
  readonly questions: readonly Question[];
  readonly obstacle?: Obstacle;
}

/** At this cost or more, the ratios are hardly better than none. */
export const MOST_CLLR = 0.85;

const COPIED: Obstacle = {
  cause: 'copied text',
  advice:
    'Much of the text stands word for word in the candidate’s known texts, so similarity would show copying and not authorship. Exclude the shared passages, or remove the copy.',
};
const FILED: Obstacle = {
  cause: 'text is among the reference',
  advice: 'The text is also among the reference texts. Remove it from them.',
};
const THIN_REFERENCE: Obstacle = {
  cause: 'too little reference text',
  advice: `Fewer than ${LEAST_AUTHORS} reference authors have enough text for both a known sample and a test text. Add more by each; as much as the candidate has, and half as much again, is a good amount.`,
};

function shortage(text: Author, candidate: Author, { reference }: CaseTexts): Obstacle | undefined {
  if (reference.length < LEAST_AUTHORS) {
    return {
      cause: 'too few reference authors',
      advice: `There ${reference.length === 1 ? 'is' : 'are'} ${counted(reference.length, 'reference author')}, and a validation needs at least ${LEAST_AUTHORS}. Add texts of the same kind by more people; 30 is a good number.`,
    };
  }
  if (text.words < LEAST_TEXT_WORDS) {
    return {
      cause: 'too little text',
      advice: `A questioned text needs at least ${LEAST_TEXT_WORDS} words. If other messages surely have the same author, ${advised('pool')}.`,
    };
  }
  if (candidate.words < LEAST_SAMPLE_WORDS) {
    return {
      cause: 'too little known text',
      advice: `A candidate needs at least ${LEAST_SAMPLE_WORDS} known words. Add known texts; a few thousand words are a good amount.`,
    };
  }
  return undefined;
}

/** One for each text and candidate. Whether the texts can be compared is settled here, before any is scored. */
export async function questionsOf(
  caseTexts: CaseTexts,
  compute: Compute,
  model: MisfitModel = MISFIT,
): Promise<Question[]> {
  const known = caseTexts.candidates.map(({ texts }) => wordNgrams(texts));
  const filed = new Set(caseTexts.reference.flatMap(({ texts }) => texts.map(contentKey)));
  const checked = await checkedCeilings(caseTexts.documents, caseTexts.questioned, compute);
  let fitOf: ReturnType<typeof fitTo> | undefined;
  return caseTexts.questioned.flatMap((text) => {
    const ngrams = wordNgrams(text.texts);
    const isFiled = text.texts.some((own) => own.words >= LEAST_TEXT_WORDS && filed.has(contentKey(own)));
    return caseTexts.candidates.map((candidate, number): Question => {
      const bar =
        shortage(text, candidate, caseTexts) ??
        (isCopied(ngrams, known[number]) ? COPIED : isFiled ? FILED : undefined) ??
        (sizesFor(text.words, candidate.words, caseTexts.reference) ? undefined : THIN_REFERENCE);
      if (bar) return { text, candidate, reference: caseTexts.reference, ceilings: [], obstacle: bar };
      const fit = (fitOf ??= fitTo(caseTexts.reference, model))(text, candidate);
      const question = { text, candidate, ...fit, ceilings: [...fit.ceilings, ...checked(text, candidate)] };
      const lowest = lowestOf(question.ceilings);
      if (lowest?.most === 0) return { ...question, obstacle: lowest };
      const sizes = sizesFor(text.words, candidate.words, fit.reference);
      return sizes ? { ...question, sizes } : { ...question, obstacle: THIN_REFERENCE };
    });
  });
}

const FAILED: Obstacle = {
  cause: 'validation failed',
  advice: `At this length the method could not tell the reference authors apart well enough: its Cllr must be under ${MOST_CLLR}, where 1 is no use. A longer questioned text, pooled messages, more reference authors or more text by each would help.`,
};

/** Validates at each pair of lengths, and on each part of the reference, that some question needs, shortest first. */
export async function batchesFor(
  questions: readonly Question[],
  options: ScoringOptions,
  compute: Compute,
): Promise<Batch[]> {
  const open = questions.flatMap((question) => (question.sizes ? { question, sizes: question.sizes } : []));
  open.sort((a, b) => a.sizes.sample - b.sizes.sample || a.sizes.text - b.sizes.text);
  const groups = [...groupBy(open, ({ sizes }) => JSON.stringify(sizes)).values()].flatMap((own) => [
    ...groupBy(own, ({ question }) => question.reference).values(),
  ]);
  // One at a time, since groups with samples of one length share a cohort.
  const cohorts = [];
  for (const [{ question, sizes }] of groups)
    cohorts.push(await cohortOf(question.reference, sizes, options, compute));
  const all = await Promise.all(cohorts.map((cohort) => validated(cohort, options, compute)));
  return all.map((cohort, at) => ({
    number: at + 1,
    cohort,
    questions: groups[at].map(({ question }) => question),
    obstacle: cohort.validation.cllr < MOST_CLLR ? undefined : FAILED,
  }));
}
