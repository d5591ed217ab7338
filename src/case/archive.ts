import { mkdir, readFile, statfs } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { PassThrough } from 'node:stream';
import type { Entry, ZipFile } from 'yauzl';
import { defineTask } from '../core/compute.ts';
import { Problem, failureOf } from '../core/problem.ts';
import { counted } from '../core/wording.ts';
import { inParallel } from './contents.ts';
import {
  codeOf,
  ensureFolder,
  move,
  namesIn,
  replaceFile,
  saving,
  syncFolder,
  withScratch,
  writeDurably,
} from './disk.ts';
import { MOST_JSON_BYTES, MOST_TEXTS, parseCase } from './format.ts';
import { filesInUse } from './integrity.ts';
import type { Runner } from './runner.ts';
import { CASE_FILE, freeFolder } from './store.ts';

/** Each folder after those that refer to it, so that a copy made during a change lacks nothing. */
const FOLDERS = ['runs', 'inputs', 'texts', 'exhibits'];
/** The only names that are packed or unpacked. So no path in an archive can lead anywhere else. */
const MEMBER = /^(case\.json|runs\/\d+\.json|(inputs|texts|exhibits)\/[0-9a-f]{64})$/;
const GIGABYTE = 2 ** 30;
export const MOST_ARCHIVE_BYTES = 20 * GIGABYTE;
const MOST_MEMBERS = 2 * MOST_TEXTS;

interface Packing {
  readonly folder: string;
  readonly zip: string;
  /** The name by which the user knows the zip. */
  readonly label?: string;
}

/** Packs what the case or one of its runs relies on, and nothing else that lies in its folder. */
export const packCase = defineTask('case.pack', async ({ folder, zip, label = zip }: Packing) => {
  const { ZipFile } = await import('yazl');
  const listing = await readFile(join(folder, CASE_FILE));
  const members: string[] = [];
  for (const inner of FOLDERS)
    for (const name of await namesIn(join(folder, inner))) members.push(`${inner}/${name}`);
  const used = await filesInUse(folder, await parseCase(listing, join(folder, CASE_FILE)));
  const isWanted = (name: string): boolean => MEMBER.test(name) && (used?.has(name) ?? true);
  const archive = new ZipFile();
  const output = archive.outputStream as PassThrough;
  archive.on('error', (error: Error) =>
    output.destroy(new Problem(`The case cannot be read: ${error.message}.`)),
  );
  // The zip unpacks to a case's folder with any program.
  const root = basename(folder).replace(/[:\\]/g, '-');
  archive.addBuffer(listing, `${root}/${CASE_FILE}`);
  for (const member of members.filter(isWanted))
    archive.addFile(join(folder, member), `${root}/${member}`, { compressionLevel: 3 });
  archive.end();
  await saving(label, () => writeDurably(zip, output));
});

/** The case's own files by their names, from the sizes that the archive declares. The reader holds it to those. */
async function membersOf(archive: ZipFile, target: string): Promise<Map<string, Entry>> {
  if (archive.entryCount > MOST_MEMBERS)
    throw new Error(`it holds more than ${counted(MOST_MEMBERS, 'file')}`);
  const entries: Entry[] = [];
  for await (const entry of archive.eachEntry()) entries.push(entry);
  const listings = entries.filter(({ fileName }) => /^([^/]+\/)?case\.json$/.test(fileName));
  if (listings.length !== 1)
    throw new Error(listings.length ? 'it holds several cases' : `it holds no ${CASE_FILE}`);
  const root = listings[0].fileName.slice(0, -CASE_FILE.length);
  const members = new Map(
    entries
      .filter(({ fileName }) => fileName.startsWith(root) && MEMBER.test(fileName.slice(root.length)))
      .map((entry) => [entry.fileName.slice(root.length), entry]),
  );
  let total = 0;
  for (const [name, { uncompressedSize: size }] of members) {
    if (size > (/^(texts|exhibits)/.test(name) ? GIGABYTE : MOST_JSON_BYTES))
      throw new Error(`its ${name} is too large`);
    total += size;
  }
  if (total > MOST_ARCHIVE_BYTES)
    throw new Error(`it unpacks to more than ${MOST_ARCHIVE_BYTES / GIGABYTE} GB`);
  const { bavail, bsize } = await statfs(target);
  if (total > bavail * bsize) throw Object.assign(new Error('no room'), { code: 'ENOSPC' });
  return members;
}

/** Unpacks a case into an empty folder, and gives its name. */
export const unpackCase = defineTask(
  'case.unpack',
  async (request: { zip: string; label: string; target: string }) => {
    const { zip, label, target } = request;
    const { openPromise } = await import('yauzl');
    const refuse = (error: unknown): never => {
      if (error instanceof Problem) throw error;
      const cause =
        codeOf(error) === 'ENOENT' ? 'there is no such file' : failureOf(error).message.replace(/\.$/, '');
      throw new Problem(`"${label}" cannot be imported (${cause}). Choose a zip that Publius exported.`);
    };
    const archive = await openPromise(zip, { autoClose: false }).catch(refuse);
    await saving(target, async () => {
      const members = await membersOf(archive, target);
      for (const inner of FOLDERS) await ensureFolder(join(target, inner));
      await inParallel(members, async ([name, entry]) =>
        writeDurably(join(target, name), await archive.openReadStreamPromise(entry)),
      );
      for (const inner of [...FOLDERS, '']) await syncFolder(join(target, inner));
    })
      .catch(refuse)
      .finally(() => archive.close());
    return (await parseCase(await readFile(join(target, CASE_FILE)), `${label}: ${CASE_FILE}`)).name;
  },
);

/** Makes a new case of an exported one, whole or not at all, and gives its folder. It never replaces a case. */
export async function importCase(zip: string, label: string, parent: string, run: Runner): Promise<string> {
  await saving(parent, () => mkdir(parent, { recursive: true }));
  return withScratch(parent, async (target) => {
    const { folder } = await freeFolder(parent, await run(unpackCase, { zip, label, target }));
    await move(target, folder);
    await syncFolder(parent);
    return folder;
  });
}

export function exportCase(folder: string, file: string, run: Runner): Promise<void> {
  return replaceFile(file, (zip) => run(packCase, { folder, zip, label: file }));
}
