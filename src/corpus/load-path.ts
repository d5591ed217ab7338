import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { isArchive, unpack } from './archive.ts';
import { fetched, listFiles, type DiskFile } from './disk.ts';
import type { Role } from './document.ts';
import { excess } from './limits.ts';
import { documentsOf, type DocumentOptions, type Loaded } from './load.ts';
import { readSources } from './read.ts';
import type { Listed, ReadOptions } from './reading.ts';
import type { Outcomes } from './requests.ts';

export interface PathOptions extends DocumentOptions {
  readonly read?: ReadOptions;
}

/** The files that a table such as JGAAP's names. A path from another computer is sought by its end, beside the table. */
export function listedFiles(listing: readonly Listed[], table: string): DiskFile[] {
  const typed = new Set(listing.map(({ file }) => file.replaceAll('\\', '/')));
  const files = [...typed].flatMap((path) => {
    const ends = path.split('/').map((_, from, parts) => parts.slice(from).join('/'));
    return ends
      .map((end) => resolve(dirname(table), end))
      .flatMap((location) => {
        // A cell may hold what is no path at all, for which `statSync` throws.
        const status = existsSync(location) ? statSync(location) : undefined;
        return status?.isFile()
          ? [{ path: path.replace(/^(?:\.{1,2}\/)+/, ''), location, size: status.size }]
          : [];
      })
      .slice(0, 1);
  });
  const tooMuch = excess(
    files.length,
    files.reduce((sum, { size }) => sum + size, 0),
  );
  if (tooMuch) throw new Problem(`"${table}" was not read: ${tooMuch}.`);
  return files;
}

/** Reads the file at a path, or the files under it or in it. */
export async function readPath(path: string, compute: Compute, options?: ReadOptions): Promise<Outcomes> {
  const found = listFiles(path);
  const archives = fetched(found.files.filter((file) => isArchive(file.path)));
  const members = await unpack(archives.sources);
  const isFile = statSync(path).isFile();
  // An archive that is given by itself stands for a folder.
  const inside = members.sources.map((source) =>
    isFile ? { ...source, path: source.path.slice(basename(path).length + 1) } : source,
  );
  const requests = [...found.files.filter((file) => !isArchive(file.path)), ...inside];
  const { readings, skipped } = await readSources(
    requests.map((request) => ({ options, ...request })),
    compute,
  );
  return { readings, skipped: [...found.skipped, ...archives.skipped, ...members.skipped, ...skipped] };
}

/** All that a path stands for. A table of files stands for those that it lists. `folder` is a folder's own name. */
export async function readGiven(
  path: string,
  compute: Compute,
  options?: ReadOptions,
): Promise<Outcomes & { folder?: string }> {
  const outcomes = await readPath(path, compute, options);
  if (statSync(path).isDirectory()) return { ...outcomes, folder: basename(resolve(path)) };
  const listing = isArchive(path) ? [] : outcomes.readings.flatMap((reading) => reading.listing ?? []);
  const named = await readSources(
    listedFiles(listing, path).map((file) => ({ ...file, options })),
    compute,
  );
  return {
    readings: [...outcomes.readings, ...named.readings],
    skipped: [...outcomes.skipped, ...named.skipped],
  };
}

/** The documents of one role at a path on this computer. */
export async function loadPath(
  path: string,
  role: Role,
  compute: Compute,
  { read, ...options }: PathOptions = {},
): Promise<Loaded> {
  const { folder, ...outcomes } = await readGiven(path, compute, read);
  return documentsOf(outcomes, role, path, { ...options, folder });
}
