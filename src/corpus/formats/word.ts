import CFB from 'cfb';
import WordExtractor from 'word-extractor';
import { Problem } from '../../core/problem.ts';
import { ENCRYPTED } from '../causes.ts';
import { bufferOf } from '../zip.ts';
import type { Content } from './content.ts';

/** [MS-DOC] 2.5: places in the main stream, and bits of its flags. The library never looks at `fEncrypted`. */
const FIB = { flags: 10, pieces: 0x1a2, isEncrypted: 0x100, hasSecondTable: 0x200 };
const WORD_97 = 0xa5ec;
const WORD_6 = 0xa5dc;
// eslint-disable-next-line no-control-regex
const UNBROKEN_HYPHEN = /[\x1e\u2011]/g;

/** [MS-DOC] 2.9.38. The library believes each piece's length, and would build gigabytes of text for a wrong one. */
function checkPieces(main: Buffer, table: Buffer): void {
  let at = main.readUInt32LE(FIB.pieces);
  while (table.readUInt8(at) === 1) at += 3 + table.readUInt16LE(at + 1);
  const pieces = (table.readUInt32LE(at + 1) - 4) / 12;
  for (let piece = 0, last = 0; piece <= pieces; piece++) {
    const start = table.readUInt32LE(at + 5 + 4 * piece);
    if (start < last || start > main.length) throw new Error('its text is not where it should be');
    last = start;
  }
}

/** The library finds its own way through a damaged compound file, so it is given a sound one of the checked streams. */
function repacked(streams: Readonly<Record<string, Buffer>>): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) CFB.utils.cfb_add(file, name, content);
  return CFB.write(file, { type: 'buffer' }) as Buffer;
}

export async function readDoc(bytes: Uint8Array): Promise<Content> {
  const file = CFB.parse(bufferOf(bytes));
  const streamNamed = (name: string): Buffer => Buffer.from(CFB.find(file, `/${name}`)?.content ?? []);
  const main = streamNamed('WordDocument');
  const flags = main.readUInt16LE(FIB.flags);
  if (flags & FIB.isEncrypted) throw new Problem(ENCRYPTED);
  if (main.readUInt16LE(0) === WORD_6) throw new Problem('it is from Word 95 or earlier. Save it as docx');
  const tableName = flags & FIB.hasSecondTable ? '1Table' : '0Table';
  const table = streamNamed(tableName);
  if (table.length === 0 || main.readUInt16LE(0) !== WORD_97) throw new Error('a part of it is missing');
  checkPieces(main, table);
  // The published types lack the option that leaves quotes and dashes as they were typed.
  const document: { getBody(options: { filterUnicode: boolean }): string } =
    await new WordExtractor().extract(repacked({ WordDocument: main, [tableName]: table }));
  const body = document.getBody({ filterUnicode: false });
  return {
    format: 'doc',
    pieces: [{ original: body.replaceAll('\n', '\n\n').replace(UNBROKEN_HYPHEN, '-') }],
  };
}
