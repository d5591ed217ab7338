import { memoised } from '../src/core/memoised.ts';
import type { Random } from '../src/math/random.ts';
import { mean, sum } from '../src/math/statistics.ts';
import { some, type Writer } from './populations.ts';

// Texts that share a subject and no writer: found among a population's, or made by putting words in.

/** Shorter words are mostly grammar, or a writer's own abbreviations. */
const LONG_WORD = /\p{L}{5,}/gu;
const COUNTED_TEXTS = 7;
const NEAR = { writers: 3, texts: 2 };
const PLANTED_WORDS = 30;
/** Of a text's rare long words, the share that gives way to the subject's. */
const PLANTED_SHARES = [0.15, 0.3, 0.5];

/** For a word in small letters, the share of some writers who use it, as if there were one more who did. */
export type Vocabulary = (word: string) => number;

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(LONG_WORD));

export function vocabularyOf(writers: readonly Pick<Writer, 'known'>[]): Vocabulary {
  const users = new Map<string, number>();
  for (const { known } of writers)
    for (const word of wordsOf(known.slice(0, COUNTED_TEXTS).join(' ')))
      users.set(word, (users.get(word) ?? 0) + 1);
  return (word) => ((users.get(word) ?? 0) + 1) / (writers.length + 1);
}

function highest<T>(items: readonly T[], valueOf: (item: T) => number): T[] {
  const values = new Map(items.map((item) => [item, valueOf(item)]));
  return items.toSorted((a, b) => values.get(b)! - values.get(a)!);
}

/** The later texts that share most rare words with a sample, and the writers who are not among the nearest third. */
export function bySubject(
  writers: readonly Writer[],
  sample: string,
  vocabulary: Vocabulary,
): { near: string[]; far: Writer[] } {
  const wanted = wordsOf(sample);
  const weightOf = (word: string): number => Math.log(vocabulary(word)) ** 2;
  const similarity = memoised((text: string) => {
    const words = [...wordsOf(text)];
    const shared = words.filter((word) => wanted.has(word));
    return sum(shared.map(weightOf)) / Math.sqrt(sum(words.map(weightOf)) || 1);
  });
  const nearestOf = ({ later }: Writer): string[] => highest(later, similarity).slice(0, NEAR.texts);
  const ranked = highest(writers, (own) => mean(nearestOf(own).map(similarity)));
  return {
    near: ranked.slice(0, Math.min(NEAR.writers, Math.ceil(writers.length / 10))).flatMap(nearestOf),
    far: ranked.slice(Math.ceil(writers.length / 3)),
  };
}

/** Puts rare words of `source` in the place of a text's own, a few of them often and the rest seldom. */
export function planter(
  source: readonly string[],
  vocabulary: Vocabulary,
  random: Random,
): (text: string) => string {
  const isRare = (word: string): boolean => vocabulary(word.toLowerCase()) <= 0.4;
  const words = some(
    [...wordsOf(source.slice(0, COUNTED_TEXTS).join(' '))].filter(isRare),
    PLANTED_WORDS,
    random,
  );
  const [share] = some(PLANTED_SHARES, 1, random);
  return (text) =>
    text.replace(LONG_WORD, (word) => {
      if (!isRare(word) || random() >= share) return word;
      const planted = words[Math.floor(words.length * random() ** 2)];
      return /^\p{Lu}/u.test(word) ? planted[0].toUpperCase() + planted.slice(1) : planted;
    });
}
