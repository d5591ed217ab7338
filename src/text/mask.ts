import { isAmong, perLanguage } from './function-words.ts';
import { term, type Term } from './term.ts';

/** The commonest words of any language are short (Zipf), which stands in where there is no list. */
const LONGEST_KEPT = 2;
const NUMBER = term('#');

/**
 * A token with its topic hidden: a content word becomes `x`, or `X` if it has a capital, and a number `#`.
 * The rule is fixed, not learned, so a text can be masked once and used in any fold.
 */
export const maskerFor = perLanguage(({ functionWords }) => {
  const isFunctionWord = isAmong(functionWords);
  return (token): Term => {
    if (token.kind === 'number') return NUMBER;
    if (token.kind !== 'word' || token.letters <= LONGEST_KEPT || isFunctionWord(token)) return token.lower;
    return term(token.casing === 'lower' ? '‹x›' : '‹X›');
  };
});
