import { mkdir, open } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Problem } from '../core/problem.ts';
import { codeOf, discard, exists, saving, syncFolder, unlessMissing } from './disk.ts';
import { VERSION, caseJson, parseCase, type Case } from './format.ts';
import { commit } from './lock.ts';

export const EXTENSION = '.publius';
export const CASE_FILE = 'case.json';
/** Enough of `case.json` to hold its seal. */
const HEAD_BYTES = 80;

/** A case as it was read, and what tells that state of the file from any other. */
export interface Snapshot {
  readonly stamp: string;
  readonly content: Case;
}

/** The folder of the case that a user means: with or without its ending, or by its `case.json`. */
export async function caseFolderAt(path: string): Promise<string> {
  const given = resolve(path);
  for (const folder of [given, given + EXTENSION, ...(basename(given) === CASE_FILE ? [dirname(given)] : [])])
    if (await exists(join(folder, CASE_FILE))) return folder;
  throw missing(path);
}

function missing(path: string): Problem {
  const advice = /\.zip$/i.test(path)
    ? 'An exported case must be imported first.'
    : `A case is a folder whose name ends in ${EXTENSION}. Check the path; it may have been moved or renamed.`;
  return new Problem(`There is no case at "${path}". ${advice}`);
}

const stampOf = (head: Buffer, size: number): string => `${size} ${head.toString('latin1', 0, HEAD_BYTES)}`;

/** Reads a case, or gives `held` back if that is still what the folder holds. Needs no lock. */
export async function readCase(folder: string, held?: Snapshot, vouched?: string): Promise<Snapshot> {
  const file = join(folder, CASE_FILE);
  const handle = await open(file).catch(unlessMissing);
  if (!handle) throw missing(folder);
  try {
    const { buffer } = await handle.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    const stamp = stampOf(buffer, (await handle.stat()).size);
    if (stamp === held?.stamp) return held;
    return { stamp, content: await parseCase(await handle.readFile(), file, vouched) };
  } finally {
    await handle.close();
  }
}

let lastRead: Snapshot | undefined;

/** For a job, which reads the case itself so that the window's thread need not send it. */
export async function newestCase(folder: string, vouched?: string): Promise<Case> {
  lastRead = await readCase(folder, lastRead, vouched);
  return lastRead.content;
}

/** Saves what `next` gives, under the lock. */
async function save(folder: string, next: () => Promise<Case | undefined>): Promise<Snapshot | undefined> {
  let saved: Snapshot | undefined;
  await saving(folder, () =>
    commit(folder, async () => {
      saved = undefined;
      const content = await next();
      if (!content) return undefined;
      const { sha256, bytes } = await caseJson(content);
      saved = { stamp: stampOf(bytes, bytes.length), content: { ...content, sha256 } };
      return { file: join(folder, CASE_FILE), content: bytes };
    }),
  );
  return saved;
}

/** Applies a change to the newest state of a case, whoever saved that. `change` may be called again. */
export async function changeCase(
  folder: string,
  held: Snapshot,
  change: (content: Case) => Case | undefined,
): Promise<{ before: Snapshot; after: Snapshot }> {
  let before = held;
  const saved = await save(folder, async () => {
    before = await readCase(folder, before);
    return change(before.content);
  });
  return { before, after: saved ?? before };
}

/** A name that every file system takes. */
export function fileNameFor(name: string): string {
  const plain = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-').replace(/^[. ]+/, '');
  const short = [...plain].slice(0, 60).join('').trim() || 'Case';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(short) ? `_${short}` : short;
}

/** "Name", "Name 2", "Name 3" and so on, each with its folder. */
export function* candidates(
  parent: string,
  name: string,
): Generator<{ name: string; folder: string }, never> {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? ` ${number}` : '';
    yield { name: name + suffix, folder: join(parent, fileNameFor(name) + suffix + EXTENSION) };
  }
}

export async function freeFolder(parent: string, name: string): Promise<{ name: string; folder: string }> {
  const all = candidates(parent, name);
  for (;;) {
    const candidate = all.next().value;
    if (!(await exists(candidate.folder))) return candidate;
  }
}

/** Makes an empty case in a folder that does not exist yet. */
export function createCase(folder: string, name: string): Promise<void> {
  return saving(folder, async () => {
    await mkdir(dirname(folder), { recursive: true });
    await mkdir(folder).catch((error: unknown) => {
      throw codeOf(error) === 'EEXIST'
        ? new Problem(`"${folder}" exists already. Choose another name.`)
        : error;
    });
    const created = new Date().toISOString();
    const empty: Case = {
      sha256: '',
      format: 'publius-case',
      version: VERSION,
      name,
      created,
      notes: '',
      excludeQuotations: false,
      nextId: 1,
      log: [{ at: created, did: 'Created the case' }],
      documents: [],
    };
    try {
      await save(folder, () => Promise.resolve(empty));
    } catch (error) {
      await discard(folder);
      throw error;
    }
    await syncFolder(dirname(folder));
  });
}
