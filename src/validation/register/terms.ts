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

/** Whether a term means the same in every language: a mark, a number, a capital or a word length. */
export const isLanguageFree = (term: string): boolean => !/^\p{L}/u.test(term);

/** A term, with room for its counts in the text that is being read. */
interface Tally {
  readonly term: string;
  /** The numbers of the text and the passage that the counts are of. */
  text: number;
  passage: number;
  count: number;
  rate: number;
}

const tallyOf = (term: string): Tally => ({ term, text: 0, passage: 0, count: 0, rate: 0 });
const [NUMBER, QUOTES, DASHES, CAPITAL] = ['#', '"', '-', '‹X›'].map(tallyOf);
const LENGTHS = range(LONGEST_WORD + 1).map((letters) => tallyOf(`‹${letters}›`));
const MOST_NAMED = 200_000;
const named = new Map<string, Tally>();
const STEPS = range(4 * PASSAGE_WORDS).map((before) => Math.sqrt(before + 1) - Math.sqrt(before));
let [texts, passages] = [0, 0];

/** An editor or a keyboard chooses among quotation marks and among dashes, so each count as one. */
function talliesFor({ kind, lower: { name }, letters, casing }: Token): Tally[] {
  if (kind === 'number' || name === '#') return [NUMBER];
  if (kind !== 'word' && QUOTE.test(name)) return [QUOTES];
  if (kind !== 'word' && DASH.test(name)) return [DASHES];
  const own = named.get(name) ?? named.set(name, tallyOf(name)).get(name)!;
  return kind === 'word' ? [own, LENGTHS[Math.min(letters, LONGEST_WORD)], ...(casing === 'lower' ? [] : [CAPITAL])] : [own];
}
let talliesOf = perToken(talliesFor);

/** The mean over a text's passages of the root of each term's count. */
export function termRatesOf({ tokens, wordCount: words }: Text): TermRates {
  if (named.size > MOST_NAMED) {
    named.clear();
    talliesOf = perToken(talliesFor);
  }
  const length = words / Math.max(1, Math.round(words / PASSAGE_WORDS));
  const [text, scale] = [++texts, PASSAGE_WORDS / Math.max(words, 1)];
  const met: Tally[] = [];
  let [seen, end, passage] = [0, length, ++passages];
  for (const token of tokens) {
    if (token.kind === 'word' && ++seen > end + 0.5) {
      passage = ++passages;
      end += length;
    }
    for (const own of talliesOf(token)) {
      if (own.text !== text) {
        own.text = text;
        own.rate = 0;
        met.push(own);
      }
      const before = own.passage === passage ? own.count : 0;
      own.passage = passage;
      own.count = before + 1;
      own.rate += (before < STEPS.length ? STEPS[before] : Math.sqrt(before + 1) - Math.sqrt(before)) * scale;
    }
  }
  const rates = new Map<string, number>();
  for (const { term, rate } of met) rates.set(term, rate);
  return { rates, words };
}
