import type { Variable } from '../../lang/language.ts';
import type { Span } from '../../text/text.ts';

/** One thing that can be written in several ways. Its name is unique. */
export interface Habit {
  readonly name: string;
  readonly kind:
    Variable['kind'] | 'contraction' | 'apostrophe' | 'misspelling' | 'emoticon' | 'the analyst’s';
  /** Habits that count the same places together with others, as all apostrophes do that of "don't". */
  readonly broader?: readonly string[];
}

/** A place where a writer had the chance to choose, and the variant that they chose. */
export interface Choice extends Span {
  readonly habit: Habit;
  readonly variant: string;
}

export const WORD_START = String.raw`(?<![\p{L}\p{N}\p{M}])`;
export const WORD_END = String.raw`(?![\p{L}\p{N}\p{M}]|'\p{L})`;

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Matches any of these, and the longest where several would. */
export const anyOf = (texts: readonly string[], source = literally): string =>
  `(?:${texts
    .toSorted((a, b) => b.length - a.length)
    .map(source)
    .join('|')})`;

/** The sets of a language's list. */
export const setsOf = (list = ''): string[][] =>
  list
    .split(';')
    .filter((set) => set.trim())
    .map((set) => set.split(',').map((member) => member.trim()));

export function choicesMatching(
  text: string,
  pattern: RegExp,
  habit: Habit,
  variantOf: (match: string) => string,
): Choice[] {
  const choices: Choice[] = [];
  // matchAll would compile a copy of the pattern for each text.
  for (let match = ((pattern.lastIndex = 0), pattern.exec(text)); match; match = pattern.exec(text))
    choices.push({ habit, variant: variantOf(match[0]), start: match.index, end: pattern.lastIndex });
  return choices;
}

export const choicesOfVariables = (text: string, variables: readonly Variable[]): Choice[] =>
  variables.flatMap(({ name, kind, variants }) =>
    Object.entries(variants).flatMap(([variant, pattern]) =>
      choicesMatching(text, pattern, { name, kind }, () => variant),
    ),
  );
