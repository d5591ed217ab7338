import { serial, type Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { groupBy } from '../../math/lists.ts';
import type { ReaderOptions, Content, Reader } from '../formats/content.ts';
import type { Line } from '../formats/pages.ts';
import type { ReadOptions, Skipped, Source } from '../reading.ts';
import type { Outcomes, ReadRequest } from '../requests.ts';
import { withoutChatPictures } from './chat-pictures.ts';
import { Scan } from './scan.ts';
import { recognisePage } from './tasks.ts';

const STAGE = 'Reading scanned pages by OCR';

/** A file's pages, or why none could be read. One bad page among others has no lines, and the reader names it. */
function gathered(pages: readonly [number, Line[] | string][]): ReadOptions['recognised'] | string {
  if (pages.every(([, seen]) => typeof seen === 'string')) return pages[0][1] as string;
  return new Map(pages.map(([page, seen]) => [page, typeof seen === 'string' ? [] : seen]));
}

/** Reads a file that lies inside another, with OCR in this thread if it is a scan. */
export async function readInside(read: Reader, file: Source, options: ReaderOptions): Promise<Content> {
  try {
    return await read(file.bytes, options);
  } catch (error) {
    if (!(error instanceof Scan)) throw error;
    const seen = await serial.map(
      recognisePage,
      error.pages.map((page) => ({ file, page })),
      STAGE,
    );
    const recognised = gathered(error.pages.map((page, at) => [page, seen[at]]));
    if (typeof recognised === 'string') throw new Problem(recognised);
    return read(file.bytes, { ...options, recognised });
  }
}

/** Reads files, and the scans among them again after OCR. Each page is a task, so that all threads help and progress shows. */
export async function withScansRead(
  requests: readonly ReadRequest[],
  read: (requests: readonly ReadRequest[]) => Promise<Outcomes>,
  compute: Compute,
): Promise<Outcomes> {
  const first = withoutChatPictures(await read(requests));
  const asked = new Map(first.skipped.flatMap(({ path, scanned }) => (scanned ? [[path, scanned]] : [])));
  if (asked.size === 0) return first;
  const pages = requests.flatMap((file) => asked.get(file.path)?.map((page) => ({ file, page })) ?? []);
  const seen = await compute.map(recognisePage, pages, STAGE);
  const again: ReadRequest[] = [];
  const failed: Skipped[] = [];
  for (const [file, own] of groupBy(pages.keys(), (at) => pages[at].file)) {
    const recognised = gathered(own.map((at) => [pages[at].page, seen[at]]));
    if (typeof recognised === 'string') failed.push({ path: file.path, cause: recognised });
    else again.push({ ...file, options: { ...file.options, recognised } });
  }
  const second = await read(again);
  const places = new Map(requests.map(({ path }, at) => [path, at]));
  const inOrder = <File extends { path: string }>(files: File[]): File[] =>
    files.sort((a, b) => (places.get(a.path) ?? 0) - (places.get(b.path) ?? 0));
  return {
    readings: inOrder([...first.readings, ...second.readings]),
    skipped: inOrder([...first.skipped.filter(({ scanned }) => !scanned), ...failed, ...second.skipped]),
  };
}
