import { decode } from '../decode.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content } from './content.ts';

export function readPlain(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  return { format: 'text', encoding, pieces: [{ original: text }] };
}
