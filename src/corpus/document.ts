import { createHash } from 'node:crypto';
import { normalise } from '../text/normalise.ts';
import { quickWordCount } from './word-count.ts';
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
  /** Whether the lines were broken at a fixed width, where there are enough to tell. `text` no longer shows it. */
  readonly isWrapped?: boolean;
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

export function proseOf(raw: string): Prose {
  const text = normalise(raw);
  const isWrapped = wrappingOf(raw);
  const hash = createHash('sha256').update(text).digest('hex');
  const words = quickWordCount(text);
  return isWrapped === undefined ? { text, words, hash } : { text, words, hash, isWrapped };
}
