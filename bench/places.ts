import { mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

/** A path in the folder of shared material, which stands beside the project. */
export function shared(...parts: string[]): string {
  return resolve('..', 'shared', ...parts);
}

export function corpus(...parts: string[]): string {
  return shared('corpora', ...parts);
}

/** An empty folder for files that a benchmark makes. Git ignores it. */
export function scratch(name: string): string {
  const folder = resolve('bench', '.work', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}
