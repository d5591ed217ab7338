import CFB from 'cfb';
import WordExtractor from 'word-extractor';
import { Problem } from '../../core/problem.ts';
import { ENCRYPTED } from '../causes.ts';
import { bufferOf } from '../zip.ts';
import type { Content } from './content.ts';

/** [MS-DOC] 2.5.2: `fEncrypted` is the lowest bit of this byte of the main stream. The library never looks at it. */
const ENCRYPTED_AT = 11;
// eslint-disable-next-line no-control-regex
const UNBROKEN_HYPHEN = /[\x1e\u2011]/g;

export async function readDoc(bytes: Uint8Array): Promise<Content> {
  const file = bufferOf(bytes);
  if ((CFB.find(CFB.parse(file), '/WordDocument')?.content[ENCRYPTED_AT] ?? 0) & 1)
    throw new Problem(ENCRYPTED);
  // The published types lack the option that leaves quotes and dashes as they were typed.
  const document: { getBody(options: { filterUnicode: boolean }): string } =
    await new WordExtractor().extract(file);
  const body = document.getBody({ filterUnicode: false });
  return {
    format: 'doc',
    pieces: [{ original: body.replaceAll('\n', '\n\n').replace(UNBROKEN_HYPHEN, '-') }],
  };
}
