import type { Metadata, Role } from './document.ts';
import { isOwner } from './senders.ts';

/** A text of a file, as far as it bears on whether another file has the same message. */
export interface Sent {
  readonly file: string;
  /** Whether it is all that its file holds. */
  readonly isWhole: boolean;
  readonly role: Role;
  readonly author: string;
  readonly hash: string;
}

const TIME_OF_DAY = /\d:\d\d/;

function timeOf({ date, stamp = date }: Metadata, isSorted: boolean): string | undefined {
  if (!stamp || !TIME_OF_DAY.test(stamp)) return undefined;
  const numbers = (stamp.match(/\d+/g) ?? []).map(Number);
  if (!isSorted) return numbers.join();
  const day = numbers.splice(0, 3).map((number) => number % 100);
  return `${day.sort((a, b) => a - b).join('/')} ${numbers.join()}`;
}

/**
 * Tells when each of some messages was sent, if that is known to the minute. A short export may leave open which number
 * is the day, where a longer one of the same chat settles it. Only such a date is the same in any order.
 */
export function sendingAmong(
  texts: readonly { metadata: Metadata }[],
): (metadata: Metadata) => string | undefined {
  const open = new Set(texts.flatMap(({ metadata }) => (metadata.stamp ? timeOf(metadata, true) : [])));
  return (metadata) => timeOf(metadata, open.size > 0 && open.has(timeOf(metadata, true)));
}

/** A file that is itself in question keeps its own answer. */
export const mayRepeat = ({ role, isWhole }: Pick<Sent, 'role' | 'isWhole'>): boolean =>
  role !== 'questioned' || !isWhole;

/**
 * The messages that an earlier file has too, with the same writer, time and words: as when a chat was exported twice, or
 * a mail lies in two folders. Equal messages within one file are different messages.
 */
export function repeatsAmong<Text extends { metadata: Metadata }>(
  texts: readonly Text[],
  sentOf: (text: Text) => Sent,
): Set<Text> {
  const sendingOf = sendingAmong(texts);
  const counts = new Map<string, number>();
  const most = new Map<string, number>();
  return new Set(
    texts.filter((text) => {
      const sent = sentOf(text);
      const sending = sendingOf(text.metadata);
      if (!sending || !mayRepeat(sent)) return false;
      const message = JSON.stringify([sent.role, isOwner(sent.author) || sent.author, sending, sent.hash]);
      const count = (counts.get(message + sent.file) ?? 0) + 1;
      counts.set(message + sent.file, count);
      if (count <= (most.get(message) ?? 0)) return true;
      most.set(message, count);
      return false;
    }),
  );
}
