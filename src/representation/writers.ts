import { compareContents, contentKey, type Document, type Prose } from '../corpus/document.ts';
import { groupBy } from '../math/lists.ts';
import { seeded, shuffled } from '../math/random.ts';
import { sum } from '../math/statistics.ts';
import { sliceWords, wordStarts } from '../text/samples.ts';

/** Stretches of texts that are analysed as one. */
export type Excerpts = readonly string[];

export interface Writer<Text extends Prose = Prose> {
  readonly name: string;
  readonly texts: readonly Text[];
  readonly words: number;
}

export type Author = Writer<Document>;

export const wordsIn = (texts: readonly Prose[]): number => sum(texts.map(({ words }) => words));

/** Each text once, in an order that follows from the seed and the contents, and not from names. */
export function drawn<Text extends Prose>(texts: readonly Text[], seed: number): Text[] {
  const distinct = [...groupBy(texts.toSorted(compareContents), contentKey).values()].map(([first]) => first);
  return shuffled(distinct, seeded(seed));
}

export function writerOf<Text extends Prose>(
  name: string,
  texts: readonly Text[],
  seed: number,
): Writer<Text> {
  const own = drawn(texts, seed);
  return { name, texts: own, words: wordsIn(own) };
}

/** A stretch of consecutive texts, counted in words. */
export function stretch(texts: readonly Prose[], from: number, length: number): Excerpts {
  let passed = 0;
  return texts.flatMap(({ text, words }) => {
    const [first, last] = [Math.max(0, from - passed), Math.min(words, from + length - passed)];
    passed += words;
    if (first >= last) return [];
    return last - first === words ? text : sliceWords(text, wordStarts(text), first, last);
  });
}
