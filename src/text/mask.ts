import { isAmong, perLanguage } from './function-words.ts';
import { term, type Term } from './term.ts';
import type { Token } from './token.ts';

/** What a masked token becomes. The first class is that of the tokens that are kept. */
export const CLASSES = ['', 'number', 'name', 'noun', 'verb', 'adjective', 'word', 'Word'];
export const [KEPT, NUMBER, NAME, NOUN, VERB, ADJECTIVE, WORD, CAPITALISED] = CLASSES.keys();
const BY_TAG: Partial<Record<string, number>> = { PROPN: NAME, NOUN, VERB, ADJ: ADJECTIVE };
const TOPIC_FREE_TAGS = new Set(['ADV', 'INTJ', 'AUX', 'ADP', 'PRON', 'DET', 'SCONJ', 'CCONJ']);
/** The commonest words of any language are short (Zipf), which stands in where there is no list. */
const LONGEST_KEPT = 2;
const SIGNS: Partial<Record<number, Term>> = {
  [NUMBER]: term('#'),
  [WORD]: term('‹x›'),
  [CAPITALISED]: term('‹X›'),
};

/** The rule of all masking: numbers and content words are hidden, by their part of speech if they have a tag. */
export function maskClass(token: Token, isGrammar: boolean, tag = ''): number {
  if (token.kind === 'number') return NUMBER;
  if (token.kind !== 'word' || isGrammar || TOPIC_FREE_TAGS.has(tag)) return KEPT;
  return BY_TAG[tag] ?? (token.casing === 'lower' ? WORD : CAPITALISED);
}

/**
 * A token with its topic hidden: a content word becomes `x`, or `X` if it has a capital, and a number `#`.
 * The rule is fixed, not learned, so a text can be masked once and used in any fold.
 */
export const maskerFor = perLanguage(({ functionWords }) => {
  const isFunctionWord = isAmong(functionWords);
  return (token): Term =>
    SIGNS[maskClass(token, token.letters <= LONGEST_KEPT || isFunctionWord(token))] ?? token.lower;
});
