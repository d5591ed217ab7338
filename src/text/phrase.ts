import { normalise } from './normalise.ts';
import { endOf, tokenise, type Span, type Text } from './text.ts';

/** A word or phrase as it was typed, as the lower-cased tokens to look for. */
export function phraseOf(typed: string): string[] {
  return tokenise(normalise(typed)).tokens.map(({ lower }) => lower.name);
}

/** Where a phrase stands, without overlaps. Case and spacing do not matter; punctuation does. */
export function findPhrase(text: Text, phrase: readonly string[]): Span[] {
  const { tokens, starts } = text;
  const places: Span[] = [];
  for (let first = 0; phrase.length > 0 && first + phrase.length <= tokens.length; first++) {
    let matched = 0;
    while (matched < phrase.length && tokens[first + matched].lower.name === phrase[matched]) matched++;
    if (matched < phrase.length) continue;
    places.push({ start: starts[first], end: endOf(text, first + matched - 1) });
    first += matched - 1;
  }
  return places;
}
