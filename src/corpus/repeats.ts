import type { Metadata, Role } from './document.ts';

/** A text of a file, as far as it bears on whether another file has the same message. */
export interface Sent {
  readonly file: string;
  /** Whether it is all that its file holds. */
  readonly isWhole: boolean;
  readonly role: Role;
  readonly author: string;
  readonly metadata: Metadata;
  readonly hash: string;
}

const TIME_OF_DAY = /\d:\d\d/;

/**
 * When a message was sent, if that is known to the minute. The date's numbers are sorted, since a short export may
 * leave open which is the day, where a longer one of the same chat settles it.
 */
export function sendingOf({ date, stamp = date }: Metadata): string | undefined {
  if (!stamp || !TIME_OF_DAY.test(stamp)) return undefined;
  const numbers = (stamp.match(/\d+/g) ?? []).map((digits) => Number(digits) % 100);
  return [...numbers.slice(0, 3).sort((a, b) => a - b), ...numbers.slice(3)].join();
}

/** A file that is itself in question keeps its own answer. */
export const mayRepeat = ({ role, isWhole }: Pick<Sent, 'role' | 'isWhole'>): boolean =>
  role !== 'questioned' || !isWhole;

/**
 * The messages that an earlier file has too, with the same writer, time and words: as when a chat was exported twice, or
 * a mail lies in two folders. Equal messages within one file are different messages.
 */
export function repeatsAmong<Text>(texts: readonly Text[], sentOf: (text: Text) => Sent): Set<Text> {
  const counts = new Map<string, number>();
  const most = new Map<string, number>();
  return new Set(
    texts.filter((text) => {
      const sent = sentOf(text);
      const sending = sendingOf(sent.metadata);
      if (!sending || !mayRepeat(sent)) return false;
      const message = JSON.stringify([sent.role, sent.author, sending, sent.hash]);
      const count = (counts.get(message + sent.file) ?? 0) + 1;
      counts.set(message + sent.file, count);
      if (count <= (most.get(message) ?? 0)) return true;
      most.set(message, count);
      return false;
    }),
  );
}
