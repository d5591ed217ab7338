import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { serial, type Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { sourcesAt } from '../corpus/disk.ts';
import type { Document, Role } from '../corpus/document.ts';
import { loadDocuments, type Loaded } from '../corpus/load.ts';
import { readSources } from '../corpus/read.ts';
import type { Reading } from '../corpus/reading.ts';
import { sampleSources } from '../corpus/sample.ts';
import type { Study } from '../studies/study.ts';
import { warn } from './output.ts';

export function addInputFlags(command: Command, { inputs }: Study): void {
  for (const { flag, help } of inputs) command.option(`--${flag} <path>`, help);
  command.option('--sample', 'use the built-in sample of presidential addresses');
  if (inputs.some(({ flag }) => flag === 'test'))
    command.option(
      '--truth <file>',
      "the authors of the test texts: a file,author table or PAN's ground-truth.json",
    );
}

async function tablesAt(path: string | undefined): Promise<Reading[]> {
  if (path === undefined) return [];
  const { readings, skipped } = await readSources(sourcesAt(path), serial);
  if (readings.some(({ listing }) => listing)) return readings.filter(({ listing }) => listing);
  throw new Problem(
    `"${path}" cannot be used: ${skipped.at(0)?.cause ?? 'it lists no files'}. Give a table with the columns file and author.`,
  );
}

async function loadPath(
  path: string,
  role: Role,
  truth: string | undefined,
  compute: Compute,
): Promise<Loaded> {
  const sources = sourcesAt(path);
  const folder = statSync(path).isDirectory() ? basename(resolve(path)) : undefined;
  return loadDocuments(sources, role, path, compute, {
    folder,
    tables: await tablesAt(role === 'questioned' ? truth : undefined),
  });
}

/** The documents that the flags name. */
export async function inputDocuments(
  command: Command,
  { inputs }: Study,
  compute: Compute,
): Promise<Document[]> {
  const flags = command.opts<Record<string, string | undefined>>();
  const given = inputs.filter(({ flag, optional }) => flags[flag] !== undefined || !optional);
  const missing = given.find(({ flag }) => flags[flag] === undefined);
  if (missing && !flags.sample) command.error(`error: give --${missing.flag} (${missing.help}), or --sample`);
  const loaded = await Promise.all(
    given.map(({ flag, role }) => {
      const path = flags[flag];
      return path === undefined
        ? loadDocuments(sampleSources(role), role, 'the sample', compute)
        : loadPath(path, role, flags.truth, compute);
    }),
  );
  warn([...new Set(loaded.flatMap(({ warnings }) => warnings))]);
  return loaded.flatMap(({ documents }) => documents);
}
