import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { listed } from '../core/wording.ts';
import { unpack, type Unpacked } from '../corpus/archive.ts';
import { fetched, listFiles } from '../corpus/disk.ts';
import { excess } from '../corpus/limits.ts';
import { listedFiles } from '../corpus/load-path.ts';
import { readSources } from '../corpus/read.ts';
import type { ReadOptions, Reading, Skipped, Source } from '../corpus/reading.ts';
import { sampleSources } from '../corpus/sample.ts';
import { compareStrings } from '../math/lists.ts';
import { role } from './format.ts';
import { CASE_FILE, EXTENSION } from './store.ts';
import { uploadedSources } from './upload.ts';

/** Where the files of an import are. */
export interface Origins {
  readonly uploads?: readonly string[];
  readonly paths?: readonly string[];
  readonly sample?: boolean;
  /** Tells one import from the next, whose files may lie at the same paths and have changed. */
  readonly id: string;
}

/** How the user wants the files understood. */
export const importSettings = z.object({
  role,
  layout: z.string().optional(),
  encoding: z.string().optional(),
  heading: z.string().optional(),
  /** Files that the window could not open. */
  unsent: z.array(z.object({ path: z.string(), cause: z.string() })).optional(),
  /** A choice of columns holds for the tables that it names, or else for all. */
  tables: z
    .array(
      z.object({
        paths: z.array(z.string()).optional(),
        text: z.string().optional(),
        author: z.string().optional(),
      }),
    )
    .optional(),
});
export type ImportSettings = z.infer<typeof importSettings>;

export interface ImportRequest {
  readonly origins: Origins;
  readonly settings: ImportSettings;
}

export type GivenFile = Source & { readonly options: ReadOptions };

export interface Read {
  /** Each with the file that it came from. */
  readonly readings: Map<Reading, GivenFile>;
  readonly skipped: Skipped[];
}

const KEPT_MS = 15 * 60_000;
let lastRead: { key: string; read: Read; timer: NodeJS.Timeout } | undefined;

/** Frees the files that were kept between a preview and its import. */
export function forgetRead(): void {
  clearTimeout(lastRead?.timer);
  lastRead = undefined;
}

/** The files at some paths, named as a drop would name them: with a folder's own name first. */
function gatherNamed(paths: readonly string[]): Unpacked {
  const surveys = paths.map((path) => {
    const { files, skipped } = listFiles(path);
    const prefix = statSync(path).isDirectory() ? `${basename(resolve(path))}/` : '';
    const named = <T extends { path: string }>(file: T): T => ({ ...file, path: prefix + file.path });
    return { files: files.map(named), skipped: skipped.map(named) };
  });
  const files = surveys.flatMap(({ files }) => files);
  const tooMuch = excess(
    files.length,
    files.reduce((sum, { size }) => sum + size, 0),
  );
  if (tooMuch) throw new Problem(`${listed(paths)} were not read: ${tooMuch}.`);
  const { sources, skipped } = fetched(files);
  return { sources, skipped: [...surveys.flatMap(({ skipped }) => skipped), ...skipped] };
}

/** A reading is matched to its file by the path, so two files that were given under one path must be told apart. */
function withDistinctPaths(sources: readonly Source[]): Source[] {
  const taken = new Set<string>();
  return sources.map((source) => {
    let { path } = source;
    for (let copy = 2; taken.has(path); copy++) path = source.path.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
    taken.add(path);
    return { ...source, path };
  });
}

async function readWith(
  sources: readonly Source[],
  settings: ImportSettings,
  compute: Compute,
): Promise<Read> {
  const { encoding, heading, tables = [] } = settings;
  const choices = new Map(
    tables.flatMap(({ paths = [''], ...columns }) => paths.map((path) => [path, columns])),
  );
  const requests = withDistinctPaths(sources).map((source) => ({
    ...source,
    options: { encoding, heading, columns: choices.get(source.path) ?? choices.get('') },
  }));
  const { readings, skipped } = await readSources(requests, compute);
  const byPath = new Map(requests.map((request) => [request.path, request]));
  return {
    readings: new Map(readings.map((reading) => [reading, byPath.get(reading.path) as GivenFile])),
    skipped,
  };
}

async function readAll({ origins, settings }: ImportRequest, compute: Compute): Promise<Read> {
  const { uploads = [], paths = [], sample } = origins;
  const gathered = gatherNamed(paths);
  const given = [...gathered.sources, ...(sample ? sampleSources(settings.role) : [])];
  for (const upload of uploads) for (const source of await uploadedSources(upload)) given.push(source);
  const unpacked = await unpack(given.sort((a, b) => compareStrings(a.path, b.path)));
  const listing = unpacked.sources.find(({ path }) => path.endsWith(`${EXTENSION}/${CASE_FILE}`));
  if (listing)
    throw new Problem(
      `"${dirname(listing.path)}" is a case, not a folder of texts. Open or import it as a case.`,
    );
  const read = await readWith(unpacked.sources, settings, compute);
  const skipped = [...gathered.skipped, ...unpacked.skipped, ...read.skipped];
  // A table of files that is given by itself, such as JGAAP's, stands for the files that it lists.
  const [table] = read.readings.keys();
  if (!table?.listing || paths.length !== 1 || table.path !== basename(paths[0])) return { ...read, skipped };
  const named = fetched(listedFiles(table.listing, paths[0]));
  const all = await readWith([...unpacked.sources, ...named.sources], settings, compute);
  return { ...all, skipped: [...named.skipped, ...all.skipped] };
}

/** Another layout, and the import itself, need no second reading. */
export async function readOnce(request: ImportRequest, compute: Compute): Promise<Read> {
  const { encoding, heading, tables } = request.settings;
  const key = JSON.stringify([request.origins, encoding, heading, tables]);
  if (lastRead?.key === key) return lastRead.read;
  forgetRead();
  const read = await readAll(request, compute);
  lastRead = { key, read, timer: setTimeout(forgetRead, KEPT_MS).unref() };
  return read;
}
