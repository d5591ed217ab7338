import { TextDecoder } from '@exodus/bytes/encoding.js';
import PostalMime from 'postal-mime';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { ENCRYPTED, causeOf } from '../causes.ts';
import { bufferOf } from '../zip.ts';
import type { Content, Piece } from './content.ts';
import { letterPiece } from './letter.ts';

// postal-mime uses the global decoder, and Node 20's loses the curly quotes and dashes of Windows-1252.
globalThis.TextDecoder = TextDecoder;

/** A header must follow, since a line of a message may also begin with "From". */
const SEPARATOR = /^From \S.*\r?\n(?=[!-9;-~]+:)/m;

async function messagePiece(bytes: Uint8Array): Promise<Piece> {
  const mail = await PostalMime.parse(bytes, { forceRfc822Attachments: true });
  const type = mail.headers.find(({ key }) => key === 'content-type')?.value ?? '';
  if (
    /multipart\/encrypted|enveloped-data/i.test(type) ||
    mail.text?.trimStart().startsWith('-----BEGIN PGP MESSAGE')
  )
    throw new Problem(ENCRYPTED);
  return letterPiece({ ...mail, name: mail.from?.name, address: mail.from?.address });
}

export async function readMail(bytes: Uint8Array): Promise<Content> {
  return { format: 'eml', pieces: [await messagePiece(bytes)] };
}

export async function readMailbox(bytes: Uint8Array): Promise<Content> {
  // Latin-1 keeps each byte as it is: every message names its own encoding.
  const messages = bufferOf(bytes)
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '')
    .split(SEPARATOR)
    .filter((message) => message.trim() !== '');
  const pieces: Piece[] = [];
  const failures: string[] = [];
  for (const [at, message] of messages.entries()) {
    try {
      const piece = await messagePiece(Buffer.from(message.replace(/^>(>*From )/gm, '$1'), 'latin1'));
      if (piece.original.trim() !== '') pieces.push({ ...piece, part: String(at + 1) });
    } catch (error) {
      failures.push(`number ${at + 1} (${causeOf(error).split('.')[0]})`);
    }
  }
  const notes =
    failures.length > 0 ? [`Left out ${counted(failures.length, 'message')}: ${listed(failures)}.`] : [];
  return { format: 'mbox', notes, pieces };
}
