import { excluded } from '../../exclusions/reasons.ts';
import type { Exclusion, Omission } from '../../reading.ts';
import { tidyName } from '../../roles.ts';
import { OWNER } from '../../senders.ts';
import { omissionOf, type Content, type Piece } from '../content.ts';
import { WHY } from './reasons.ts';
import { sifted } from './sift.ts';

export type Conversation = Pick<Content, 'pieces' | 'omitted' | 'isChat'>;

export interface Words {
  readonly text: string;
  readonly exclusions?: readonly Exclusion[];
}

/** A message, from whichever app. */
export interface Message extends Words {
  /** Its place in the file, if that is not its number. */
  readonly part?: string;
  /** Without this and an account, the writer is unknown. */
  readonly sender?: string | null;
  /** The app's id for the sender, which outlasts a change of name and tells namesakes apart. */
  readonly account?: string;
  readonly date?: string;
  /** The date and time as they stand, where they cannot be read beyond doubt. */
  readonly stamp?: string;
  /** The chat or channel, where a file holds several. */
  readonly chat?: string;
  /** Why none of it is the sender's writing, if that is so. */
  readonly omission?: string | false;
  readonly isUnreadable?: boolean;
}

/** A stretch of a message, with the reason if it is not the sender's. */
export interface Run {
  readonly text: string;
  readonly reason?: string;
}

export function joined(runs: readonly Run[]): Required<Words> {
  let text = '';
  const exclusions: Exclusion[] = [];
  for (const run of runs) {
    if (run.reason) exclusions.push(excluded(text.length, text.length + run.text.length, run.reason));
    text += run.text;
  }
  return { text, exclusions };
}

/** A moment in UTC, from milliseconds since 1970 or from a date that names its zone. */
export function momentOf(time: number | string | undefined): string | undefined {
  const date = new Date(time ?? NaN);
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString();
}

function pieceOf({ text, exclusions, sender, account, date, stamp, chat }: Message, part: string): Piece {
  const name = tidyName(sender ?? '') || account;
  const fields = Object.entries({ date, stamp, account, chat });
  return {
    part,
    original: text,
    exclusions,
    ...(name ? { sender: name } : { isUnconfirmed: true }),
    metadata: Object.fromEntries(fields.filter((field): field is [string, string] => Boolean(field[1]))),
  };
}

/** Makes each message a text or an omission. */
export function conversationOf(messages: readonly Message[]): Conversation {
  const written: Piece[] = [];
  const omitted: Omission[] = [];
  for (const [at, message] of messages.entries()) {
    const { part = String(at + 1), text, omission, isUnreadable } = message;
    if (omission)
      omitted.push({ ...omissionOf(part, omission, text), ...(isUnreadable && { isUnreadable }) });
    else written.push(pieceOf(message, part));
  }
  const { pieces, omitted: others } = sifted(written);
  return { pieces, omitted: [...omitted, ...others], isChat: pieces.some(({ sender }) => sender !== OWNER) };
}

/** What is read of a file that comes with an export and holds no messages. */
export const BOOKKEEPING: Conversation = {
  pieces: [],
  omitted: [{ part: '', reason: WHY.bookkeeping }],
};
