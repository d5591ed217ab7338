import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { advised } from '../core/advice.ts';
import { Problem } from '../core/problem.ts';
import { TERMINAL_COLOUR } from '../text/normalise.ts';
import { LIMITS } from './limits.ts';
import { bufferOf } from './zip.ts';
import iconv from 'iconv-lite';

/** What a file is detected as. Among rarer encodings the detector often takes a short text for one of those. */
const DETECTED =
  `ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256
  cp1257 cp874 iso8859-2 iso8859-5 mac-roman koi8-r cp866 cp932 euc-jp cp949 gb18030 big5`.split(/\s+/);

/** Well-formed UTF-8 is no guess, and the detector is slow even to load. A zero byte belongs to UTF-16, or to no text at all. */
function encodingOf(bytes: Uint8Array): string | null {
  if (isUtf8(bytes) && !bufferOf(bytes).includes(0)) return 'utf-8';
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof import('jschardet');
  return chardet.detect(bytes, { maxBytes: bytes.length, includeEncodings: DETECTED }).encoding;
}

const hasTooManyLines = (text: string): boolean =>
  text.length > LIMITS.lines && text.split(/\r\n?|\n/, LIMITS.lines + 2).length > LIMITS.lines + 1;

/** Bytes as text, in the given encoding or else the detected one. */
export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  // iconv-lite drops a byte order mark unasked, and has no name for UTF-8 with one.
  const encoding = (chosen ?? encodingOf(bytes))?.toLowerCase().replace('-sig', '');
  if (!encoding) throw new Problem(`it is not text. If it is, ${advised('encoding')}`);
  if (!iconv.encodingExists(encoding))
    throw new Problem(`the encoding "${String(encoding)}" cannot be read; ${advised('encoding')}`);
  const text = iconv.decode(bytes, encoding).replace(TERMINAL_COLOUR, '');
  if (hasTooManyLines(text))
    throw new Problem(
      `it has more than ${LIMITS.lines.toLocaleString('en')} lines, the limit for one file. Split it`,
    );
  return { text, encoding };
}
