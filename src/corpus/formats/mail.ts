import { isAscii, isUtf8 } from 'node:buffer';
import { decode as decodeCharset } from 'libmime/lib/charset';
import { Problem } from '../../core/problem.ts';
import { decode } from '../decode.ts';
import { LIMITS, TOO_MANY_TEXTS } from '../limits.ts';
import { bufferOf } from '../zip.ts';
import { loneContent, mailboxContent, type Letter } from './attachments.ts';
import type { ReaderOptions, Content } from './content.ts';
import type { Email } from './email.ts';
import { parseMessage, type Encoded, type Message } from './mime.ts';
import { peopleIn, writerOf, type Fields } from './sender.ts';
import libmime from 'libmime';

/** A header must follow, since a line of a message may also begin with "From". mbox-reader splits at those too. */
const SEPARATOR = /^From \S.*\r?\n(?=[!-9;-~]+:)/;
const LONGEST_SEPARATOR = 1000;
const BYTE_ORDER_MARK = Buffer.from('\ufeff');

/** A file with line ends that the parser knows. */
function sourceOf(bytes: Uint8Array): Buffer {
  const file = bufferOf(bytes);
  const source = file.subarray(file.subarray(0, 3).equals(BYTE_ORDER_MARK) ? 3 : 0);
  const feed = source.indexOf('\n');
  if (feed >= 0 && feed < source.length - 2) return source;
  return Buffer.from(source.toString('latin1').replaceAll('\r', '\n'), 'latin1');
}

/** The messages of a mailbox, as views of its bytes: a copy of a large one would double the memory that it takes. */
function messagesIn(box: Buffer): Buffer[] {
  const messages: Buffer[] = [];
  let start = 0;
  const close = (end: number): void => {
    const message = box.subarray(start, end);
    if (message.some((byte) => byte > 0x20)) messages.push(message);
    if (messages.length > LIMITS.texts) throw new Problem(TOO_MANY_TEXTS);
  };
  for (let at = box.indexOf('From '); at >= 0; at = box.indexOf('From ', at + 1)) {
    const isLineStart = at === 0 || box[at - 1] === 0x0a;
    const separator = isLineStart && SEPARATOR.exec(box.toString('latin1', at, at + LONGEST_SEPARATOR));
    if (!separator) continue;
    close(at);
    start = at + separator[0].length;
  }
  close(box.length);
  return messages;
}

const parseBoxed = (message: Buffer): Promise<Message> =>
  parseMessage(message.toString('latin1').replace(/^>(>*From )/gm, '$1'));

/** The text of a message that needs an encoding and names none, as old mail often does. */
function unnamedIn({ header, bodies }: Message): Buffer[] {
  const texts = [header, ...bodies].flatMap(({ bytes, charset }) => (charset ? [] : bytes));
  return texts.every((bytes) => isUtf8(bytes)) ? [] : texts;
}

/** A mailbox mixes UTF-8 with older encodings, so the file's encoding holds only for text of its own kind. */
function textOf({ bytes, charset }: Encoded, ofFile: string | undefined, isChosen: boolean): string {
  const fits = !isAscii(bytes) && isUtf8(bytes) === (ofFile === 'utf-8');
  return fits && (isChosen || !charset) ? decode(bytes, ofFile).text : decodeCharset(bytes, charset);
}

function emailOf(
  { header, bodies, attachments }: Message,
  encoding: string | undefined,
  isChosen: boolean,
): Email {
  const fields: Fields = libmime.decodeHeaders(textOf(header, encoding, isChosen));
  const field = (name: string): string => fields[name]?.[0] ?? '';
  return {
    writer: writerOf(peopleIn(field('from')), peopleIn(field('sender')).at(0), fields),
    to: libmime.decodeWords(field('to')),
    subject: libmime.decodeWords(field('subject')),
    date: field('date'),
    isReport: /^multipart\/report/i.test(field('content-type')),
    bodies: bodies.map((body) => {
      const { contentType, flowed, delSp } = body.node;
      const text = textOf(body, encoding, isChosen).replaceAll('\r\n', '\n');
      return { text: flowed ? libmime.decodeFlowed(text, delSp) : text, isHtml: contentType === 'text/html' };
    }),
    attachments,
  };
}

export async function readMail(bytes: Uint8Array, options: ReaderOptions): Promise<Content> {
  const message = await parseMessage(sourceOf(bytes).toString('latin1'));
  const unnamed = Buffer.concat(unnamedIn(message));
  const encoding =
    unnamed.length > 0 || options.encoding ? decode(unnamed, options.encoding).encoding : undefined;
  const content = await loneContent(emailOf(message, encoding, Boolean(options.encoding)), options);
  return { format: 'eml', ...(encoding && { encoding }), ...content };
}

/** That of all the text that names none, since one message is often too short to tell. */
async function encodingOfAll(messages: readonly Buffer[]): Promise<string> {
  const unnamed: Buffer[] = [];
  for (const message of messages) unnamed.push(...(await parseBoxed(message).then(unnamedIn, () => [])));
  return decode(Buffer.concat(unnamed)).encoding;
}

export async function readMailbox(bytes: Uint8Array, options: ReaderOptions): Promise<Content> {
  const messages = messagesIn(sourceOf(bytes));
  let found = options.encoding
    ? Promise.resolve(decode(Buffer.alloc(0), options.encoding).encoding)
    : undefined;
  const open = async (source: Buffer): Promise<Email> => {
    const message = await parseBoxed(source);
    if (unnamedIn(message).length > 0) found ??= encodingOfAll(messages);
    return emailOf(message, await found, Boolean(options.encoding));
  };
  const letters = messages.map((source, at): Letter => [String(at + 1), () => open(source)]);
  const content = await mailboxContent(letters, options);
  return { format: 'mbox', ...(found && { encoding: await found }), ...content };
}
