import { Problem } from '../../core/problem.ts';
import { causeOf } from '../causes.ts';
import { LIMITS } from '../limits.ts';
import { readInside } from '../ocr/second-reading.ts';
import { extensionOf } from '../paths.ts';
import type { Omission } from '../reading.ts';
import type { ReaderOptions, Piece } from './content.ts';
import { emailPiece, type Attachment, type Email } from './email.ts';

/** A message of a file, under its place there. */
export type Letter = readonly [part: string, open: () => Promise<Email | Omission>];

interface Gathered {
  readonly pieces: Piece[];
  readonly omitted: Omission[];
}

const DOCUMENTS = ['txt', 'md', 'doc', 'docx', 'odt', 'rtf', 'pdf', 'htm', 'html', 'eml', 'msg'];

const inside = (outer: string, inner = ''): string => (outer && inner ? `${outer}/${inner}` : outer || inner);

export function unreadable(part: string, error: unknown): Omission {
  return { part, reason: causeOf(error).split('. ')[0], isUnreadable: true };
}

async function contentOf(
  attachment: Attachment,
  { depth = 0, readerFor }: ReaderOptions,
): Promise<{ pieces: readonly Piece[]; omitted?: readonly Omission[] }> {
  if (depth >= LIMITS.nesting)
    throw new Problem(`it is attached more than ${LIMITS.nesting} messages deep, which is the limit`);
  const bytes = await attachment.open();
  const options = { depth: depth + 1, readerFor };
  if (!(bytes instanceof Uint8Array)) return loneContent(bytes, options);
  const file = { path: attachment.name, bytes };
  return readInside(await readerFor(file), file, options);
}

/** Anyone may have written what a sender attaches. Only an attached message names its own writer. */
function asAttached(piece: Piece, part: string, { sender, metadata = {} }: Piece): Piece {
  const { sender: named, role, ...rest } = piece;
  const isSigned = piece.isMail && named;
  return {
    ...rest,
    part: inside(part, piece.part),
    metadata: {
      ...(sender && { 'attached by': sender }),
      ...(metadata.subject && { 'attached to': metadata.subject }),
      ...piece.metadata,
    },
    ...(isSigned ? { sender: named } : { isUnconfirmed: true }),
  };
}

async function addAttachments(
  all: Gathered,
  { attachments }: Email,
  message: Piece,
  options: ReaderOptions,
): Promise<void> {
  const copies = new Map<string, number>();
  for (const attachment of attachments) {
    const copy = (copies.get(attachment.name) ?? 0) + 1;
    copies.set(attachment.name, copy);
    const part = inside(message.part ?? '', copy > 1 ? `${attachment.name} (${copy})` : attachment.name);
    if (!DOCUMENTS.includes(extensionOf(attachment.name))) {
      all.omitted.push({ part, reason: 'attachment that is no document' });
      continue;
    }
    try {
      const { pieces, omitted = [] } = await contentOf(attachment, options);
      for (const piece of pieces) all.pieces.push(asAttached(piece, part, message));
      for (const omission of omitted) all.omitted.push({ ...omission, part: inside(part, omission.part) });
    } catch (error) {
      all.omitted.push(unreadable(part, error));
    }
  }
}

/** The texts of a file that is one message. */
export async function loneContent(email: Email, options: ReaderOptions): Promise<Gathered> {
  const message = emailPiece(email, '');
  const all: Gathered = { pieces: [], omitted: [] };
  await addAttachments(all, email, message, options);
  const isCover = message.original === '' && all.pieces.length > 0;
  return { ...all, pieces: [isCover ? { ...message, part: 'message' } : message, ...all.pieces] };
}

/**
 * The texts of a mailbox, one message at a time. Attachments come last, since a case knows a text by its number in the
 * file, and older cases were numbered without them.
 */
export async function mailboxContent(
  letters: Iterable<Letter> | AsyncIterable<Letter>,
  options: ReaderOptions,
): Promise<Gathered> {
  const messages: Piece[] = [];
  const all: Gathered = { pieces: [], omitted: [] };
  for await (const [part, open] of letters) {
    try {
      const email = await open();
      if ('reason' in email) all.omitted.push(email);
      else {
        const message = emailPiece(email, part);
        messages.push(message);
        await addAttachments(all, email, message, options);
      }
    } catch (error) {
      all.omitted.push(unreadable(part, error));
    }
  }
  return { ...all, pieces: messages.concat(all.pieces) };
}
