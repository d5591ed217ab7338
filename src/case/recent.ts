import { mkdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { namesIn, withScratch, writeAtomically } from './disk.ts';
import { CASE_FILE, EXTENSION } from './store.ts';

const MOST_RECENT = 30;
const entries = z.array(z.object({ folder: z.string(), name: z.string(), opened: z.string() }));

export interface RecentCase {
  readonly folder: string;
  readonly name: string;
  /** When it was last opened or changed. */
  readonly used: string;
}

const listFile = (dataFolder: string): string => join(dataFolder, 'recent.json');

/** The list is a convenience, so one that cannot be read counts as empty. */
const remembered = (dataFolder: string): Promise<z.infer<typeof entries>> =>
  readFile(listFile(dataFolder), 'utf8')
    .then((json) => entries.parse(JSON.parse(json)))
    .catch(() => []);

/** Never fails: a full disk must not keep a case from opening. */
export async function rememberCase(dataFolder: string, folder: string, name: string): Promise<void> {
  const others = (await remembered(dataFolder)).filter((entry) => entry.folder !== folder);
  const json = JSON.stringify(
    [{ folder, name, opened: new Date().toISOString() }, ...others].slice(0, MOST_RECENT),
  );
  await mkdir(dataFolder, { recursive: true })
    .then(() => withScratch(dataFolder, (scratch) => writeAtomically(listFile(dataFolder), json, scratch)))
    .catch(() => undefined);
}

/** The cases that were opened lately and all those in the app's own folder, the last used first. */
export async function recentCases(dataFolder: string, casesFolder: string): Promise<RecentCase[]> {
  const own = (await namesIn(casesFolder))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => ({ folder: join(casesFolder, name), name: basename(name, EXTENSION), opened: '' }));
  const all = new Map([...own, ...(await remembered(dataFolder))].map((entry) => [entry.folder, entry]));
  const found = await Promise.all(
    [...all.values()].map(async ({ folder, name, opened }) => {
      const changed = (await stat(join(folder, CASE_FILE)).catch(() => undefined))?.mtime.toISOString();
      return changed ? [{ folder, name, used: changed > opened ? changed : opened }] : [];
    }),
  );
  return found.flat().sort((a, b) => b.used.localeCompare(a.used));
}
