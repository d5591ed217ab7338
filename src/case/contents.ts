import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Problem } from '../core/problem.ts';
import type { Document, Prose } from '../corpus/document.ts';
import { groupBy, range, runsOfSize } from '../math/lists.ts';
import {
  ensureFolder,
  exists,
  move,
  namesIn,
  saving,
  syncFolder,
  unlessMissing,
  writeDurably,
} from './disk.ts';
import { hashOf, type Place, type StoredText } from './format.ts';

/** The folders whose files are named by their SHA-256 and never change. */
export type Store = 'exhibits' | 'texts' | 'inputs';

/** A case's folder, and a scratch folder inside it. */
export interface Target {
  readonly folder: string;
  readonly scratch: string;
  /** The name of a file in the case's folder, which lists what is moved in so that it can be taken back. */
  readonly journal?: string;
}

/** Characters in one file of `texts/`. Many texts share a file, since a file each would make a large case slow. */
const PACK_SIZE = 4_000_000;
/** The disk flushes several files for the price of one. */
const FILES_AT_ONCE = 16;

/** Works on several items at a time. After a failure it starts no more, and waits for those under way. */
export async function inParallel<T>(items: Iterable<T>, work: (item: T) => Promise<void>): Promise<void> {
  const waiting = [...items].reverse();
  const failures: unknown[] = [];
  const lane = async (): Promise<void> => {
    while (waiting.length && !failures.length)
      await work(waiting.pop() as T).catch((error: unknown) => failures.push(error));
  };
  await Promise.all(range(FILES_AT_ONCE).map(lane));
  if (failures.length) throw failures[0];
}

/** Writes files into the scratch folder, and gives their hashes. One that the case holds intact is passed over. */
export function draftFiles(into: Target, store: Store, files: readonly Uint8Array[]): Promise<string[]> {
  return saving(into.folder, async () => {
    const hashes = files.map(hashOf);
    await inParallel(new Map(hashes.map((hash, index) => [hash, files[index]])), async ([hash, bytes]) => {
      const held = await readFile(join(into.folder, store, hash)).catch(unlessMissing);
      if (!held?.equals(bytes)) await writeDurably(join(into.scratch, `${store}-${hash}`), bytes);
    });
    return hashes;
  });
}

/** Moves drafts into the case, and says which had one. Done last, so that work that fails or is cancelled leaves nothing behind. */
export function moveIn(into: Target, store: Store, hashes: readonly string[]): Promise<string[]> {
  return saving(into.folder, async () => {
    const folder = await ensureFolder(join(into.folder, store));
    if (into.journal) {
      const held = new Set(await namesIn(folder));
      const lines = hashes.flatMap((hash) => (held.has(hash) ? [] : `${store}/${hash}\n`));
      await writeDurably(join(into.folder, into.journal), lines.join(''), 'a');
    }
    const moved: string[] = [];
    await inParallel(new Set(hashes), async (hash) => {
      const draft = join(into.scratch, `${store}-${hash}`);
      await move(draft, join(folder, hash)).then(
        () => moved.push(hash),
        async (error: unknown) => {
          if ((await exists(draft)) || !(await exists(join(folder, hash)))) throw error;
        },
      );
    });
    await syncFolder(folder);
    await syncFolder(into.folder);
    return moved;
  });
}

/** Stores texts, and gives the place of each. */
async function storeTexts(into: Target, texts: readonly string[]): Promise<Place[]> {
  const places = new Map<string, Place>();
  const packs: string[] = [];
  for (const run of runsOfSize([...new Set(texts)], ({ length }) => length, PACK_SIZE)) {
    const encoded = run.map((text) => Buffer.from(`${text}\n`));
    const [pack] = await draftFiles(into, 'texts', [Buffer.concat(encoded)]);
    packs.push(pack);
    let start = 0;
    encoded.forEach(({ length }, index) => {
      places.set(run[index], [pack, start, length - 1]);
      start += length;
    });
  }
  await moveIn(into, 'texts', packs);
  return texts.map((text) => places.get(text) as Place);
}

/** Stores texts as they are analysed, with the originals where those are new too. */
export async function storeWords(
  into: Target,
  proses: readonly Prose[],
  originals: readonly string[] = [],
): Promise<{ analysed: StoredText['analysed'][]; originals: Place[] }> {
  const places = await storeTexts(into, [...proses.map(({ text }) => text), ...originals]);
  return {
    analysed: proses.map(({ text, hash, ...measures }, index) => ({
      sha256: hash,
      ...measures,
      at: places[index],
    })),
    originals: places.slice(proses.length),
  };
}

const altered = (file: string): Problem =>
  new Problem(
    `"${file}" is missing or was altered. Check the case's integrity to see which texts that concerns, and restore it from a backup.`,
  );

/** A stored file, if it still is what its name says. */
export async function readStored(folder: string, store: Store, hash: string): Promise<Buffer> {
  const file = join(folder, store, hash);
  const bytes = await readFile(file).catch(unlessMissing);
  if (!bytes || hashOf(bytes) !== hash) throw altered(file);
  return bytes;
}

export async function textsAt(folder: string, places: readonly Place[]): Promise<string[]> {
  const texts = new Array<string>(places.length);
  for (const [pack, indices] of groupBy(places.keys(), (index) => places[index][0])) {
    const bytes = await readStored(folder, 'texts', pack);
    for (const index of indices) {
      const [, start, length] = places[index];
      texts[index] = bytes.toString('utf8', start, start + length);
    }
  }
  return texts;
}

/** The texts of the last study, by hash: the next one mostly wants the same. */
let lastLoaded = new Map<string, string>();

/** What a study works on. */
export async function documentsOf(folder: string, stored: readonly StoredText[]): Promise<Document[]> {
  const known = new Map<string, string>();
  const wanted = stored.filter(({ analysed: { sha256 } }) => {
    const text = lastLoaded.get(sha256);
    if (text !== undefined) known.set(sha256, text);
    return text === undefined;
  });
  const texts = await textsAt(
    folder,
    wanted.map(({ analysed }) => analysed.at),
  );
  wanted.forEach(({ analysed }, index) => {
    if (hashOf(texts[index]) !== analysed.sha256) throw altered(join(folder, 'texts', analysed.at[0]));
    known.set(analysed.sha256, texts[index]);
  });
  lastLoaded = known;
  return stored.map(({ id, name, role, author, metadata, language: corrected, analysed }) => {
    const { sha256: hash, at, ...measures } = analysed;
    const language = corrected ?? analysed.language;
    return { id, name, role, author, metadata, hash, text: known.get(hash) as string, ...measures, language };
  });
}
