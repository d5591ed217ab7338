import type { Document } from '../document.ts';
import { ownWords, type Exclusion } from '../reading.ts';
import { excluded } from './reasons.ts';

export const NAME = "a candidate's name";

/** A place where a text names an author. */
export interface Mention extends Exclusion {
  readonly authors: readonly string[];
  /** True for a first name alone, which many people share. */
  readonly isFirstName: boolean;
}

/** Words that stand in labels, titles and joint bylines, and name nobody. */
const NO_NAME = new Set(
  `the and with von van der den del mrs miss sir author writer sender user candidate suspect speaker known unknown unnamed
   one two three four five six seven eight nine ten text texts`.split(/\s+/),
);
const LEAST_LETTERS = 3;

/** `AaronPressman`, `ABronte`, `Austen, Jane` and `jane.austen@example.org`, as words with the surname last. */
function nameParts(author: string): string[] {
  const [surname, ...rest] = author.replace(/@.*/, '').split(',');
  const words =
    `${rest.join(' ')} ${surname}`
      .replace(/(?<=\p{Ll})(?<!\bMa?c)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
      .match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return words
    .map((word) => word.toLowerCase())
    .filter((word) => word.length >= LEAST_LETTERS && !/\d/.test(word) && !NO_NAME.has(word));
}

const isWordAt = (text: string, start: number, end: number): boolean =>
  !/[\p{L}\p{M}\d]/u.test(text.charAt(start - 1) + text.charAt(end));

/**
 * Finds the authors' names in a text. A name counts when it has a capital, and a part of one only if the text does not
 * also use it as an ordinary word: "Young" is then taken for the start of a sentence.
 */
export function nameFinder(authors: readonly string[]): (text: string) => Mention[] {
  const owners = new Map<string, { authors: string[]; isFirstName: boolean }>();
  for (const author of new Set(authors)) {
    for (const [at, part, parts] of nameParts(author).map(
      (word, index, all) => [index, word, all] as const,
    )) {
      const owner = owners.get(part) ?? { authors: [], isFirstName: true };
      owner.authors.push(author);
      owners.set(part, { ...owner, isFirstName: owner.isFirstName && at < parts.length - 1 });
    }
  }
  if (owners.size === 0) return () => [];
  const pattern = /\p{Lu}[\p{L}\p{M}]{2,}|\p{Lo}[\p{Lo}\p{M}]{2,}/gu;
  return (text) => {
    const found = [...text.matchAll(pattern)].flatMap(({ index, 0: word }) => {
      const owner = owners.get(word.normalize('NFC').toLowerCase());
      return owner && isWordAt(text, index, index + word.length)
        ? [{ ...excluded(index, index + word.length, NAME), ...owner, word }]
        : [];
    });
    const ordinary = new Map<string, boolean>();
    const isOrdinary = (word: string): boolean => {
      const lower = word.toLowerCase();
      if (!ordinary.has(lower))
        ordinary.set(
          lower,
          lower !== word &&
            [...text.matchAll(new RegExp(`(?<=\\s)${lower}(?=[\\s,;!?]|\\.(?!\\S))`, 'g'))].length > 0,
        );
      return ordinary.get(lower) === true;
    };
    const isPaired = (at: number): boolean =>
      [at - 1, at].some(
        (left) => left >= 0 && left + 1 < found.length && found[left + 1].start - found[left].end <= 2,
      );
    return found.filter(({ word }, at) => isPaired(at) || !isOrdinary(word));
  };
}

/** The exclusions that mask the authors' names. */
export function nameExclusions(original: string, authors: readonly string[]): Exclusion[] {
  return nameFinder(authors)(original).map(({ start, end }) => excluded(start, end, NAME));
}

export function candidatesOf(documents: readonly Document[]): string[] {
  return [...new Set(documents.filter(({ role }) => role === 'known').map(({ author }) => author))];
}

export function withNamesMasked(documents: readonly Document[]): Document[] {
  const find = nameFinder(candidatesOf(documents));
  return documents.map((document) => {
    const { text, words, hash } = ownWords(document.text, find(document.text));
    return { ...document, text, words, hash };
  });
}
