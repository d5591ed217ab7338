import { groupBy } from '../../math/lists.ts';
import type { Span } from '../../text/text.ts';
import type { Document } from '../document.ts';
import { keptIndents, ownWords, type Exclusion } from '../reading.ts';
import { excluded } from './reasons.ts';

export const NAME = "a candidate's name";

/** A place where a text names an author. */
export interface Mention extends Exclusion {
  readonly authors: readonly string[];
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
  return words.filter(
    (word) => word.length >= LEAST_LETTERS && !/\d/.test(word) && !NO_NAME.has(word.toLowerCase()),
  );
}

const IN_WORD = /[\p{L}\p{M}\d]/u;

function isWordAt(text: string, start: number, length: number): boolean {
  return !IN_WORD.test(text.charAt(start - 1) + text.charAt(start + length));
}

/** Whether the text also has the word in lower case, other than in an address. */
function isOrdinary(word: string, text: string): boolean {
  return word !== word.toUpperCase() && new RegExp(`\\s${word}(?:[\\s,;!?]|\\.(?!\\S))`).test(text);
}

/** As a name is written: with capitals where the author's name has them, with one at the start, or in capitals. */
function spellings(word: string): string[] {
  const capital = (rest: string): string => word[0].toUpperCase() + rest;
  const forms = [capital(word.slice(1)), capital(word.slice(1).toLowerCase()), word.toUpperCase()];
  return forms.flatMap((form) => [form, form.normalize('NFD')]);
}

/**
 * Finds the authors' names in a text. A name counts when it has a capital, and a lone part of one only if the text does
 * not also use it as an ordinary word: "Young" is then taken for the start of a sentence.
 */
export function nameFinder(authors: readonly string[]): (text: string) => Mention[] {
  const parts = [...new Set(authors)].flatMap((author) =>
    nameParts(author).flatMap((word) => [...new Set(spellings(word))].map((form) => ({ form, author }))),
  );
  if (parts.length === 0) return () => [];
  const owners = groupBy(parts, ({ form }) => form);
  const pattern = new RegExp([...owners.keys()].sort((a, b) => b.length - a.length).join('|'), 'g');
  return (text) => {
    const found = [...text.matchAll(pattern)].filter(({ index, 0: form }) =>
      isWordAt(text, index, form.length),
    );
    const ordinary = new Set(
      [...new Set(found.map(([form]) => form))].filter((form) => isOrdinary(form.toLowerCase(), text)),
    );
    const leadsOn = (at: number): boolean =>
      at >= 0 && found.at(at + 1)?.index === found[at].index + found[at][0].length + 1;
    return found
      .filter(([form], at) => !ordinary.has(form) || leadsOn(at - 1) || leadsOn(at))
      .map(({ index, 0: form }) => ({
        ...excluded(index, index + form.length, NAME),
        authors: (owners.get(form) ?? []).map(({ author }) => author),
      }));
  };
}

const TITLES = 'Mr|Mrs|Ms|Miss|Dr|Prof|Professor|Sir|Dear|Hi|Hello|Regards|Thanks|Yours|Best|By';
const AFTER_OTHER_NAME = new RegExp(`[\\p{Ll},] (?!(?:${TITLES}) )\\p{Lu}\\p{Ll}+ (?:\\p{Lu}\\.? )?$`, 'u');
const BEFORE_OTHER_NAME = /^ \p{Lu}\p{Ll}/u;
const NEARBY = 30;
/** Room for an initial, or for the comma of "Smith, Ann". */
const BETWEEN_NAMES = 5;

/**
 * The authors whom a text names: by surname, or by any part of their name where it signs off. Where the author's full
 * name is known, a surname that the text joins to another name, as in "Smith Barney", is someone else's.
 */
export function authorFinder(authors: readonly string[]): (text: string) => string[] {
  const find = nameFinder(authors);
  const surnames = new Map(authors.map((author) => [author, nameParts(author).slice(-1).flatMap(spellings)]));
  // Most texts hold no surname, and a search for these alone is quicker.
  const anySurname = new RegExp([...new Set([...surnames.values()].flat())].join('|'));
  return (whole) => {
    const text = anySurname.test(whole) ? whole : whole.slice(-2 * NEARBY);
    const uses = find(text).flatMap((mention) => mention.authors.map((author) => ({ ...mention, author })));
    const isOthers = ({ start, end }: Span): boolean =>
      AFTER_OTHER_NAME.test(text.slice(Math.max(0, start - NEARBY), start)) ||
      BEFORE_OTHER_NAME.test(text.slice(end, end + NEARBY));
    return [...groupBy(uses, ({ author }) => author)]
      .filter(([author, places]) => {
        const isSurname = ({ start, end }: Span): boolean =>
          surnames.get(author)?.includes(text.slice(start, end)) ?? false;
        const isInFull = places.some(
          (place, at) =>
            at > 0 &&
            place.start - places[at - 1].end < BETWEEN_NAMES &&
            isSurname(place) !== isSurname(places[at - 1]),
        );
        const telling = places.filter((place) => isSurname(place) || place.start >= text.length - NEARBY);
        return (
          isInFull || (telling.length > 0 && (nameParts(author).length === 1 || !telling.some(isOthers)))
        );
      })
      .map(([author]) => author);
  };
}

export function candidatesOf(documents: readonly Document[]): string[] {
  return [...new Set(documents.filter(({ role }) => role === 'known').map(({ author }) => author))];
}

export function withNamesMasked(documents: readonly Document[]): Document[] {
  const find = nameFinder(candidatesOf(documents));
  return documents.map((document) => {
    const names = find(document.text);
    const { text, words, hash } = ownWords(document.text, names);
    const indents = document.indents && keptIndents(document.indents, document.text, names, text);
    return { ...document, text, words, hash, indents };
  });
}
