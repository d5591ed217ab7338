import { counted, listed } from '../core/wording.ts';
import { contentKey, type Document } from '../corpus/document.ts';
import { groupBy } from '../math/lists.ts';
import { quantile, sum } from '../math/statistics.ts';
import { cutEvenly } from '../text/samples.ts';
import { countWords } from '../text/scanner.ts';
import { sampleCounter, type Cutting } from './cutting.ts';

/** A row to learn from: a known text, or a sample cut from one. */
export interface Item {
  /** Its place among the known texts. */
  readonly document: number;
  readonly text: string;
  readonly language: string;
  readonly words: number;
  readonly author: number;
  readonly group: number;
}

export interface Items {
  readonly authors: readonly string[];
  /** Of each author. */
  readonly amounts: readonly Amount[];
  readonly items: readonly Item[];
  readonly poolSize: number;
  readonly warnings: readonly string[];
}

/** More texts than this, if most have under {@link TINY_WORDS} words, are pooled. */
const MANY_TEXTS = 1000;
const TINY_WORDS = 30;

function poolSizeOf(items: readonly Item[], mostRows = Infinity): number {
  const median = quantile(
    items.map(({ words }) => words),
    0.5,
  );
  const forLength =
    items.length > MANY_TEXTS && median < TINY_WORDS ? Math.ceil(TINY_WORDS / Math.max(median, 1)) : 1;
  return Math.max(forLength, Math.ceil(items.length / mostRows));
}

/** @param known From {@link knownTexts}. */
export function itemsOf(
  known: readonly Document[],
  {
    longestRow,
    mostRows,
    cutting,
    keepsLengths,
  }: { keepsLengths?: boolean; longestRow?: number; mostRows?: number; cutting?: Cutting },
): Items {
  const byAuthor = groupBy(known, ({ author }) => author);
  const lengths = [...byAuthor.values()].map((own) => ({
    words: own.map(({ words }) => words),
    distinct: new Set(own.map(contentKey)).size,
  }));
  const sampleCount = sampleCounter(lengths, longestRow, cutting, keepsLengths);
  const authors = [...byAuthor.keys()];
  const numbers = new Map(authors.map((author, number) => [author, number]));
  const groups = new Map<string, number>();
  const groupOf = (key: string): number => groups.get(key) ?? groups.set(key, groups.size).size - 1;
  const items = known.flatMap((own, document) => {
    const { text, language, words, author } = own;
    const key = contentKey(own);
    const place = numbers.get(author) as number;
    const count = sampleCount(words, lengths[place]);
    return (count === 1 ? [text] : cutEvenly(text, count)).map((sample, number) => ({
      document,
      text: sample,
      language,
      words: count === 1 ? words : countWords(sample),
      author: place,
      // An author's only text has to be parted, or nothing of theirs could be held out.
      group: groupOf(lengths[place].distinct === 1 ? `${key} ${number}` : key),
    }));
  });
  const poolSize = poolSizeOf(items, mostRows);
  const lone = authors.filter((_, place) => lengths[place].distinct === 1);
  const warnings = [
    lone.length > 0 &&
      `There is only one known text for ${listed(lone)}, so samples were cut from it. They share its topic, ` +
        'so the validated accuracy flatters, and the probabilities allow for that. Add more texts if you can.',
    poolSize > 1 &&
      `The ${counted(known.length, 'known text')} were pooled by author, about ${poolSize} at a time, since they are so many or so short. Nothing need be done about it.`,
  ];
  const amounts = lengths.map(({ words, distinct }) => ({ texts: distinct, words: sum(words) }));
  return { authors, amounts, items, poolSize, warnings: warnings.filter((warning) => warning !== false) };
}

/** What is known of one candidate. */
export interface Amount {
  /** How many of their known texts are no copies of each other. */
  readonly texts: number;
  readonly words: number;
}
