import { range } from '../../math/lists.ts';
import type { Text } from '../../text/text.ts';
import { perToken, type Token } from '../../text/token.ts';

/** How often a text uses each word, mark and word length. */
export interface TermRates {
  readonly rates: ReadonlyMap<string, number>;
  readonly words: number;
}

/** Counts are damped within passages of one length, so that a rate owes nothing to the length of the text. */
const PASSAGE_WORDS = 60;
const LONGEST_WORD = 12;
const QUOTE = /^['"‘’‚“”„«»‹›`´]+$/;
const DASH = /^[-–—―]+$/;
const LENGTHS = range(LONGEST_WORD + 1).map((letters) => `‹${letters}›`);

/** Whether a term means the same in every language: a mark, a number, a capital or a word length. */
export const isLanguageFree = (term: string): boolean => !/^\p{L}/u.test(term);

/** An editor or a keyboard chooses among quotation marks and among dashes, so each count as one. */
const termsOf = perToken(({ kind, lower: { name }, letters, casing }: Token): string[] => {
  if (kind === 'number') return ['#'];
  if (kind !== 'word') return [QUOTE.test(name) ? '"' : DASH.test(name) ? '-' : name];
  return [name, LENGTHS[Math.min(letters, LONGEST_WORD)], ...(casing === 'lower' ? [] : ['‹X›'])];
});

/** The mean over a text's passages of the root of each term's count. */
export function termRatesOf({ tokens, wordCount: words }: Text): TermRates {
  const length = words / Math.max(1, Math.round(words / PASSAGE_WORDS));
  const [rates, counts] = [new Map<string, number>(), new Map<string, number>()];
  let [seen, end] = [0, length];
  for (const token of tokens) {
    if (token.kind === 'word' && ++seen > end + 0.5) {
      counts.clear();
      end += length;
    }
    for (const term of termsOf(token)) {
      const before = counts.get(term) ?? 0;
      const gain = (Math.sqrt(before + 1) - Math.sqrt(before)) * (PASSAGE_WORDS / Math.max(words, 1));
      counts.set(term, before + 1);
      rates.set(term, (rates.get(term) ?? 0) + gain);
    }
  }
  return { rates, words };
}
