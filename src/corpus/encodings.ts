import { createRequire } from 'node:module';
import type Iconv from 'iconv-lite';

/** Encodings to offer in place of a detected one. Any other that iconv-lite knows works too. */
export const ENCODINGS: readonly string[] =
  `utf-8 utf-16le utf-16be windows-1252 windows-1250 windows-1251 windows-1253
  windows-1254 windows-1255 windows-1256 windows-1257 windows-1258 windows-874 iso-8859-1 iso-8859-2 iso-8859-5
  iso-8859-7 iso-8859-15 macintosh cp437 cp850 cp866 koi8-r shift_jis euc-jp euc-kr gb18030 big5`.split(
    /\s+/,
  );

/** The library is loaded only when this is asked, which few runs do. */
export function isEncoding(name: string): boolean {
  return (createRequire(import.meta.url)('iconv-lite') as typeof Iconv).encodingExists(name);
}
