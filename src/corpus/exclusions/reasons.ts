import type { Exclusion } from '../reading.ts';

/** Why a stretch is excluded, in the words that a user sees and a case stores. */
export const REASONS = {
  reply: 'quoted reply',
  forward: 'forwarded message',
  header: 'mail header',
  mailNotice: 'notice of a mail program or list',
  unmarkedForward: 'forward that does not show whose words are whose',
  signature: 'signature',
  disclaimer: 'disclaimer',
  gutenberg: 'Project Gutenberg boilerplate',
  front: 'front matter',
  back: 'back matter',
  heading: 'heading',
  repeated: 'line repeated in most parts',
  note: 'note',
  epigraph: 'epigraph',
  hand: 'addition in another hand',
  navigation: 'navigation',
  comments: 'readers’ comments',
  code: 'program code',
  notice: 'notice of the messaging app',
} as const;

export function excluded(start: number, end: number, reason: string): Exclusion {
  return { start, end, reason, active: true };
}

/** An exclusion for each match of a global pattern. */
export function matches(text: string, pattern: RegExp, reason: string): Exclusion[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: match }) =>
    excluded(index, index + match.length, reason),
  );
}
