import { randomBytes } from 'node:crypto';
import {
  access,
  chmod,
  constants,
  mkdir,
  open,
  readdir,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { hostname } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { Problem } from '../core/problem.ts';
import { hashOf } from './format.ts';

export type Content = string | Uint8Array | AsyncIterable<string | Uint8Array>;

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException | null)?.code ?? '';

/** For `catch`: gives nothing where the file is not there. */
export function unlessMissing(error: unknown): undefined {
  if (!['ENOENT', 'ENOTDIR'].includes(codeOf(error))) throw error;
}

export const exists = async (path: string): Promise<boolean> =>
  (await stat(path).catch(unlessMissing)) !== undefined;
export const namesIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder).catch(unlessMissing)) ?? [];
export const discard = (path: string): Promise<void> =>
  rm(path, { recursive: true, force: true, maxRetries: 3 });

const FULL = 'the disk is full. Free some space and try again';
const FORBIDDEN = 'Publius may not write there. Use a folder that you can write to';
const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: 'this disk takes no file so large. Use another disk',
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EROFS: FORBIDDEN,
  EBUSY: 'another program has it open. Close that and try again',
  ENOENT: 'the folder is not there; it may have been moved or renamed. Find it and try again',
  EISDIR: 'that is a folder, not a file. Choose another name',
  ENAMETOOLONG: 'the name is too long. Choose a shorter one',
  EIO: 'the disk reports a fault. Use another disk',
  ENOTDIR: 'that is a file, not a folder. Choose a folder',
};

/** Does some writing, and puts the system's refusal into plain words. */
export async function saving<T>(place: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const cause = CAUSES[codeOf(error)];
    throw cause
      ? new Problem(`Could not save to "${place}": ${cause}. Nothing saved earlier is lost.`)
      : error;
  }
}

/** Returns once all of the content is on the disk itself. A short write is an error. */
export async function writeDurably(file: string, content: Content, flags = 'w'): Promise<void> {
  const handle = await open(file, flags);
  try {
    await writeFile(handle, content);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Makes a folder's new names survive a power cut. Windows and some network drives offer no way, and need none. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** Renames. Windows refuses for a moment while a reader or a virus scanner has the file open. */
export async function move(from: string, to: string, tries = 40): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    const isPassing = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error));
    if (!isPassing || tries === 0) throw error;
    await wait(100);
    await move(from, to, tries - 1);
  }
}

/** Makes a folder unless it is there. Never its parent: a case that was moved must not reappear in part. */
export async function ensureFolder(folder: string): Promise<string> {
  await mkdir(folder).catch((error: unknown) => {
    if (codeOf(error) !== 'EEXIST') throw error;
  });
  return folder;
}

const MACHINE = hashOf(hostname()).slice(0, 8);

/** A unique name that tells which process made it. */
export const ownedName = (): string => `${MACHINE}-${process.pid}-${randomBytes(6).toString('hex')}`;

/** Whether the process behind an {@link ownedName} is known to have ended. */
export function isAbandoned(name: string): boolean {
  const [machine, pid] = name.split('-');
  if (machine !== MACHINE) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

const SCRATCH = /^\.publius-([0-9a-f]{8}-\d+-[0-9a-f]{12})$/;

/** A new hidden folder, for what is not whole yet. Those that killed processes left beside it go first. */
export async function newScratch(parent: string): Promise<string> {
  for (const name of await readdir(parent))
    if (isAbandoned(SCRATCH.exec(name)?.[1] ?? '')) await discard(join(parent, name)).catch(() => undefined);
  return ensureFolder(join(parent, `.publius-${ownedName()}`));
}

/**
 * Lends a scratch folder. Call it outside a job, whose thread a cancel ends without clearing up. A refusal names
 * `place`.
 */
export function withScratch<T>(
  parent: string,
  work: (scratch: string) => Promise<T>,
  place = parent,
): Promise<T> {
  return saving(place, async () => {
    const scratch = await newScratch(parent);
    try {
      return await work(scratch);
    } finally {
      await discard(scratch);
    }
  });
}

/** Names such as `/dev/stdout` stand for what another program holds open, even where that is a file. */
const DEVICE = /^\/(?:dev|proc\/\w+)\/(?:std\w+|fd\/\d+)$/;

/** Has `make` write a draft, and puts that in the file's place. A failure leaves the file that was there. */
export function replaceFile(file: string, make: (draft: string) => Promise<void>): Promise<void> {
  return saving(file, async () => {
    // A link stays a link, and a file keeps its permissions.
    const target = (await realpath(file).catch(unlessMissing)) ?? resolve(file);
    const old = await stat(target).catch(unlessMissing);
    if (old) await access(target, constants.W_OK);
    const replace = async (scratch: string): Promise<void> => {
      const draft = join(scratch, 'draft');
      await make(draft);
      // Some disks have no permissions.
      if (old) await chmod(draft, old.mode).catch(() => undefined);
      await move(draft, target);
    };
    await withScratch(dirname(target), replace, file);
    await syncFolder(dirname(target));
  });
}

/** A file appears whole or not at all. A pipe or a device is written to as it is. */
export function writeAtomically(file: string, content: Content): Promise<void> {
  return saving(file, async () => {
    const isStream = DEVICE.test(file) || (await stat(file).catch(unlessMissing))?.isFile() === false;
    await (isStream ? writeFile(file, content) : replaceFile(file, (draft) => writeDurably(draft, content)));
  });
}
