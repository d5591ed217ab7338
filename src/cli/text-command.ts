import { Option, type Command } from 'commander';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import { proposeLayout } from '../corpus/layout.ts';
import type { Entry } from '../corpus/layouts/entry.ts';
import { readGiven, type PathOptions } from '../corpus/load-path.ts';
import { analysed, exclusionsOf, readingNotes } from '../corpus/load.ts';
import { csvOf } from '../report/csv.ts';
import { respelled, spellingOption, type Spelling } from '../studies/common/spelling.ts';
import type { Row } from '../studies/result.ts';
import { tokenise, wordsOf } from '../text/text.ts';
import { addFlags } from './flags.ts';
import { warn, writeOut } from './output.ts';
import { pooled } from './pooled.ts';
import { addLoadingFlags, loadingOptions } from './reading-flags.ts';

interface Flags {
  readonly words?: boolean;
  readonly list?: boolean;
  readonly excluded?: boolean;
  readonly out?: string;
  readonly spelling?: Spelling;
}

function table(keys: readonly string[], rows: readonly Row[], { out }: Flags): string {
  return csvOf({ columns: keys.map((key) => ({ key, label: key })), rows }, { forExcel: out !== undefined });
}

function listOf(entries: readonly Entry[], options: PathOptions, flags: Flags): string {
  const rows = entries.map(({ name, role, author, extract, reading: { format, encoding = '' } }) => {
    const { words, language } = analysed(extract, options);
    return { file: name, role, author, words, format, encoding, language };
  });
  return table(['file', 'role', 'author', 'words', 'format', 'encoding', 'language'], rows, flags);
}

function excludedOf(entries: readonly Entry[], options: PathOptions, flags: Flags): string {
  const rows = entries.flatMap(({ name, extract }) =>
    exclusionsOf(extract, options).map(({ start, end, reason }) => {
      return { file: name, reason, start, end, text: extract.original.slice(start, end) };
    }),
  );
  return table(['file', 'reason', 'start', 'end', 'text'], rows, flags);
}

function textOf(
  entries: readonly Entry[],
  options: PathOptions,
  { words, spelling }: Flags,
): string | undefined {
  const texts = respelled(
    entries.map(({ extract }) => analysed(extract, options)),
    spelling,
  ).filter(({ text }) => text !== '');
  if (texts.length === 0) return undefined;
  const lines = words
    ? texts.flatMap((text) => wordsOf(tokenise(text)))
    : [texts.map(({ text }) => text).join('\n\n')];
  return lines.map((line) => `${line}\n`).join('');
}

export function addTextCommand(program: Command): void {
  const command = program
    .command('text')
    .description('Print a file as it will be analysed. A blank line parts its texts, if it holds several.')
    .argument('<file>', 'a file, or a folder of them')
    .option('--words', 'print its lower-cased words, one a line')
    .addOption(
      new Option('--list', "print each text's role, author, length, encoding and language, as CSV").conflicts(
        'words',
      ),
    )
    .addOption(
      new Option('--excluded', 'print each passage that is left out and why, as CSV').conflicts([
        'words',
        'list',
      ]),
    )
    .option('--out <file>', 'write to this file');
  addFlags(command, z.object({ spelling: spellingOption.optional() }));
  addLoadingFlags(command);
  command.action(async (path: string, flags: Flags) => {
    const options = loadingOptions(command);
    const { folder, ...outcomes } = await pooled(undefined, (_, pool) => readGiven(path, pool, options.read));
    const proposal = proposeLayout(outcomes.readings, 'known', { layout: options.layout, folder });
    const notes = [...readingNotes(outcomes), ...proposal.notes];
    const print = flags.list ? listOf : flags.excluded ? excludedOf : textOf;
    const printed = proposal.entries.length > 0 ? print(proposal.entries, options, flags) : undefined;
    if (printed === undefined)
      throw new Problem(
        notes.join('\n') || `"${path}" holds none of a writer's own words. Give another file.`,
      );
    warn(notes);
    await writeOut(printed, flags.out);
  });
}
