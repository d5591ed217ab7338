import { UNDETERMINED, baseOf } from './language/tags.ts';
import { scan } from './scanner.ts';
import { tokenAt, type Token } from './token.ts';

/** A stretch of a text, in UTF-16 units; the end is not included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A normalised text and its tokens. `starts[i]` is where `tokens[i]` begins. */
export interface Text {
  readonly value: string;
  readonly tokens: readonly Token[];
  readonly starts: readonly number[];
  readonly wordCount: number;
  /** Without region or script. */
  readonly language: string;
}

/** A normalised text with its language, such as a document. That of a bare string is undetermined. */
export type Writing = string | { readonly text: string; readonly language: string };

export function tokenise(writing: Writing): Text {
  const [value, language] =
    typeof writing === 'string' ? [writing, UNDETERMINED] : [writing.text, baseOf(writing.language)];
  const tokens: Token[] = [];
  const starts: number[] = [];
  let wordCount = 0;
  scan(
    value,
    (kind, start, end) => {
      tokens.push(tokenAt(kind, value, start, end));
      starts.push(start);
      if (kind === 'word') wordCount++;
    },
    language,
  );
  return { value, tokens, starts, wordCount, language };
}

export function endOf(text: Text, index: number): number {
  return text.starts[index] + text.tokens[index].form.length;
}

export function isSpacedBefore(text: Text, index: number): boolean {
  return index === 0 || index >= text.tokens.length || endOf(text, index - 1) < text.starts[index];
}

/** The lower-cased words, in order. */
export function wordsOf(text: Text): string[] {
  return text.tokens.filter((token) => token.kind === 'word').map((token) => token.lower.name);
}

/** Makes a function of a text remember its result, since several features need the same. */
export function perText<T>(compute: (text: Text) => T): (text: Text) => T {
  const results = new WeakMap<Text, T>();
  return (text) => (results.has(text) ? results : results.set(text, compute(text))).get(text) as T;
}
