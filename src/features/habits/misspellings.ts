import type { Language } from '../../lang/language.ts';
import { groupBy, range } from '../../math/lists.ts';
import { endOf, type Text } from '../../text/text.ts';
import type { Choice } from './habit.ts';
import { isListed } from './spellings.ts';

/** How often a writer has each word in lower case. Names are thereby left out. */
export type Vocabulary = ReadonlyMap<string, number>;
/** The standard spelling of each recurring misspelling, and of that standard spelling itself. */
export type Misspellings = ReadonlyMap<string, string>;

const LEAST_USES = 2;
/** Shorter words differ from too many others by one letter. */
const LEAST_LETTERS = { withDictionary: 5, without: 6, toEdit: 7 };
/** Of two words that a misspelling could stand for, one must be so many times as common. */
const DOMINANCE = 5;
const VOWELS = [...'aeiou'];
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

const unaccented = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '');
const skeleton = (word: string): string => word[0] + word.slice(1).replace(/[aeiou]/g, '');

/** The words that differ by two swapped letters or a doubled one, after the first letter. Such a slip is seldom another word. */
function slipsOf(word: string): string[] {
  return range(word.length)
    .slice(1)
    .flatMap((at) => {
      const [head, letter, tail] = [word.slice(0, at), word[at], word.slice(at + 1)];
      const doubling = head + (letter === word[at - 1] ? '' : letter + letter) + tail;
      return tail ? [doubling, head + tail[0] + letter + tail.slice(1)] : doubling;
    });
}

/** The words that have one more vowel or, for a long form, one more letter or another vowel. */
function editsOf(word: string): string[] {
  const isLong = word.length >= LEAST_LETTERS.toEdit;
  return range(word.length)
    .slice(1)
    .flatMap((at) => {
      const [head, rest] = [word.slice(0, at), word.slice(at)];
      const vowels = isLong && VOWELS.includes(rest[0]) && rest.length > 1 ? ['', ...VOWELS] : [];
      const longer = (isLong ? LETTERS : VOWELS).map((own) => head + own + rest);
      return [...longer, ...vowels.map((own) => head + own + rest.slice(1))];
    });
}

/**
 * Forms that one writer uses more than once for a word that the texts also have. With a dictionary, it tells which is
 * the word. Without, the word is the far commoner form, which a writer who has the other must never use.
 */
export function misspellingsIn(
  writers: readonly Vocabulary[],
  { isWord, variation = {} }: Language,
): Misspellings {
  const totals = new Map<string, number>();
  for (const own of writers) for (const [word, uses] of own) totals.set(word, (totals.get(word) ?? 0) + uses);
  const [byLetters, byConsonants] = [unaccented, skeleton].map((key) => groupBy(totals.keys(), key));
  const usesOf = (word: string): number => totals.get(word) ?? 0;

  function standardOf(form: string): string | undefined {
    const near = [...slipsOf(form), ...(byLetters.get(form) ?? [])];
    if (isWord) near.push(...(form.length < 4 ? [] : editsOf(form)), ...(byConsonants.get(form) ?? []));
    const least = isWord ? LEAST_LETTERS.withDictionary : LEAST_LETTERS.without;
    const [best, next = ''] = [...new Set(near)]
      .filter((word) => word !== form && totals.has(word))
      .filter((word) => isWord?.(word) !== false && usesOf(word) >= (isWord ? 2 : DOMINANCE) * usesOf(form))
      .sort((a, b) => usesOf(b) - usesOf(a));
    return best?.length >= least && usesOf(best) >= DOMINANCE * usesOf(next) ? best : undefined;
  }

  const found = new Map<string, string>();
  const recurring = writers.flatMap((own) =>
    [...own].flatMap(([form, uses]) => (uses >= LEAST_USES && form.length > 2 ? { form, uses, own } : [])),
  );
  for (const [form, users] of groupBy(recurring, ({ form }) => form)) {
    const standard = isListed(form, variation) || isWord?.(form) ? undefined : standardOf(form);
    if (!standard || isListed(standard, variation)) continue;
    if (isWord || users.every(({ own }) => !own.has(standard)))
      found.set(form, standard).set(standard, standard);
  }
  return found;
}

export function choicesOfMisspellings(text: Text, misspellings: Misspellings): Choice[] {
  return text.tokens.flatMap(({ lower: { name: variant } }, index) => {
    const name = misspellings.get(variant);
    if (!name) return [];
    return {
      habit: { name, kind: 'misspelling' },
      variant,
      start: text.starts[index],
      end: endOf(text, index),
    };
  });
}
