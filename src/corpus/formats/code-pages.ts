import { decode as decodeCharset } from 'libmime/lib/charset';
import { bufferOf } from '../zip.ts';

/** Microsoft's code pages whose number is not part of their name. */
const NAMES: Readonly<Partial<Record<number, string>>> = {
  1200: 'utf-16le',
  1201: 'utf-16be',
  10000: 'macintosh',
  20127: 'windows-1252',
  20866: 'koi8-r',
  20932: 'euc-jp',
  20936: 'gbk',
  21866: 'koi8-u',
  38598: 'iso-8859-8',
  51932: 'euc-jp',
  51936: 'gbk',
  51949: 'euc-kr',
  54936: 'gb18030',
  65001: 'utf-8',
};
const [BEFORE_ISO_8859, LAST_ISO_8859] = [28590, 28606];
const ISO_2022_JP = [50220, 50221, 50222];
const ESCAPE = 0x1b;

function nameOf(page: number, bytes: Uint8Array): string {
  // Outlook sends such a message in ISO-2022-JP, which always has escapes, but keeps its own fields in Shift JIS.
  if (ISO_2022_JP.includes(page)) return bytes.includes(ESCAPE) ? 'iso-2022-jp' : 'cp932';
  if (page > BEFORE_ISO_8859 && page <= LAST_ISO_8859) return `iso-8859-${page - BEFORE_ISO_8859}`;
  return NAMES[page] ?? `cp${page}`;
}

export const inCodePage = (bytes: Uint8Array, page: number): string =>
  decodeCharset(bufferOf(bytes), nameOf(page, bytes));
