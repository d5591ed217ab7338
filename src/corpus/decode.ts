import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Problem } from '../core/problem.ts';

/** The detector's names that iconv-lite lacks, and ASCII, which it decodes faster as the UTF-8 that it also is. */
const NAMES: Readonly<Partial<Record<string, string>>> = { 'utf-8-sig': 'utf-8', ascii: 'utf-8' };

export const isEncoding = (name: string): boolean => iconv.encodingExists(name);

/** Bytes as text, in the given encoding or else the detected one. */
export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  const name = (chosen ?? chardet.detect(bytes, { maxBytes: bytes.length }).encoding)?.toLowerCase();
  if (!name) throw new Problem('it is not text');
  const encoding = NAMES[name] ?? name;
  if (!isEncoding(encoding))
    throw new Problem(`the encoding "${name}" cannot be read. Choose another (--encoding)`);
  return { text: iconv.decode(bytes, encoding), encoding };
}
