import { countSequences } from '../../../features/counter.ts';
import type { Counts } from '../../../features/counts.ts';
import { pickKeys, unite, type KeyIndex } from '../../../features/keys.ts';
import { range } from '../../../math/lists.ts';
import { spellingOf } from '../../../text/maskable.ts';
import { tokenise } from '../../../text/text.ts';
import type { Token } from '../../../text/token.ts';
import { sampleOf } from '../../register/register.ts';
import { termRatesOf, type TermRates } from '../../register/terms.ts';

/** What some texts are made of, unmasked. */
export interface Profile {
  /** For each view, its terms, with a row for each passage. */
  readonly views: readonly Counts[];
  /** How many passages may be measured together. One text keeps to its subject for longer than an author does. */
  readonly span: number;
  /** What the model of registers reads. */
  readonly terms: TermRates;
  readonly isEnglish: boolean;
}

/** For each term, the mean over some passages of the root of its relative frequency. */
export interface Rates {
  readonly keys: Int32Array;
  readonly rates: Float64Array;
}

/** Passages are of one length, so that a rate owes nothing to the length of the text. */
const PASSAGE_TOKENS = 60;
const MOST_TOKENS = 32 * PASSAGE_TOKENS;
/** So much is taken of each text, unless there are too few to fill the profile. */
const TEXT_TOKENS = 400;
/** Few texts have tokens as long as this on average. */
const TOKEN_CHARACTERS = 8;
const LONG_WORD = 5;

const termsOf = (tokens: readonly Token[]): Int32Array =>
  Int32Array.from(tokens, (token) => (token.kind === 'number' ? 0 : spellingOf(token)));

/** From the openings of the texts, in their order. */
export function profileOf(texts: readonly { text: string; language: string }[]): Profile {
  const share = Math.max(TEXT_TOKENS, Math.ceil(MOST_TOKENS / texts.length));
  const tokens: Token[] = [];
  for (const { text, language } of texts) {
    const wanted = Math.min(share, MOST_TOKENS - tokens.length);
    if (wanted === 0) break;
    const opening = tokenise({ text: text.slice(0, TOKEN_CHARACTERS * share), language });
    tokens.push(...opening.tokens.slice(0, wanted));
  }
  const count = Math.max(1, Math.round(tokens.length / PASSAGE_TOKENS));
  const passages = range(count).map((at) =>
    tokens.slice((at * tokens.length) / count, ((at + 1) * tokens.length) / count),
  );
  const terms = passages.map(termsOf);
  const longWords = passages.map((own) => termsOf(own.filter(({ letters }) => letters >= LONG_WORD)));
  const sample = tokenise(sampleOf(texts));
  return {
    views: [countSequences(terms, 1), countSequences(terms, 2), countSequences(longWords, 1)],
    span: Math.min(count, Math.ceil((texts.length * TEXT_TOKENS) / PASSAGE_TOKENS)),
    terms: termRatesOf(sample),
    isEnglish: sample.language === 'en',
  };
}

export const passagesIn = ({ views }: Profile): number => views[0].table.rows;

export function ratesOf({ keys, table, sizes }: Counts, from = 0, length = table.rows): Rates {
  const { offsets, indices, values } = table;
  const rates = new Float64Array(table.columns);
  const used: number[] = [];
  for (let row = from; row < from + length; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      if (rates[indices[entry]] === 0) used.push(indices[entry]);
      rates[indices[entry]] += Math.sqrt(values[entry] / sizes[row]) / length;
    }
  }
  return { keys: pickKeys(keys, used), rates: new Float64Array(used.map((column) => rates[column])) };
}

/** Common columns for some authors' terms: where each author's went, and how many authors use each. */
export function columnsOf(authors: readonly Rates[]): {
  index: KeyIndex;
  columns: Int32Array[];
  users: Int32Array;
} {
  const { index, positions } = unite(authors.map(({ keys }) => keys));
  const users = new Int32Array(index.keys.length / 2);
  for (const own of positions) for (const column of own) users[column]++;
  return { index, columns: positions, users };
}
