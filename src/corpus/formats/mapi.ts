import { decompressRTF } from '@kenjiuno/decompressrtf';
import libmime from 'libmime';
import { deEncapsulateSync } from 'rtf-stream-parser';
import { Problem } from '../../core/problem.ts';
import { DAMAGED, ENCRYPTED } from '../causes.ts';
import { decode } from '../decode.ts';
import { bufferOf } from '../zip.ts';
import { inCodePage } from './code-pages.ts';
import type { Attachment, Body, Email } from './email.ts';
import { showsHiddenQuote } from './mail-html.ts';
import { readRtf } from './rtf.ts';
import { personOf, writerOf, type Person } from './sender.ts';

/** The properties of an item of Outlook's, by number. Text that is not in Unicode is given as bytes. */
export type Properties = (id: number) => unknown;

/** The numbers that [MS-OXPROPS] gives them. */
export const PROPERTY = {
  kind: 0x001a,
  subject: 0x0037,
  sent: 0x0039,
  header: 0x007d,
  to: 0x0e04,
  text: 0x1000,
  rtf: 0x1009,
  html: 0x1013,
  shownName: 0x3001,
  shortFileName: 0x3704,
  fileName: 0x3707,
  internetCodePage: 0x3fde,
  codePage: 0x3ffd,
} as const;
/** A name, an Internet address and an address of any kind: of who sent it, and of the one in whose name. */
const SENDER = [0x0c1a, 0x5d01, 0x0c1f];
const FROM = [0x0042, 0x5d02, 0x0065];
const WRAPS_OTHER_FORM = /\\from(?:html1|text)/;

function pageOf(properties: Properties, ...ids: number[]): number | undefined {
  return ids.map(properties).find((page): page is number => typeof page === 'number' && page > 0);
}

/** Reads text properties in a message's code page, or in the encoding that the user chose. */
export function textReader(message: Properties, chosen?: string): (value: unknown) => string {
  const page = pageOf(message, PROPERTY.codePage, PROPERTY.internetCodePage) ?? 1252;
  return (value) => {
    if (!(value instanceof Uint8Array)) return typeof value === 'string' ? value : '';
    return (chosen ? decode(value, chosen).text : inCodePage(value, page)).replaceAll('\0', '');
  };
}

export function attachmentName(
  attachment: Properties,
  textOf: (value: unknown) => string,
  isMessage: boolean,
): string {
  const ids = [PROPERTY.fileName, PROPERTY.shortFileName, PROPERTY.shownName];
  const name = ids.map((id) => textOf(attachment(id))).find(Boolean) ?? 'attachment';
  return isMessage && !/\.msg$/i.test(name) ? `${name}.msg` : name;
}

async function rtfBody(compressed: Uint8Array): Promise<Body> {
  // The library trusts the length that the data states.
  if (bufferOf(compressed).readUInt32LE(0) > compressed.length) throw new Problem(DAMAGED);
  const rtf = Buffer.from(decompressRTF([...compressed]));
  if (!WRAPS_OTHER_FORM.test(rtf.toString('latin1', 0, 200)))
    return { text: (await readRtf(rtf)).pieces[0].original, isHtml: false };
  const { mode, text } = deEncapsulateSync(rtf, {
    decode: (bytes, page) => inCodePage(bytes, Number(page.slice('cp'.length))),
    warn: () => undefined,
  });
  return { text: String(text), isHtml: mode === 'html' };
}

function htmlOf(properties: Properties, chosen?: string): string {
  const html = properties(PROPERTY.html);
  if (!(html instanceof Uint8Array && html.length > 0)) return typeof html === 'string' ? html : '';
  const page = chosen ? undefined : pageOf(properties, PROPERTY.internetCodePage, PROPERTY.codePage);
  return page ? inCodePage(html, page) : decode(html, chosen).text;
}

/** Outlook keeps a body as text, as HTML, as compressed RTF, or as several of them. */
async function bodyOf(properties: Properties, chosen?: string): Promise<Body> {
  const text = textReader(properties, chosen)(properties(PROPERTY.text));
  const [html, rtf] = [htmlOf(properties, chosen), properties(PROPERTY.rtf)];
  if (text.trim() !== '' && !(await showsHiddenQuote(text, () => html))) return { text, isHtml: false };
  if (html !== '') return { text: html, isHtml: true };
  return rtf instanceof Uint8Array && rtf.length > 0 ? rtfBody(rtf) : { text, isHtml: false };
}

/** A message of Outlook's, from a file of its own or from a store. */
export async function outlookEmail(
  properties: Properties,
  attachments: readonly Attachment[],
  chosen?: string,
): Promise<Email> {
  const textOf = textReader(properties, chosen);
  const text = (id: number): string => textOf(properties(id));
  const person = ([name, internet, any]: number[]): Person =>
    personOf(text(name), text(internet) || text(any));
  if (text(PROPERTY.kind) === 'IPM.Note.SMIME') throw new Problem(ENCRYPTED);
  const [from, sender] = [person(FROM), person(SENDER)];
  const sent = properties(PROPERTY.sent);
  const isSender = !from.name || from.name === sender.name;
  const writer = isSender
    ? { name: sender.name || from.name, address: sender.address || from.address }
    : from;
  return {
    writer: writerOf([writer], sender, libmime.decodeHeaders(text(PROPERTY.header))),
    to: text(PROPERTY.to),
    // In a store, two control characters may give the length of a prefix such as "RE: ".
    subject: text(PROPERTY.subject).replace(/^\p{Cc}{2}/u, ''),
    date: sent instanceof Date ? sent.toISOString() : textOf(sent),
    isReport: /^REPORT\./i.test(text(PROPERTY.kind)),
    bodies: [await bodyOf(properties, chosen)],
    attachments,
  };
}
