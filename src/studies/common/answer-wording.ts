import { shown } from '../../core/cell.ts';
import { counted, listed } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import type { Answer } from '../../validation/attribution/answers.ts';
import type { Cap, Verdict } from '../../validation/verdict.ts';

/** The verdicts that name nobody, as they end a sentence about a text. */
const UNANSWERED: Partial<Record<Verdict, string>> = {
  inconclusive: 'the evidence is inconclusive',
  'too little text': 'there is too little text to say',
  'resembles no candidate': 'the style resembles that of no candidate',
  'none of these authors': 'the author is none of the candidates',
};
const MOST_LISTED = 4;
/** Caps that name a candidate or a language can be as many as the texts. */
const MOST_CAP_WARNINGS = 8;

/** As much of an answer as a sentence tells. */
export type Told = Pick<Answer, 'author' | 'probability' | 'verdict'> & {
  readonly text: { readonly name: string };
};

export function sentenceOf({ text, author, probability, verdict }: Told): string {
  return UNANSWERED[verdict]
    ? `For ${text.name}, ${UNANSWERED[verdict]}.`
    : `The evidence gives ${text.name} to ${author}: it is ${verdict}, with a probability of ${shown(probability, 'probability')}.`;
}

/** @param candidates What they are: "authors" or "classes". */
export function headlineOf(answers: readonly Told[], candidates: string): string {
  if (answers.length === 1) return sentenceOf(answers[0]);
  const named = groupBy(
    answers.filter(({ verdict }) => !UNANSWERED[verdict]),
    ({ author }) => author,
  );
  const shares = [...named]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([name, own]) => `${own.length} to ${name}`);
  const rest = [...groupBy(answers, ({ verdict }) => UNANSWERED[verdict])].flatMap(([why, own]) =>
    why ? [`For ${counted(own.length, 'text')}, ${why}.`] : [],
  );
  const given = [...named.values()].flat().length;
  const many = `${given === answers.length ? 'all' : given.toLocaleString('en')} to ${named.size} different ${candidates}`;
  const first = `Of ${counted(answers.length, 'text')}, the evidence gives ${named.size > MOST_LISTED ? many : listed(shares, MOST_LISTED)}.`;
  return [...(named.size > 0 ? [first] : []), ...rest].join(' ');
}

export const noteOf = (caps: readonly Cap[]): string | null =>
  caps.map(({ cause }) => cause).join('; ') || null;

/** A line for each cap: the texts that it bears on, what it does to their answers, and what would lift it. */
export function capWarnings(answers: readonly Pick<Answer, 'text' | 'caps'>[]): string[] {
  const uses = answers.flatMap(({ text, caps }) => caps.map((cap) => ({ name: text.name, cap })));
  const lines = [...groupBy(uses, ({ cap }) => `${cap.cause} ${cap.advice}`).values()]
    .map((own) => ({
      ...own[0].cap,
      most: Math.max(...own.map(({ cap }) => cap.most)),
      names: listed([...new Set(own.map(({ name }) => name))]),
    }))
    .sort((a, b) => a.most - b.most)
    .map(({ most, names, cause, advice }) =>
      most === 0
        ? `No answer is given for ${names}: ${cause}. ${advice}`
        : `The probability is at most ${shown(most, 'probability')} for ${names}: ${cause}. ${advice}`,
    );
  const more = lines.length - MOST_CAP_WARNINGS;
  return more > 1
    ? [...lines.slice(0, MOST_CAP_WARNINGS), `The answers’ notes give ${more} more such limits.`]
    : lines;
}
