import { isUtf8 } from 'node:buffer';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import PostalMime from 'postal-mime';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { ENCRYPTED, causeOf } from '../causes.ts';
import { decode } from '../decode.ts';
import type { ReadOptions } from '../reading.ts';
import { bufferOf } from '../zip.ts';
import type { Content, Piece } from './content.ts';
import { letterPiece } from './letter.ts';

// postal-mime uses the global decoder, and Node 20's loses the curly quotes and dashes of Windows-1252.
globalThis.TextDecoder = TextDecoder;

/** A header must follow, since a line of a message may also begin with "From". */
const SEPARATOR = /^From \S.*\r?\n(?=[!-9;-~]+:)/m;

/** Messages are held as Latin-1, which keeps each byte as it is, since each may have an encoding of its own. */
const bytesOf = (message: string): Buffer => Buffer.from(message, 'latin1');
/** UTF-8 is known by its form, and a zero byte belongs to an attachment. */
const isUnlabelled = (message: string): boolean =>
  !/charset\s*=|\0/i.test(message) && !isUtf8(bytesOf(message));

/** The encoding of those messages that need one and name none, as old mail often does. */
function encodingOf(messages: readonly string[], chosen?: string): Pick<Content, 'encoding'> {
  const unlabelled = messages.filter(isUnlabelled);
  return unlabelled.length > 0 ? { encoding: decode(bytesOf(unlabelled.join('')), chosen).encoding } : {};
}

async function messagePiece(message: string, encoding?: string): Promise<Piece> {
  const bytes = isUnlabelled(message)
    ? Buffer.from(decode(bytesOf(message), encoding).text)
    : bytesOf(message);
  const mail = await PostalMime.parse(bytes, { forceRfc822Attachments: true });
  const type = mail.headers.find(({ key }) => key === 'content-type')?.value ?? '';
  if (
    /multipart\/encrypted|enveloped-data/i.test(type) ||
    mail.text?.trimStart().startsWith('-----BEGIN PGP MESSAGE')
  )
    throw new Problem(ENCRYPTED);
  return letterPiece({ ...mail, name: mail.from?.name, address: mail.from?.address });
}

export async function readMail(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  const message = bufferOf(bytes).toString('latin1');
  const found = encodingOf([message], options.encoding);
  return { format: 'eml', ...found, pieces: [await messagePiece(message, found.encoding)] };
}

export async function readMailbox(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  const messages = bufferOf(bytes)
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .split(SEPARATOR)
    .filter((message) => message.trim() !== '');
  const found = encodingOf(messages, options.encoding);
  const pieces: Piece[] = [];
  const failures: string[] = [];
  for (const [at, message] of messages.entries()) {
    try {
      const piece = await messagePiece(message.replace(/^>(>*From )/gm, '$1'), found.encoding);
      if (piece.original.trim() !== '') pieces.push({ ...piece, part: String(at + 1) });
    } catch (error) {
      failures.push(`number ${at + 1} (${causeOf(error).split('.')[0]})`);
    }
  }
  const notes =
    failures.length > 0 ? [`Left out ${counted(failures.length, 'message')}: ${listed(failures)}.`] : [];
  return { format: 'mbox', ...found, notes, pieces };
}
