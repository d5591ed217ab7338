import { statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { Option, type Command } from 'commander';
import { z } from 'zod';
import { serial, type Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import type { Document } from '../corpus/document.ts';
import { withNamesMasked } from '../corpus/exclusions/names.ts';
import { rowsFor } from '../corpus/layouts/listing.ts';
import { loadPath, readPath } from '../corpus/load-path.ts';
import { loadDocuments, readingNotes } from '../corpus/load.ts';
import { fileAndPart } from '../corpus/paths.ts';
import { unread } from '../corpus/reading.ts';
import type { Reading } from '../corpus/reading.ts';
import { sampleSources } from '../corpus/sample.ts';
import { withRole } from '../corpus/selection.ts';
import { groupBy } from '../math/lists.ts';
import { takesLabels } from '../studies/common/options.ts';
import type { Study } from '../studies/study.ts';
import { loadArguments } from './arguments.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { warn } from './output.ts';
import { addLoadingFlags, loadingOptions } from './reading-flags.ts';

/** A larger table holds texts, and is not read twice to see whether it lists files. */
const LARGEST_LISTING = 2 ** 21;

const corpusOptions = z.object({
  metadata: z
    .string()
    .optional()
    .meta({ format: 'path', description: 'A table with a file column, and an author column or any others.' }),
  maskNames: z.boolean().optional().describe("Leave the candidates' names out of all texts."),
});

export function addInputFlags(command: Command, { inputs }: Study): void {
  for (const { flag, help, isArgument, implies = {} } of inputs) {
    if (isArgument) command.argument('[file...]', help);
    else command.addOption(new Option(`--${flag} <path>`, help).implies(implies));
  }
  command.option('--sample', 'use the built-in sample of presidential addresses');
  if (inputs.some(({ needsAuthors }) => needsAuthors))
    command.option('--truth <file>', "the right answers: a file,author table or PAN's ground-truth.json");
  addFlags(command, corpusOptions);
  addLoadingFlags(command);
}

async function tablesAt(path: string | undefined, author?: string): Promise<Reading[]> {
  if (path === undefined) return [];
  const { readings, skipped } = await readPath(path, serial, { columns: { author } });
  const tables = readings.filter(({ listing }) => listing);
  warn(readingNotes({ readings: tables, skipped: [] }));
  if (tables.length > 0) return tables;
  throw new Problem(
    `"${path}" cannot be used: ${unread(skipped).at(0)?.cause ?? 'it lists no files'}. Give a table with the columns file and author.`,
  );
}

/** In a list of answers a blank means that none is known, and says nothing of the text's role. */
function answered(table: Reading): Reading {
  const listing = table.listing?.filter(({ author }) => author);
  if (listing?.length) return { ...table, listing };
  throw new Problem(
    `"${table.path}" names no authors. Head their column "author". Its columns are: ${table.columns?.join(', ')}.`,
  );
}

/** Gives the true authors of test texts the letter case that they have among the known ones. */
function respelled(documents: readonly Document[]): Document[] {
  const known = new Set(withRole(documents, 'known').map(({ author }) => author));
  const spellings = groupBy(known, (author) => author.toLowerCase());
  return documents.map((text) => {
    const alike = known.has(text.author) ? [] : spellings.get(text.author.toLowerCase());
    return alike?.length === 1 ? { ...text, author: alike[0] } : text;
  });
}

function isWithin(path: string | undefined, folder: string): boolean {
  return path !== undefined && (resolve(path) + sep).startsWith(resolve(folder) + sep);
}

/** Whether a path is a table of files that, like JGAAP's, gives some their authors and leaves others blank. */
async function listsQuestioned(path: string | undefined, compute: Compute): Promise<boolean> {
  if (path === undefined || !/\.[ct]sv$/i.test(path)) return false;
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status?.isFile() || status.size > LARGEST_LISTING) return false;
  const rows = (await readPath(path, compute)).readings.flatMap(({ listing = [] }) => listing);
  return rows.some(({ author }) => author === '') && rows.some(({ author }) => author);
}

/** The documents that the flags name. */
export async function inputDocuments(command: Command, study: Study, compute: Compute): Promise<Document[]> {
  const {
    inputs,
    options: { shape },
  } = study;
  const isByLabel = takesLabels(study, command.opts());
  const flags = { ...command.opts<Record<string, string | undefined>>() };
  for (const { flag, isArgument } of inputs) if (isArgument) flags[flag] = command.args.at(0);
  const mayList = flags.questioned === undefined && inputs.some(({ flag }) => flag === 'questioned');
  if (mayList && (await listsQuestioned(flags.known, compute))) flags.questioned = flags.known;
  const named = inputs.filter(({ flag, optional }) => flags[flag] !== undefined || !optional);
  // A study whose inputs are all optional needs one of them, or else a table that stands for the texts. One whose only
  // input is optional has texts of its own.
  const given = named.length === 0 && flags.sample ? inputs : named;
  if (flags.table !== undefined && given.length > 0) command.error('error: give texts or --table, not both');
  if (flags.table === undefined && given.length === 0 && inputs.length > 1) {
    const ways = [...inputs.map(({ flag }) => flag), ...('table' in shape ? ['table'] : [])];
    command.error(`error: give ${ways.map((flag) => `--${flag}`).join(', ')} or --sample`);
  }
  const missing = given.find(({ flag }) => flags[flag] === undefined);
  if (missing && !flags.sample)
    command.error(
      `error: give ${missing.isArgument ? missing.help : `--${missing.flag} (${missing.help})`}, or --sample`,
    );
  if (flags.truth !== undefined && !given.some(({ needsAuthors }) => needsAuthors))
    command.error('error: --truth needs the texts that it answers for');
  const { metadata, maskNames } = checkedFlags(command, corpusOptions);
  const options = loadingOptions(command);
  const described = await tablesAt(metadata, options.read?.columns?.author);
  const truth = (await tablesAt(flags.truth)).map((table) => (isByLabel ? table : answered(table)));
  const loaded = await Promise.all(
    given.map(async ({ flag, role, needsAuthors, isAnonymous, isArgument }) => {
      const path = flags[flag];
      if (path === undefined) return loadDocuments(sampleSources(role), role, 'the sample', compute, options);
      if (isArgument) return loadArguments(command.args, role, compute, { ...options, tables: described });
      const answers = needsAuthors ? truth : [];
      const tables = [...described, ...answers];
      const found = await loadPath(path, role, compute, {
        ...options,
        tables,
        isAnonymous: isByLabel || isAnonymous,
        isShared: given.some((other) => other.flag !== flag && isWithin(flags[other.flag], path)),
        layout: answers.length > 0 ? undefined : options.layout,
      });
      if (!needsAuthors || isByLabel || found.documents.some(({ author }) => author !== '')) return found;
      throw new Problem(
        `No text of "${path}" has an author. Put them in a folder for each author, or give --truth with a table of their files and authors.`,
      );
    }),
  );
  const all = loaded.flatMap((each) => each.documents);
  const documents = given.some(({ needsAuthors }) => needsAuthors) ? respelled(all) : all;
  const names = new Set(documents.flatMap(({ name }) => [name, fileAndPart(name)[0]]));
  warn([
    ...new Set(loaded.flatMap(({ warnings }) => warnings)),
    ...rowsFor([...names], [...described, ...truth]).notes,
  ]);
  return maskNames ? withNamesMasked(documents) : documents;
}
