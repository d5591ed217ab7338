import type { Source, Extract, Omission, ReadOptions, Reading } from '../reading.ts';

/** One text as a format's reader finds it. */
export type Piece = Pick<Extract, 'original'> & Partial<Omit<Extract, 'prose'>>;

/**
 * What a format's reader finds in a file. A reader drops nothing in silence: a stretch that is not the writer's is one of
 * its piece's `exclusions`, and a whole message is in `omitted`. A blank piece among others is moved there for it.
 */
export interface Content extends Omit<Reading, 'path' | 'extracts'> {
  readonly pieces: readonly Piece[];
}

/** Throws a `Problem` whose message goes on from "… was left out:". */

export interface ReaderOptions extends ReadOptions {
  /** Finds the reader of a file that lies inside this one. */
  readonly readerFor: (file: Source) => Promise<Reader>;
  /** How many messages this file is attached to. */
  readonly depth?: number;
}

export type Reader = (bytes: Uint8Array, options: ReaderOptions) => Content | Promise<Content>;

const EXCERPT = 80;

/** A message that is left out, known by its first words. */
export function omissionOf(part: string, reason: string, text: string): Omission {
  const excerpt = text
    .slice(0, EXCERPT)
    .replace(/\s+/g, ' ')
    .replace(/[\ud800-\udbff]$/, '')
    .trim();
  return { part, reason, ...(excerpt && { excerpt: text.length > EXCERPT ? `${excerpt}…` : excerpt }) };
}
