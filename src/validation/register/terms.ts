import { range } from '../../math/lists.ts';
import type { Text } from '../../text/text.ts';
import { perToken, type Token } from '../../text/token.ts';

/** How often a text uses each word, mark and word length, in the order of their first use. */
export interface TermRates {
  readonly terms: readonly string[];
  readonly rates: readonly number[];
  readonly words: number;
}

/** Counts are damped within passages of one length, so that a rate owes nothing to the length of the text. */
const PASSAGE_WORDS = 60;
const LONGEST_WORD = 12;
const QUOTE = /^['"‘’‚“”„«»‹›`´]+$/;
const DASH = /^[-–—―]+$/;

/** Whether a term means the same in every language: a mark, a number, a capital or a word length. */
export const isLanguageFree = (term: string): boolean => !/^\p{L}/u.test(term);

/** The first terms are the word lengths, each under its own number. */
const FIXED = [...range(LONGEST_WORD + 1).map((letters) => `‹${letters}›`), '‹X›', '#', '"', '-'];
const [CAPITAL, NUMBER, QUOTES, DASHES] = range(4).map((at) => LONGEST_WORD + 1 + at);
const MOST_TERMS = 200_000;
const STEPS = range(4 * PASSAGE_WORDS).map((before) => Math.sqrt(before + 1) - Math.sqrt(before));

let names = [...FIXED];
const numbers = new Map<string, number>();
/** For each term: the last passage that had it, its count there, and its rate so far in that passage's text. */
let tallies = new Float64Array(3 * 1024);
let passage = 0;

/** An editor or a keyboard chooses among quotation marks and among dashes, so each count as one. */
function numberOf({ kind, lower: { name } }: Token): number {
  if (kind === 'number' || name === '#') return NUMBER;
  if (kind !== 'word' && QUOTE.test(name)) return QUOTES;
  if (kind !== 'word' && DASH.test(name)) return DASHES;
  if (!numbers.has(name)) numbers.set(name, names.push(name) - 1);
  if (3 * names.length > tallies.length) {
    const old = tallies;
    (tallies = new Float64Array(2 * old.length)).set(old);
  }
  return numbers.get(name)!;
}
let termOf = perToken(numberOf);

/** The mean over a text's passages of the root of each term's count. */
export function termRatesOf({ tokens, wordCount: words }: Text): TermRates {
  if (names.length > MOST_TERMS) {
    names = [...FIXED];
    numbers.clear();
    termOf = perToken(numberOf);
  }
  const length = words / Math.max(1, Math.round(words / PASSAGE_WORDS));
  const [first, scale] = [++passage, PASSAGE_WORDS / Math.max(words, 1)];
  const met: number[] = [];
  function add(term: number): void {
    const at = 3 * term;
    if (tallies[at] < first) {
      tallies[at + 2] = 0;
      met.push(term);
    }
    const before = tallies[at] === passage ? tallies[at + 1] | 0 : 0;
    tallies[at] = passage;
    tallies[at + 1] = before + 1;
    tallies[at + 2] +=
      (before < STEPS.length ? STEPS[before] : Math.sqrt(before + 1) - Math.sqrt(before)) * scale;
  }
  for (let at = 0, seen = 0, end = length; at < tokens.length; at++) {
    const token = tokens[at];
    const isWord = token.kind === 'word';
    if (isWord && ++seen > end + 0.5) {
      passage++;
      end += length;
    }
    add(termOf(token));
    if (!isWord) continue;
    add(Math.min(token.letters, LONGEST_WORD));
    if (token.casing !== 'lower') add(CAPITAL);
  }
  return { terms: met.map((term) => names[term]), rates: met.map((term) => tallies[3 * term + 2]), words };
}
