import { isAscii, isUtf8 } from 'node:buffer';
import libmime from 'libmime';
import { decode as decodeCharset } from 'libmime/lib/charset';
import addressparser from 'nodemailer/lib/addressparser';
import { counted, listed } from '../../core/wording.ts';
import { causeOf } from '../causes.ts';
import { decode } from '../decode.ts';
import type { ReadOptions } from '../reading.ts';
import { bufferOf } from '../zip.ts';
import type { Content, Piece } from './content.ts';
import { emailPiece } from './email.ts';
import { HTML } from './html.ts';
import { markupText } from './markup.ts';
import { parseMessage, type Encoded, type Message } from './mime.ts';

/** A header must follow, since a line of a message may also begin with "From". mbox-reader splits at those too. */
const SEPARATOR = /^From \S.*\r?\n(?=[!-9;-~]+:)/m;

/** A file as Latin-1, which keeps each byte as it is, and with line ends that the parser knows. */
function sourceOf(bytes: Uint8Array): string {
  const source = bufferOf(bytes)
    .toString('latin1')
    .replace(/^\xef\xbb\xbf/, '');
  return source.trimEnd().includes('\n') ? source : source.replaceAll('\r', '\n');
}

/** The chosen encoding, or else that of all the text that needs one and names none, as old mail often does. */
function encodingOf(messages: readonly Message[], chosen?: string): Pick<Content, 'encoding'> {
  const unnamed = messages
    .map(({ header, bodies }) => [header, ...bodies].flatMap(({ bytes, charset }) => (charset ? [] : bytes)))
    .flatMap((texts) => (texts.every((bytes) => isUtf8(bytes)) ? [] : texts));
  return unnamed.length > 0 || chosen ? { encoding: decode(Buffer.concat(unnamed), chosen).encoding } : {};
}

/** A mailbox mixes UTF-8 with older encodings, so the file's encoding holds only for text of its own kind. */
function textOf({ bytes, charset }: Encoded, ofFile: string | undefined, isChosen: boolean): string {
  const fits = !isAscii(bytes) && isUtf8(bytes) === (ofFile === 'utf-8');
  return fits && (isChosen || !charset) ? decode(bytes, ofFile).text : decodeCharset(bytes, charset);
}

function messagePiece({ header, bodies }: Message, encoding: string | undefined, isChosen: boolean): Piece {
  const fields: Partial<Record<string, string[]>> = libmime.decodeHeaders(textOf(header, encoding, isChosen));
  const [from, subject, date] = ['from', 'subject', 'date'].map((name) => fields[name]?.[0] ?? '');
  const isHtml = bodies.every(({ node }) => node.contentType === 'text/html');
  const texts = bodies.map((body) => {
    const { contentType, flowed, delSp } = body.node;
    const text = textOf(body, encoding, isChosen).replaceAll('\r\n', '\n');
    if (contentType === 'text/html' && !isHtml) return markupText(text, HTML).original;
    return flowed ? libmime.decodeFlowed(text, delSp) : text;
  });
  const sender = addressparser(from, { flatten: true }).at(0);
  return emailPiece({
    name: libmime.decodeWords(sender?.name ?? ''),
    address: sender?.address,
    subject: libmime.decodeWords(subject),
    date,
    [isHtml ? 'html' : 'text']: texts.join('\n'),
  });
}

export async function readMail(bytes: Uint8Array, { encoding }: ReadOptions): Promise<Content> {
  const message = await parseMessage(sourceOf(bytes));
  const found = encodingOf([message], encoding);
  return { format: 'eml', ...found, pieces: [messagePiece(message, found.encoding, Boolean(encoding))] };
}

export async function readMailbox(bytes: Uint8Array, { encoding }: ReadOptions): Promise<Content> {
  const sources = sourceOf(bytes)
    .split(SEPARATOR)
    .filter((source) => source.trim() !== '');
  const messages = new Map<string, Message>();
  const failures: string[] = [];
  for (const [at, source] of sources.entries()) {
    try {
      messages.set(String(at + 1), await parseMessage(source.replace(/^>(>*From )/gm, '$1')));
    } catch (error) {
      failures.push(`number ${at + 1} (${causeOf(error).split('.')[0]})`);
    }
  }
  const found = encodingOf([...messages.values()], encoding);
  const pieces = [...messages]
    .map(([part, message]) => ({ ...messagePiece(message, found.encoding, Boolean(encoding)), part }))
    .filter(({ original }) => original.trim() !== '');
  const notes =
    failures.length > 0 ? [`Left out ${counted(failures.length, 'message')}: ${listed(failures)}.`] : [];
  return { format: 'mbox', ...found, notes, pieces };
}
