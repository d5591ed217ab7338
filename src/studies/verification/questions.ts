import type { Compute } from '../../core/compute.ts';
import { counted } from '../../core/wording.ts';
import { contentKey } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import type { MisfitModel } from '../../validation/verification/fit/misfit.ts';
import { MISFIT } from '../../validation/verification/fit/shipped.ts';
import { checkedCeilings, lowestOf, type Ceiling, type Obstacle } from './ceilings.ts';
import { isCopied, runsOf } from './copying.ts';
import { fitTo } from './fit.ts';
import type { CaseOptions } from './options.ts';
import { panelOf, validated, type Validated } from './panel.ts';
import type { Author, Parties } from './parties.ts';
import { LEAST_AUTHORS, LEAST_SAMPLE_WORDS, LEAST_TEXT_WORDS, sizesFor, type Sizes } from './sampling.ts';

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
export interface Hearing {
  /** Counted from 1. */
  readonly number: number;
  readonly panel: Validated;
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

function shortage(text: Author, candidate: Author, { reference }: Parties): Obstacle | undefined {
  if (reference.length < LEAST_AUTHORS) {
    return {
      cause: 'too few reference authors',
      advice: `There ${reference.length === 1 ? 'is' : 'are'} ${counted(reference.length, 'reference author')}, and a validation needs at least ${LEAST_AUTHORS}. Add texts of the same kind by more people; 30 is a good number.`,
    };
  }
  if (text.words < LEAST_TEXT_WORDS) {
    return {
      cause: 'too little text',
      advice: `A questioned text needs at least ${LEAST_TEXT_WORDS} words. If other messages surely have the same author, pool them (--pool).`,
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
  parties: Parties,
  compute: Compute,
  model: MisfitModel = MISFIT,
): Promise<Question[]> {
  const known = parties.candidates.map(({ texts }) => runsOf(texts));
  const filed = new Set(parties.reference.flatMap(({ texts }) => texts.map(contentKey)));
  const checked = await checkedCeilings(parties.documents, parties.questioned, compute);
  let fitOf: ReturnType<typeof fitTo> | undefined;
  return parties.questioned.flatMap((text) => {
    const runs = runsOf(text.texts);
    const isFiled = text.texts.some((own) => own.words >= LEAST_TEXT_WORDS && filed.has(contentKey(own)));
    return parties.candidates.map((candidate, number): Question => {
      const bar =
        shortage(text, candidate, parties) ??
        (isCopied(runs, known[number]) ? COPIED : isFiled ? FILED : undefined) ??
        (sizesFor(text.words, candidate.words, parties.reference) ? undefined : THIN_REFERENCE);
      if (bar) return { text, candidate, reference: parties.reference, ceilings: [], obstacle: bar };
      const fit = (fitOf ??= fitTo(parties.reference, model))(text, candidate);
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
export async function hearingsOf(
  questions: readonly Question[],
  options: CaseOptions,
  compute: Compute,
): Promise<Hearing[]> {
  const open = questions.flatMap((question) => (question.sizes ? { question, sizes: question.sizes } : []));
  open.sort((a, b) => a.sizes.sample - b.sizes.sample || a.sizes.text - b.sizes.text);
  const hearings: Hearing[] = [];
  const groups = [...groupBy(open, ({ sizes }) => JSON.stringify(sizes)).values()].flatMap((own) => [
    ...groupBy(own, ({ question }) => question.reference).values(),
  ]);
  for (const group of groups) {
    const panel = await validated(
      await panelOf(group[0].question.reference, group[0].sizes, options, compute),
      options,
      compute,
    );
    hearings.push({
      number: hearings.length + 1,
      panel,
      questions: group.map(({ question }) => question),
      obstacle: panel.validation.cllr < MOST_CLLR ? undefined : FAILED,
    });
  }
  return hearings;
}
