import { LISTS } from './function-word-lists.ts';
import { UNDETERMINED } from './language/tags.ts';
import type { Text } from './text.ts';
import { perToken, type Token } from './token.ts';

const LANGUAGES = Object.keys(LISTS);
const WORDS = LANGUAGES.map((language) => new Set(LISTS[language].split(/\s+/)));
/** One bit for each language in which the token is a function word. */
const membership = perToken((token) =>
  WORDS.reduce((bits, words, bit) => (words.has(token.lower.name) ? bits | (1 << bit) : bits), 0),
);
/** Below this share of the words, the matches are taken for coincidence. */
const LEAST_SHARE = 0.12;

/** The text's language, if it has a list. Where that is undetermined, the one whose list covers most of the text, and enough. */
export function listedLanguage(text: Text): string | undefined {
  if (text.language !== UNDETERMINED) return LANGUAGES.find((language) => language === text.language);
  const hits = new Int32Array(LANGUAGES.length);
  for (const token of text.tokens) {
    for (let bits = membership(token); bits; bits &= bits - 1) hits[31 - Math.clz32(bits & -bits)]++;
  }
  const most = Math.max(...hits);
  return most > 0 && most >= LEAST_SHARE * text.wordCount ? LANGUAGES[hits.indexOf(most)] : undefined;
}

/** A test for the function words of one language or, without one, of every language that has a list. */
export function functionWordTest(language?: string): (token: Token) => boolean {
  const bits = language === undefined ? -1 : 1 << LANGUAGES.indexOf(language);
  return (token) => (membership(token) & bits) !== 0;
}
