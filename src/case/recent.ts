import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { namesIn } from './disk.ts';
import { preference } from './preferences.ts';
import { CASE_FILE, EXTENSION } from './store.ts';

const MOST_RECENT = 30;
const entries = z.array(z.object({ folder: z.string(), name: z.string(), opened: z.string() }));

export interface Folders {
  /** Where the app keeps its list of recent cases and its theme. */
  readonly dataFolder: string;
  /** Where new cases go. */
  readonly casesFolder: string;
  /** Where users may hold cases too, which are listed and never moved. */
  readonly otherCaseFolders?: readonly string[];
}

export interface RecentCase {
  readonly folder: string;
  readonly name: string;
  /** When it was last opened or changed. */
  readonly used: string;
}

const remembered = preference('recent.json', entries, []);

export async function rememberCase(dataFolder: string, folder: string, name: string): Promise<void> {
  const others = (await remembered.read(dataFolder)).filter((entry) => entry.folder !== folder);
  const latest = { folder, name, opened: new Date().toISOString() };
  await remembered.write(dataFolder, [latest, ...others].slice(0, MOST_RECENT));
}

async function casesIn(parent: string): Promise<z.infer<typeof entries>> {
  // macOS refuses to list Documents until the user allows it.
  return (await namesIn(parent).catch(() => []))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => ({ folder: join(parent, name), name: basename(name, EXTENSION), opened: '' }));
}

/** The cases that were opened lately and all those in the app's own folders, the last used first. */
export async function recentCases({
  dataFolder,
  casesFolder,
  otherCaseFolders = [],
}: Folders): Promise<RecentCase[]> {
  const own = (await Promise.all([casesFolder, ...otherCaseFolders].map(casesIn))).flat();
  const all = new Map([...own, ...(await remembered.read(dataFolder))].map((entry) => [entry.folder, entry]));
  const found = await Promise.all(
    [...all.values()].map(async ({ folder, name, opened }) => {
      const changed = (await stat(join(folder, CASE_FILE)).catch(() => undefined))?.mtime.toISOString();
      return changed ? [{ folder, name, used: changed > opened ? changed : opened }] : [];
    }),
  );
  return found.flat().sort((a, b) => b.used.localeCompare(a.used));
}
