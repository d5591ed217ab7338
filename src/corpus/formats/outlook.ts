import { createRequire } from 'node:module';
import type * as MsgReader from '@kenjiuno/msgreader';
import { Problem } from '../../core/problem.ts';
import { ENCRYPTED } from '../causes.ts';
import { decode } from '../decode.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content } from './content.ts';
import { emailPiece } from './email.ts';

// Its class is the `default` of a CommonJS module, which Node and bundlers import differently.
const { default: Reader } = createRequire(import.meta.url)('@kenjiuno/msgreader') as typeof MsgReader;

function fieldsOf(bytes: Uint8Array, ansiEncoding: string): MsgReader.FieldsData {
  const reader = new Reader(new Uint8Array(bytes).buffer);
  reader.parserConfig = { ansiEncoding };
  return reader.getFileData();
}

export function readOutlook(bytes: Uint8Array, options: ReadOptions): Content {
  // A message that is not in Unicode names its code page among the fields that need it.
  const { messageCodepage = 1252 } = fieldsOf(bytes, 'latin1');
  const fields = fieldsOf(bytes, options.encoding ?? `cp${messageCodepage}`);
  if (fields.error) throw new Error(fields.error);
  if (fields.messageClass === 'IPM.Note.SMIME') throw new Problem(ENCRYPTED);
  const piece = emailPiece({
    name: fields.senderName,
    address: fields.senderSmtpAddress ?? fields.senderEmail,
    subject: fields.subject,
    date: fields.clientSubmitTime,
    text: fields.body?.replace(/\0+$/, ''),
    html: fields.bodyHtml ?? (fields.html?.length ? decode(fields.html, options.encoding).text : undefined),
  });
  return { format: 'msg', ...(options.encoding && { encoding: options.encoding }), pieces: [piece] };
}
