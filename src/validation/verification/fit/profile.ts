import { range } from '../../../math/lists.ts';
import { gramsOf, keysIn, placeOf, type Grams } from '../../../methods/verification/grams.ts';
import { spellingOf } from '../../../methods/verification/masking.ts';
import { tokenise } from '../../../text/text.ts';
import type { Token } from '../../../text/token.ts';
import { sampleOf } from '../../register/register.ts';
import { termRatesOf, type TermRates } from '../../register/terms.ts';

/** What some texts are made of, unmasked. */
export interface Profile {
  /** For each view, its terms in each passage. */
  readonly views: readonly (readonly Grams[])[];
  /** How many passages may be measured together. One text keeps to its subject for longer than an author does. */
  readonly span: number;
  /** What the model of registers reads. */
  readonly terms: TermRates;
  readonly isEnglish: boolean;
}

/** For each term, the mean over some passages of the root of its relative frequency. */
export interface Rates {
  readonly terms: Grams;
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

/** Words and marks, pairs of them, and long words. */
const VIEWS: readonly ((tokens: readonly Token[]) => Grams)[] = [
  (tokens) => gramsOf(termsOf(tokens), 1),
  (tokens) => gramsOf(termsOf(tokens), 2),
  (tokens) => gramsOf(termsOf(tokens.filter(({ letters }) => letters >= LONG_WORD)), 1),
];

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
  const sample = tokenise(sampleOf(texts));
  return {
    views: VIEWS.map((view) => passages.map(view)),
    span: Math.min(count, Math.ceil((texts.length * TEXT_TOKENS) / PASSAGE_TOKENS)),
    terms: termRatesOf(sample),
    isEnglish: sample.language === 'en',
  };
}

export const passagesIn = ({ views }: Profile): number => views[0].length;

export function ratesOf(passages: readonly Grams[]): Rates {
  const terms = keysIn(passages);
  const rates = new Float64Array(terms.keys.length);
  for (const { keys, counts, total } of passages)
    for (let at = 0; at < keys.length; at++)
      rates[placeOf(terms, keys[at])] += Math.sqrt(counts[at] / total) / passages.length;
  return { terms, rates };
}
