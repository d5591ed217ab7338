import { readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { Problem, failureOf } from '../core/problem.ts';
import { compareStrings } from '../math/lists.ts';
import type { Unpacked } from './archive.ts';
import { LIMITS, excess, oversize } from './limits.ts';
import { isPassedOver } from './paths.ts';
import { passedOver, type Skipped, type Source } from './reading.ts';

/** A file that has been found but not yet read, so that the thread which needs its bytes can fetch them. */
export interface DiskFile {
  readonly path: string;
  readonly location: string;
  readonly size: number;
}

export interface FolderListing {
  readonly files: DiskFile[];
  readonly skipped: Skipped[];
}

function unopened(error: unknown): string {
  return `it cannot be opened (${failureOf(error).message.split(',')[0]}). Check that it is there and that you may read it`;
}

export function bytesOf({ location, size }: DiskFile): Uint8Array {
  const refusal = oversize(size);
  if (refusal) throw new Problem(refusal);
  try {
    return readFileSync(location);
  } catch (error) {
    throw new Problem(unopened(error));
  }
}

/** Why a link is not followed, unless it leads to a file inside the folder. */
function linkCause(location: string, start: string): string | undefined {
  const [target, root] = [location, start].map((path) => join(realpathSync(path), sep));
  if (!target.startsWith(root)) return 'it is a link that leads outside the folder. Put a copy in its place';
  return statSync(location).isDirectory()
    ? 'it is a link to a folder that is read under its own name'
    : undefined;
}

/** Finds the file at a path, or the files under it. Too many are refused before any is read. */
export function listFiles(start: string): FolderListing {
  const files: DiskFile[] = [];
  const skipped: Skipped[] = [];
  let bytes = 0;

  function visit(location: string, path: string, depth: number): void {
    const status = statSync(location);
    const cause = status.isFile() ? oversize(status.size) : undefined;
    if (cause) skipped.push({ path, cause });
    else if (status.isFile()) {
      files.push({ path, location, size: status.size });
      bytes += status.size;
    } else if (!status.isDirectory())
      skipped.push({ path, cause: 'it is not an ordinary file. Save it as one' });
    else if (depth > LIMITS.depth)
      skipped.push({ path, cause: `it lies more than ${LIMITS.depth} folders deep. Move it up` });
    else enter(location, depth === 0 ? '' : `${path}/`, depth + 1);
    const tooMuch = excess(files.length, bytes);
    if (tooMuch) throw new Problem(`"${start}" was not read: ${tooMuch}.`);
  }

  function enter(folder: string, prefix: string, depth: number): void {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) =>
      compareStrings(a.name, b.name),
    )) {
      const [location, path] = [join(folder, entry.name), prefix + entry.name];
      const named = entry.isDirectory() ? `${path}/` : path;
      if (isPassedOver(named)) {
        skipped.push(passedOver(named));
        continue;
      }
      try {
        const cause = entry.isSymbolicLink() && linkCause(location, start);
        if (cause) skipped.push({ path, cause });
        else visit(location, path, depth);
      } catch (error) {
        if (error instanceof Problem) throw error;
        skipped.push({ path, cause: unopened(error) });
      }
    }
  }

  try {
    visit(start, basename(start), 0);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new Problem(
      isMissing
        ? `There is no file or folder "${start}". Check the path.`
        : `"${start}" was not read: ${unopened(error)}.`,
    );
  }
  return { files, skipped };
}

/** Reads files that have been found. One that cannot be opened is named. */
export function fetched(files: readonly DiskFile[]): Unpacked {
  const sources: Source[] = [];
  const skipped: Skipped[] = [];
  for (const file of files) {
    try {
      sources.push({ path: file.path, bytes: bytesOf(file) });
    } catch (error) {
      skipped.push({ path: file.path, cause: failureOf(error).message });
    }
  }
  return { sources, skipped };
}
