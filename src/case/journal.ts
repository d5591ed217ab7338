import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { discard, isAbandoned, namesIn, ownedName, saving, unlessMissing, writeDurably } from './disk.ts';
import { filesInUse } from './integrity.ts';
import { commit } from './lock.ts';
import { readCase } from './store.ts';

const PREFIX = 'adding-';
const STORED_FILE = /^(?:exhibits|texts|inputs)\/[0-9a-f]{64}$/gm;
/** The journals of this process's own imports that failed. */
const failed = new Set<string>();

const journalsIn = async (folder: string): Promise<string[]> =>
  (await namesIn(folder)).filter((name) => name.startsWith(PREFIX));
const hasEnded = (journal: string): boolean =>
  failed.has(journal) || isAbandoned(journal.slice(PREFIX.length));

/** Under the lock. An import that is still at work may count on any file that it has seen, so it is waited for. */
async function takeBack(folder: string, own?: string): Promise<undefined> {
  const journals = (await journalsIn(folder)).filter((name) => name !== own);
  if (journals.length === 0 || !journals.every(hasEnded)) return;
  const used = await filesInUse(folder, (await readCase(folder)).content);
  if (!used) return;
  for (const journal of journals) {
    const lines = await readFile(join(folder, journal), 'utf8').catch(unlessMissing);
    for (const file of lines?.match(STORED_FILE) ?? [])
      if (!used.has(file)) await discard(join(folder, file));
    await discard(join(folder, journal));
  }
}

/** Deletes what imports that failed or were killed have put into a case. Where it cannot, a later call will. */
export async function clearUnfinished(folder: string, own?: string): Promise<void> {
  if ((await journalsIn(folder)).some((name) => name !== own))
    await commit(folder, () => takeBack(folder, own)).catch(() => undefined);
}

/** Lends an import the name of a file, in which to note each file before it enters the case. */
export async function withJournal<T>(
  open: { readonly folder: string },
  work: (journal: string) => Promise<T>,
): Promise<T> {
  const journal = PREFIX + ownedName();
  try {
    await saving(open.folder, () => writeDurably(join(open.folder, journal), ''));
    await clearUnfinished(open.folder, journal);
    const outcome = await work(journal);
    await discard(join(open.folder, journal));
    return outcome;
  } catch (error) {
    failed.add(journal);
    throw error;
  } finally {
    await clearUnfinished(open.folder);
  }
}
