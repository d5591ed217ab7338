import { linesOf } from '../exclusions/lines.ts';
import { REASONS, excluded } from '../exclusions/reasons.ts';
import { replyExclusions } from '../exclusions/replies.ts';
import type { Exclusion } from '../reading.ts';
import type { Piece } from './content.ts';
import { mailHtmlText } from './mail-html.ts';
import type { writerOf } from './sender.ts';

export interface Body {
  readonly text: string;
  readonly isHtml: boolean;
}

export interface Attachment {
  readonly name: string;
  /** Called only for a kind of file that is read, since to unpack the others would be slow. */
  open(): Promise<Uint8Array | Email> | Uint8Array | Email;
}

/** An e-mail, from whichever kind of file. */
export interface Email {
  readonly writer: ReturnType<typeof writerOf>;
  readonly to?: string;
  readonly subject?: string;
  readonly date?: string;
  readonly bodies: readonly Body[];
  /** True for a receipt or a notice of failed delivery, which a program wrote. */
  readonly isReport: boolean;
  readonly attachments: readonly Attachment[];
}

type Words = Required<Pick<Piece, 'original' | 'exclusions'>>;

/** "VS:" is not among them, since in Finnish it marks a reply. */
const FORWARD_SUBJECT =
  /^(?:\[[^\]]*\] ?)?(?:Fwd?|WG|TR|RV|ENC|I|Doorst|PD|VB|VL|İLT|ΠΡΘ|Továbbítás|Пересл|转发|轉寄|轉發|転送|전달) ?[:：]/i;

const isoOf = (date = ''): string => (Number.isNaN(Date.parse(date)) ? date : new Date(date).toISOString());

function wordsOf(bodies: readonly Body[]): Words {
  if (bodies.every(({ isHtml }) => isHtml)) return mailHtmlText(bodies.map(({ text }) => text).join('\n'));
  let original = '';
  const exclusions: Exclusion[] = [];
  for (const { text, isHtml } of bodies) {
    const words = isHtml ? mailHtmlText(text) : { original: text, exclusions: [] };
    for (const { start, end, reason } of words.exclusions)
      exclusions.push(excluded(original.length + start, original.length + end, reason));
    original += `${words.original}\n`;
  }
  original = original.trimEnd();
  return {
    original,
    exclusions: exclusions.map((each) => ({ ...each, end: Math.min(each.end, original.length) })),
  };
}

/** Why none of a message's words can be taken for its sender's, if none can. */
function doubtOf(
  { isReport, subject = '', attachments }: Email,
  { original, exclusions }: Words,
): string | undefined {
  if (isReport) return REASONS.mailNotice;
  const isAttached = attachments.some(({ name }) => /\.(?:eml|msg)$/i.test(name));
  if (!FORWARD_SUBJECT.test(subject) || isAttached) return undefined;
  const isMarked =
    exclusions.some(({ reason }) => reason === REASONS.reply) ||
    replyExclusions(linesOf(original), true).length > 0;
  return isMarked ? undefined : REASONS.unmarkedForward;
}

export function emailPiece(email: Email, part: string): Piece {
  const { writer, to, subject, date } = email;
  const { name = '', address = '' } = typeof writer === 'object' ? writer : {};
  const fields = Object.entries({ address, to, subject, date: isoOf(date) });
  const words = wordsOf(email.bodies);
  const doubt = words.original && doubtOf(email, words);
  return {
    part,
    original: words.original,
    exclusions: doubt ? [excluded(0, words.original.length, doubt)] : words.exclusions,
    isMail: true,
    metadata: Object.fromEntries(fields.filter((field): field is [string, string] => Boolean(field[1]))),
    // A lone file with no sender may be a draft, whose folder tells its writer. A mailbox holds many people's.
    ...(name || address ? { sender: name || address } : (writer || part) && { isUnconfirmed: true }),
  };
}
