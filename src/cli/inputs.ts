import type { Command } from 'commander';
import type { Compute } from '../core/compute.ts';
import { sourcesAt } from '../corpus/disk.ts';
import type { Document } from '../corpus/document.ts';
import { loadDocuments } from '../corpus/load.ts';
import { sampleSources } from '../corpus/sample.ts';
import type { Study } from '../studies/study.ts';
import { warn } from './output.ts';

export function addInputFlags(command: Command, { inputs }: Study): void {
  for (const { flag, help } of inputs) command.option(`--${flag} <path>`, help);
  command.option('--sample', 'use the built-in sample of presidential addresses');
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
  const loads = given.map(({ flag, role }) => {
    const path = flags[flag];
    return {
      role,
      origin: path ?? 'the sample',
      sources: path === undefined ? sampleSources(role) : sourcesAt(path),
    };
  });
  const loaded = await Promise.all(
    loads.map(({ sources, role, origin }) => loadDocuments(sources, role, origin, compute)),
  );
  warn(loaded.flatMap(({ warnings }) => warnings));
  return loaded.flatMap(({ documents }) => documents);
}
