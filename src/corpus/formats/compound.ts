import { Problem } from '../../core/problem.ts';
import { ENCRYPTED } from '../causes.ts';
import type { ReadOptions } from '../reading.ts';
import { bufferOf } from '../zip.ts';
import type { Content } from './content.ts';

/** [MS-DOC] 2.5.2: the main stream starts with this number, and has its `fEncrypted` bit ten bytes on. */
const WORD_IDENT = 0xa5ec;
const WORD_ENCRYPTED = 0x100;
const SMALLEST_SECTOR = 64;
// eslint-disable-next-line no-control-regex
const UNBROKEN_HYPHEN = /[\x1e\u2011]/g;

function isLockedWord(file: Buffer): boolean {
  for (let at = 0; at + SMALLEST_SECTOR <= file.length; at += SMALLEST_SECTOR) {
    if (file.readUInt16LE(at) === WORD_IDENT && file[at + 3] <= 1)
      return (file.readUInt16LE(at + 10) & WORD_ENCRYPTED) !== 0;
  }
  return false;
}

async function readDoc(file: Buffer): Promise<Content> {
  if (isLockedWord(file)) throw new Problem(ENCRYPTED);
  const { default: WordExtractor } = await import('word-extractor');
  // The published types lack the option that leaves quotes and dashes as they were typed.
  const document: { getBody(options: { filterUnicode: boolean }): string } =
    await new WordExtractor().extract(file);
  return {
    format: 'doc',
    pieces: [
      {
        original: document
          .getBody({ filterUnicode: false })
          .replaceAll('\n', '\n\n')
          .replace(UNBROKEN_HYPHEN, '-'),
      },
    ],
  };
}

/** Reads Microsoft's compound files, which are told apart by the names of their streams. */
export async function readCompound(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  const file = bufferOf(bytes);
  const has = (stream: string): boolean => file.includes(stream, 0, 'utf16le');
  if (has('__substg1.0_')) return (await import('./outlook.ts')).readOutlook(bytes, options);
  if (has('EncryptedPackage')) throw new Problem(ENCRYPTED);
  if (has('WordDocument')) return readDoc(file);
  throw new Problem(
    has('Workbook') ? 'it is in the old Excel format. Save it as xlsx or CSV' : 'it is not text',
  );
}
