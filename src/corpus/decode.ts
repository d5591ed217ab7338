import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Problem } from '../core/problem.ts';

/** Bytes as text, in the given encoding or else the detected one. */
export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string } {
  const encoding =
    chosen ?? chardet.detect(bytes, { maxBytes: bytes.length }).encoding?.replace(/-SIG$/i, '');
  if (!encoding) throw new Problem('it is not text');
  return { text: iconv.decode(bytes, encoding), encoding };
}
