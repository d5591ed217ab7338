import { counted, listed } from '../../core/wording.ts';
import type { Entry } from './entry.ts';

export function unconfirmedNotes(entries: readonly Entry[]): string[] {
  const names = entries
    .filter(({ extract, author }) => extract.isUnconfirmed && !author)
    .map(({ name }) => name);
  if (names.length === 0) return [];
  return [
    `The author of ${counted(names.length, 'text')} is unconfirmed: ${listed(names)}. An attachment is nobody's, as is a message with no sender, with several, or sent on another's behalf. Name the author where you know who it is.`,
  ];
}
