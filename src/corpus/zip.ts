import { buffer } from 'node:stream/consumers';
import { Problem } from '../core/problem.ts';
import { LIMITS, excess } from './limits.ts';

/** A file in a zip archive. Reading fails as soon as it outgrows its stated size. */
export interface Member {
  readonly path: string;
  readonly size: number;
  readonly isEncrypted: boolean;
  read(): Promise<Buffer>;
}

const UTF8_NAME = 0x800;
const MADE_ON_UNIX = [3, 19];
const FILE_TYPE = 0o170000;
const LINK = 0o120000;

export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** A name with nothing that could lead outside the archive. */
function safePath(name: string): string {
  return name
    .replace(/^[a-z]:/i, '')
    .split('/')
    .filter((part) => !['', '.', '..'].includes(part))
    .join('/');
}

/** Lists an archive's files, without its folders and links, and unpacks nothing. */
export async function membersOf(bytes: Uint8Array): Promise<Member[]> {
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.fromBufferPromise(bufferOf(bytes), { decodeStrings: false });
  if (zip.entryCount > LIMITS.files) throw new Problem(excess(zip.entryCount, 0));
  const members: Member[] = [];
  for await (const entry of zip.eachEntry()) {
    // macOS and Linux write UTF-8 names without saying so.
    const flags =
      entry.generalPurposeBitFlag | (MADE_ON_UNIX.includes(entry.versionMadeBy >> 8) ? UTF8_NAME : 0);
    const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
    if (name.endsWith('/') || ((entry.externalFileAttributes >>> 16) & FILE_TYPE) === LINK) continue;
    members.push({
      path: safePath(name),
      size: entry.uncompressedSize,
      isEncrypted: entry.isEncrypted(),
      read: async () => buffer(await zip.openReadStreamPromise(entry)),
    });
  }
  return members;
}
