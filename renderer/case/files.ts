import type { Progress } from '../../src/core/compute.ts';
import { counted } from '../../src/core/wording.ts';
import type { Skipped } from '../../src/corpus/reading.ts';
import { api, json } from '../api/client.ts';
import { setup } from './setup.ts';

export interface Picked {
  /** With the name of the chosen folder first. */
  readonly path: string;
  readonly file: File;
}

/** Files that the page holds, or paths from a native dialog that the handler reads itself. */
export interface Chosen {
  readonly files?: readonly Picked[];
  readonly paths?: readonly string[];
  readonly skipped?: readonly Skipped[];
}

/** Gets hold of what the user gave. */
export type Finder = (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Chosen>;

const UPLOAD_BYTES = 8_000_000;
const UPLOAD_FILES = 250;
const UNREADABLE = 'it cannot be opened';
const { limits } = setup;

const tooMany = (): Error =>
  new Error(`That is more than ${counted(limits.files, 'file')}. Add them in parts.`);

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // Each call gives at most a hundred.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return children;
    children.push(...some);
  }
}

/** Call it during the drop itself: afterwards the browser no longer gives the items. */
export function dropped(transfer: DataTransfer): Finder {
  const items = [...transfer.items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  return async (signal, onProgress) => {
    const found: FileSystemFileEntry[] = [];
    const files: Picked[] = [];
    const skipped: Skipped[] = [];
    const leaveOut = ({ fullPath }: FileSystemEntry, cause = UNREADABLE): undefined =>
      void skipped.push({ path: fullPath.slice(1), cause });
    async function walk(entry: FileSystemEntry, depth: number): Promise<void> {
      signal.throwIfAborted();
      if (entry.isFile) found.push(entry as FileSystemFileEntry);
      else if (depth > limits.depth) leaveOut(entry, `it lies more than ${limits.depth} folders deep`);
      else {
        const children = await childrenOf(entry as FileSystemDirectoryEntry).catch(() => leaveOut(entry));
        for (const child of children ?? []) await walk(child, depth + 1);
      }
      if (found.length > limits.files) throw tooMany();
    }
    for (const item of items) {
      if (item instanceof File) files.push({ path: item.name, file: item });
      else if (item) await walk(item, 0);
    }
    // Each call holds the window for about a millisecond, so thousands at once would freeze it.
    for (const [done, entry] of found.entries()) {
      signal.throwIfAborted();
      if (done % UPLOAD_FILES === 0) onProgress({ stage: 'Finding files', done, total: found.length });
      const file = await new Promise<File | undefined>((resolve) =>
        entry.file(resolve, () => resolve(leaveOut(entry))),
      );
      if (file) files.push({ path: entry.fullPath.slice(1), file });
    }
    return { files, skipped };
  };
}

/** Asks for files or a folder, by the native dialog where there is one. Gives nothing if the user cancels. */
export async function choose(
  kind: 'files' | 'folder',
  title: string,
  accept = '',
): Promise<Chosen | undefined> {
  if (setup.hasDialogs) {
    const paths = await json(api.dialog.$post({ json: { title, kind } }));
    return paths.length ? { paths } : undefined;
  }
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: accept === '',
    webkitdirectory: kind === 'folder',
    accept,
  });
  const isChosen = await new Promise<boolean>((resolve) => {
    input.onchange = () => resolve(true);
    input.oncancel = () => resolve(false);
    input.click();
  });
  const files = [...(input.files ?? [])].map((file) => ({
    path: file.webkitRelativePath || file.name,
    file,
  }));
  return isChosen ? { files } : undefined;
}

/** Sends files into a transfer, and gives those that it could not send. */
export async function upload(
  transfer: string,
  files: readonly Picked[],
  signal: AbortSignal,
  onSent: (count: number) => void,
): Promise<Skipped[]> {
  const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20).toLocaleString('en')} MB`;
  const fitting = files.filter(({ file }) => file.size <= limits.fileBytes);
  if (files.length > limits.files) throw tooMany();
  if (fitting.reduce((sum, { file }) => sum + file.size, 0) > limits.totalBytes)
    throw new Error(`These files come to more than ${megabytes(limits.totalBytes)}. Add them in parts.`);
  const skipped = files
    .filter(({ file }) => file.size > limits.fileBytes)
    .map(({ path }) => ({ path, cause: `it is larger than ${megabytes(limits.fileBytes)}` }));
  for (let next = 0; next < fitting.length; onSent(next)) {
    const batch: Picked[] = [];
    for (let size = 0; next < fitting.length && size < UPLOAD_BYTES && batch.length < UPLOAD_FILES; next++) {
      batch.push(fitting[next]);
      size += fitting[next].file.size;
    }
    const read = await Promise.all(
      batch.map(({ path, file }) =>
        file.arrayBuffer().then(
          (bytes) => [{ path, bytes }],
          () => (skipped.push({ path, cause: UNREADABLE }), []),
        ),
      ),
    );
    signal.throwIfAborted();
    const manifest = JSON.stringify(read.flat().map(({ path, bytes }) => ({ path, size: bytes.byteLength })));
    const body = new Blob([`${manifest}\n`, ...read.flat().map(({ bytes }) => bytes)]);
    await api.transfers[':transfer'].files.$post({ param: { transfer } }, { init: { body } });
  }
  return skipped;
}
