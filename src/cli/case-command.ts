import { randomUUID } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { z } from 'zod';
import { exportCase, importCase } from '../case/archive.ts';
import { compareRuns } from '../case/compare.ts';
import { exists } from '../case/disk.ts';
import { authorName } from '../case/edits.ts';
import { role } from '../case/format.ts';
import { importInto } from '../case/intake.ts';
import { checkIntegrity } from '../case/integrity.ts';
import { logListing, runListing, textListing } from '../case/listings.ts';
import { OpenCase } from '../case/open-case.ts';
import { previewImport } from '../case/proposal.ts';
import type { Runner } from '../case/runner.ts';
import { isStale, listRuns, readRun } from '../case/runs.ts';
import { EXTENSION, caseFolderAt, createCase } from '../case/store.ts';
import { keepRun } from '../case/study.ts';
import { Problem } from '../core/problem.ts';
import { counted, listed } from '../core/wording.ts';
import { LAYOUT_IDS } from '../corpus/layout.ts';
import type { Result } from '../studies/result.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { printResult, warn, writeOut } from './output.ts';
import { pooled, runOptions } from './pooled.ts';

const CASE_HELP = "the case's folder";

const addOptions = z.object({
  author: z.string().optional().describe('The author of all these texts, in place of what the layout says.'),
  layout: z
    .enum(LAYOUT_IDS)
    .optional()
    .describe('How the files tell their authors; by default it is recognised.'),
  encoding: z.string().optional().describe('The encoding of the files; by default it is detected.'),
  heading: z.string().optional().describe('Split each file at the lines that match this regular expression.'),
  textColumn: z.string().optional().describe("The header of a table's column of texts."),
  authorColumn: z.string().optional().describe("The header of a table's column of authors."),
});

function runNumber(typed: string): number {
  if (!/^[1-9]\d*$/.test(typed))
    throw new InvalidArgumentError('Give the number that "publius case runs" shows.');
  return Number(typed);
}

async function add(command: Command, open: OpenCase, run: Runner): Promise<void> {
  const { author, textColumn, authorColumn, ...reading } = checkedFlags(command, addOptions);
  const tables =
    (textColumn ?? authorColumn) === undefined ? undefined : [{ text: textColumn, author: authorColumn }];
  const flags = command.opts<Record<string, string[] | undefined>>();
  const given = role.options.flatMap((role) => (flags[role] ? [{ role, paths: flags[role] }] : []));
  if (given.length === 0) command.error('error: give --known, --questioned or --reference');
  for (const { role, paths } of given) {
    const request = { origins: { id: randomUUID(), paths }, settings: { role, ...reading, tables } };
    const { texts, skipped, notes } = await run(previewImport, request);
    const corrections =
      author === undefined ? [] : [{ texts: [...texts.keys()], author: authorName.parse(author) }];
    const { added, held } = await importInto(open, { ...request, corrections }, run);
    warn([...skipped.map(({ path, cause }) => `${path} was left out: ${cause}.`), ...notes]);
    const authors = [...new Set(texts.map((text) => author ?? text.author))].filter(Boolean);
    const by = added && authors.length ? ` by ${listed(authors)}` : '';
    const already = held ? ` The case held ${counted(held, 'other')} already.` : '';
    writeOut(`Added ${counted(added, 'text')}${by}.${already}\n`);
  }
}

/** A command that looks into a case and prints a result. Its further arguments are numbers of runs. */
function addReport(
  parent: Command,
  [name, ...runs]: readonly string[],
  help: string,
  report: (open: OpenCase, run: Runner, runs: number[]) => Promise<Result>,
): void {
  const command = parent.command(name).description(help).argument('<case>', CASE_HELP);
  for (const run of runs) command.argument(`<${run}>`, 'the number of a run', runNumber);
  addFlags(command, runOptions);
  command.action(async (path: string) => {
    const { threads, ...output } = checkedFlags(command, runOptions);
    const open = await OpenCase.at(path);
    const numbers = command.processedArgs.slice(1) as number[];
    printResult(await pooled(threads, (run) => report(open, run, numbers)), output);
  });
}

function addReports(parent: Command): void {
  addReport(parent, ['list'], "List a case's texts.", async (open) => textListing(await open.read()));
  addReport(parent, ['log'], 'List the changes made to a case.', async (open) =>
    logListing(await open.read()),
  );
  addReport(
    parent,
    ['check'],
    'Check that no exhibit or run was altered. Exits 1 if one was.',
    async (open, run) => {
      const result = await run(checkIntegrity, open.folder);
      if (result.summary.faults) process.exitCode = 1;
      return result;
    },
  );
  addReport(parent, ['runs'], "List a case's runs.", async (open) =>
    runListing(await listRuns(open.folder, await open.read())),
  );
  addReport(parent, ['show', 'run'], 'Print the result that a run gave.', async (open, _run, [id]) => {
    const stored = await readRun(open.folder, id);
    if (await isStale(stored, await open.read()))
      warn([`Run ${id} is stale: the case's texts have changed since.`]);
    return stored.result;
  });
  addReport(
    parent,
    ['repeat', 'run'],
    'Repeat a run on the texts that it had, and say whether the numbers are identical.',
    async (open, run, [first]) => {
      const { id: second } = await keepRun(open, { repeat: first }, run);
      return run(compareRuns, { folder: open.folder, first, second });
    },
  );
  addReport(
    parent,
    ['compare', 'first', 'second'],
    'Show how two runs differ.',
    ({ folder }, run, [first, second]) => run(compareRuns, { folder, first, second }),
  );
}

export function addCaseCommand(program: Command): void {
  const parent = program.command('case').description('Keep texts and runs together in a case.');
  parent
    .command('create')
    .description('Make an empty case.')
    .argument('<case>', `a new folder; ${EXTENSION} is added to its name`)
    .action(async (path: string) => {
      const folder = resolve(path).endsWith(EXTENSION) ? resolve(path) : resolve(path) + EXTENSION;
      await createCase(folder, basename(folder, EXTENSION));
      writeOut(`${folder}\n`);
    });

  const adding = parent
    .command('add')
    .description('Add files or folders to a case.')
    .argument('<case>', CASE_HELP);
  for (const name of role.options) adding.option(`--${name} <path...>`, `files or folders of ${name} texts`);
  addFlags(adding, addOptions);
  adding.action(async (path: string) => {
    const open = await OpenCase.at(path);
    await pooled(undefined, (run) => add(adding, open, run));
  });

  addReports(parent);

  parent
    .command('export')
    .description('Write a whole case into one zip.')
    .argument('<case>', CASE_HELP)
    .argument('<zip>', 'a new file')
    .action(async (path: string, zip: string) => {
      const folder = await caseFolderAt(path);
      if (await exists(zip)) throw new Problem(`"${zip}" exists already. Choose another name.`);
      await pooled(undefined, (run) => exportCase(folder, resolve(zip), run));
    });
  parent
    .command('import')
    .description('Make a case of an exported one, and check its integrity.')
    .argument('<zip>', 'an exported case')
    .option('--into <folder>', 'where to put it', '.')
    .action((zip: string, { into }: { into: string }) =>
      pooled(undefined, async (run) => {
        const folder = await importCase(zip, zip, resolve(into), run);
        writeOut(`${folder}\n`);
        const { summary, headline } = await run(checkIntegrity, folder);
        if (summary.faults) throw new Problem(headline);
      }),
    );
}
