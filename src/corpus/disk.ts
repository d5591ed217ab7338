import { readFileSync, readdirSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { Problem } from '../core/problem.ts';
import type { Source } from './reading.ts';

/** The file at a path, or all the files under it. */
export function sourcesAt(path: string): Source[] {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status) throw new Problem(`There is no file or folder "${path}". Check the path.`);
  if (!status.isDirectory()) return [{ path: basename(path), bytes: readFileSync(path) }];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .sort()
    .filter((name) => statSync(join(path, name)).isFile())
    .map((name) => ({ path: name.split(sep).join('/'), bytes: readFileSync(join(path, name)) }));
}
