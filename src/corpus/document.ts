import { hash as digest } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { compareStrings } from '../math/lists.ts';
import { languageOf } from '../text/language/identify.ts';
import { normalise } from '../text/normalise.ts';
import { countWords } from '../text/scanner.ts';
import type { Indents } from './indents.ts';
import { wrappingOf } from './wrapping.ts';

export type Role = 'known' | 'questioned' | 'reference';
export type Metadata = Readonly<Record<string, string>>;

/** A text as it is analysed. */
export interface Prose {
  /** Normalised, and without its exclusions. */
  readonly text: string;
  readonly words: number;
  /** The SHA-256 of `text`. */
  readonly hash: string;
  /** A BCP 47 tag, as identified or as the user corrected it; `und` if undetermined. */
  readonly language: string;
  /** Whether the lines were broken at a fixed width, where there are enough to tell. `text` no longer shows it. */
  readonly isWrapped?: boolean;
  /** Places in `text`, which only Changes of hand reads. */
  readonly indents?: Indents;
}

/** What a study works on. */
export interface Document extends Prose {
  /** Unique among the documents of one study. */
  readonly id: string;
  /** The path inside the folder that was given, with the part where a file holds several texts. */
  readonly name: string;
  readonly role: Role;
  /** Empty if not known. That of a questioned text is the right answer, which only an evaluation may read. */
  readonly author: string;
  readonly metadata: Metadata;
}

/** The author of a questioned text that no candidate wrote. */
export const OUTSIDER = '<UNK>';

/** A message from a chat or a mailbox says who sent it and when. Any other author of a questioned text is its answer. */
export const hasSender = ({ author, metadata }: Document): boolean =>
  author !== '' && Boolean(metadata.date || metadata.stamp);

const sha256 = (text: string): string => digest('sha256', text);

export function proseOf(raw: string): Prose {
  const text = normalise(raw);
  const isWrapped = wrappingOf(raw);
  const hash = sha256(text);
  const words = countWords(text);
  const language = languageOf(text);
  return isWrapped === undefined
    ? { text, words, hash, language }
    : { text, words, hash, language, isWrapped };
}

/** Names all that the features depend on, for what is remembered between jobs. */
export const readingKey = ({ hash, language }: Prose): string => `${hash} ${language}`;

/** More than a case holds, so that the keys of its texts are worked out once. */
const MOST_KEYS = 250_000;
/** Given `max`, it would take the memory for them all in every thread. */
const keys = new LRUCache<string, string>({ maxSize: MOST_KEYS, sizeCalculation: () => 1 });

export const contentHash = (text: string): string => sha256(text.replaceAll('\n', ' ').replaceAll('- ', '-'));

/**
 * A hash of what the features see, by which to order texts and to tell copies. Unlike `hash`, it is blind to what a
 * file format may change: where paragraphs end, and a space that wrapping left after a hyphen.
 */
export function contentKey({ text, hash }: Prose): string {
  let key = keys.get(hash);
  if (key === undefined) keys.set(hash, (key = contentHash(text)));
  return key;
}

/** An order that owes nothing to the names, the order or the format of the files. */
export function compareContents(a: Prose, b: Prose): number {
  return compareStrings(contentKey(a), contentKey(b)) || compareStrings(a.hash, b.hash);
}

/** Several texts as one, which goes by the id of the first in the order of their contents. */
export function joined(given: readonly Document[]): Document {
  const texts = given.toSorted(compareContents);
  const [first] = texts;
  const prose = proseOf(texts.map(({ text }) => text).join('\n'));
  const language = texts.every((text) => text.language === first.language) ? first.language : prose.language;
  return { ...first, ...prose, isWrapped: first.isWrapped, indents: undefined, language };
}
