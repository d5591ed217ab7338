import type { Compute } from '../../core/compute.ts';
import { shown } from '../../core/cell.ts';
import { counted } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { isCopied, runsOf } from './copying.ts';
import type { CaseOptions } from './options.ts';
import { panelOf, validated, type Validated } from './panel.ts';
import type { Author, Parties } from './parties.ts';
import { LEAST_AUTHORS, LEAST_SAMPLE_WORDS, LEAST_TEXT_WORDS, sizesFor, type Sizes } from './sampling.ts';

/** Did this candidate write this text? */
export interface Question {
  readonly text: Author;
  readonly candidate: Author;
  /** The lengths to validate at, unless it cannot be tested at all. */
  readonly sizes?: Sizes;
  /** Why there is no answer, and what would help. */
  readonly obstacle?: string;
}

/** Questions that one validation serves. */
export interface Hearing {
  readonly panel: Validated;
  readonly questions: readonly Question[];
  readonly obstacle?: string;
}

/** At this cost or more, the ratios are hardly better than none. */
export const MOST_CLLR = 0.85;

function shortage(text: Author, candidate: Author, { reference }: Parties): string | undefined {
  if (reference.length < LEAST_AUTHORS)
    return `There ${reference.length === 1 ? 'is' : 'are'} ${counted(reference.length, 'reference author')}, and a validation needs at least ${LEAST_AUTHORS}. Add texts of the same kind by more people; 30 is a good number.`;
  if (text.words < LEAST_TEXT_WORDS)
    return `The text has ${counted(text.words, 'word')}, and at least ${LEAST_TEXT_WORDS} are needed. If other messages surely have the same author, pool them.`;
  if (candidate.words < LEAST_SAMPLE_WORDS)
    return `The candidate has ${counted(candidate.words, 'known word')}, and at least ${LEAST_SAMPLE_WORDS} are needed. Add known texts; a few thousand words are a good amount.`;
  return undefined;
}

/** One for each text and candidate. */
export function questionsOf(parties: Parties): Question[] {
  const known = parties.candidates.map(({ texts }) => runsOf(texts));
  const filed = new Set(parties.reference.flatMap(({ texts }) => texts.map(({ hash }) => hash)));
  return parties.questioned.flatMap((text) => {
    const runs = runsOf(text.texts);
    const isFiled = text.texts.some(({ hash, words }) => words >= LEAST_TEXT_WORDS && filed.has(hash));
    return parties.candidates.map((candidate, number): Question => {
      const refused = (obstacle: string): Question => ({ text, candidate, obstacle });
      const lack = shortage(text, candidate, parties);
      if (lack) return refused(lack);
      if (isCopied(runs, known[number]))
        return refused(
          'Much of the text stands word for word in the candidate’s known texts, so likeness would show copying and not authorship. Exclude the shared passages, or remove the copy.',
        );
      if (isFiled) return refused('The text is also among the reference texts. Remove it from them.');
      const sizes = sizesFor(text.words, candidate.words, parties.reference);
      if (sizes) return { text, candidate, sizes };
      return refused(
        `Fewer than ${LEAST_AUTHORS} reference authors have enough text for both a known sample and a test text. Add more by each; as much as the candidate has, and half as much again, is a good amount.`,
      );
    });
  });
}

/** Validates at each pair of lengths that some question needs, shortest first. */
export async function hearingsOf(
  questions: readonly Question[],
  { reference }: Parties,
  options: CaseOptions,
  compute: Compute,
): Promise<Hearing[]> {
  const open = questions.flatMap((question) => (question.sizes ? { question, sizes: question.sizes } : []));
  open.sort((a, b) => a.sizes.sample - b.sizes.sample || a.sizes.text - b.sizes.text);
  const hearings: Hearing[] = [];
  for (const group of groupBy(open, ({ sizes }) => JSON.stringify(sizes)).values()) {
    const panel = await validated(
      await panelOf(reference, group[0].sizes, options, compute),
      options,
      compute,
    );
    const { cllr } = panel.validation;
    hearings.push({
      panel,
      questions: group.map(({ question }) => question),
      obstacle:
        cllr < MOST_CLLR
          ? undefined
          : `At this length the method could not tell the reference authors apart well enough (Cllr ${shown(cllr, 'number')}, where 1 is no use and under ${MOST_CLLR} is needed). A longer questioned text, pooled messages or more text by each author would help.`,
    });
  }
  return hearings;
}
