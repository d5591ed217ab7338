import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { readSources } from '../../src/corpus/read.ts';
import { BUILT_CLI, ONE_CORE } from '../hosts/start.ts';

export const fixture = (path) => fileURLToPath(new URL(`../fixtures/inputs/${path}`, import.meta.url));

/** Reads files that are given as paths and their contents. */
export function readFiles(files, options = undefined) {
  const sources = Object.entries<string | Uint8Array>(files).map(([path, content]) => ({
    path,
    bytes: Buffer.from(content),
    options,
  }));
  return readSources(sources, serial);
}

export async function readOne(path, content, options = undefined) {
  const { readings, skipped } = await readFiles({ [path]: content }, options);
  if (skipped.length > 0) throw new Error(skipped[0].cause);
  return readings[0];
}

/** A file as it is analysed. */
export async function textOf(path, content, options = undefined) {
  return (await readOne(path, content, options)).extracts.map(({ prose }) => prose.text).join('\n\n');
}

export const messagesOf = ({ extracts }) => extracts.map(({ sender, prose }) => [sender, prose.text]);

/** Writes files into a folder that lasts as long as the test. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'publius-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries<string | Uint8Array>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Runs the built command line in a folder. A crash is no refusal, and fails the test with its cause. */
export function publius(cwd, ...flags) {
  const ran = spawnSync(process.execPath, [ONE_CORE, BUILT_CLI, ...flags], { cwd, encoding: 'utf8' });
  if (ran.status === null || ran.status > 2)
    throw new Error(`Publius crashed (${ran.error ?? ran.signal ?? ran.status}): ${ran.stderr}`);
  return ran;
}
