import { wordSet, type Language } from '../lang/language.ts';
import { LANGUAGES } from '../lang/languages.ts';
import { UNDETERMINED } from './language/tags.ts';
import { perText, type Text } from './text.ts';
import { perToken, type Token } from './token.ts';

/** For each language, a function of a token that remembers its results. Call it once, at the top of a module. */
export function perLanguage<T extends object | boolean>(
  make: (language: Language) => (token: Token) => T,
): (code?: string) => (token: Token) => T {
  const made = new Map(Object.entries(LANGUAGES).map(([code, own]) => [code, perToken(make(own!))]));
  const unlisted = perToken(make({}));
  return (code = '') => made.get(code) ?? unlisted;
}

export function isAmong(list?: string): (token: Token) => boolean {
  const words = wordSet(list);
  return ({ lower }) => words.has(lower.name);
}

export const functionWordTest = perLanguage(({ functionWords }) => isAmong(functionWords));

const LISTED = Object.keys(LANGUAGES).filter((code) => LANGUAGES[code]?.functionWords);
/** Below this share of the words, the matches are taken for coincidence. To overrule an identified language takes more. */
const LEAST_SHARE = { undetermined: 0.12, identified: 0.25 };

/** The text's language if that has function words, or else the one whose list covers most of the text, and enough. */
export const nearestLanguage = perText((text): string | undefined => {
  if (LISTED.includes(text.language)) return text.language;
  const hits = LISTED.map((code) => text.tokens.filter(functionWordTest(code)).length);
  const most = Math.max(...hits);
  const least = LEAST_SHARE[text.language === UNDETERMINED ? 'undetermined' : 'identified'];
  return most > 0 && most >= least * text.wordCount ? LISTED[hits.indexOf(most)] : undefined;
});

/** The same, but never another than the language that the text is known to be in. */
export function listedLanguage(text: Text): string | undefined {
  return text.language === UNDETERMINED || LISTED.includes(text.language) ? nearestLanguage(text) : undefined;
}
