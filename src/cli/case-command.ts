import { randomUUID } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { z } from 'zod';
import { exportCase, importCase } from '../case/archive.ts';
import { compareRuns } from '../case/compare.ts';
import { textsAt } from '../case/contents.ts';
import { exists } from '../case/disk.ts';
import { authorName, textsNamed } from '../case/edits.ts';
import { role } from '../case/format.ts';
import { isStale } from '../case/inputs.ts';
import { importInto } from '../case/intake.ts';
import { checkIntegrity } from '../case/integrity.ts';
import { exclusionListing, inputListing, logListing, runListing, textListing } from '../case/listings.ts';
import { OpenCase } from '../case/open-case.ts';
import { previewImport } from '../case/proposal.ts';
import type { Runner } from '../case/runner.ts';
import { listRuns, readRun } from '../case/runs.ts';
import { EXTENSION, caseFolderAt, createCase } from '../case/store.ts';
import { keepRun } from '../case/study.ts';
import { Problem } from '../core/problem.ts';
import { counted, listed } from '../core/wording.ts';
import { LAYOUT_IDS } from '../corpus/layout.ts';
import type { Result } from '../studies/result.ts';
import { CASE_HELP, ID_HELP, addCaseEdits, numberArgument } from './case-edits.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { printResult, warn, writeOut } from './output.ts';
import { pooled, runOptions } from './pooled.ts';
import { pathOptions, readingOptions } from './reading-flags.ts';

const addOptions = z.object({
  author: z.string().optional().describe('The author of all these texts, in place of what the layout says.'),
  layout: z
    .enum(LAYOUT_IDS)
    .optional()
    .describe('How the files tell their authors; by default it is recognised.'),
});

async function add(command: Command, open: OpenCase, run: Runner): Promise<void> {
  const { author, layout } = checkedFlags(command, addOptions);
  const { encoding, heading, columns = {} } = pathOptions(command).read ?? {};
  const reading = { layout, encoding, heading, tables: [columns] };
  const flags = command.opts<Record<string, string[] | undefined>>();
  const given = role.options.flatMap((role) => (flags[role] ? [{ role, paths: flags[role] }] : []));
  if (given.length === 0) command.error('error: give --known, --questioned or --reference');
  for (const { role, paths } of given) {
    const request = { origins: { id: randomUUID(), paths }, settings: { role, ...reading } };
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

/** A command that looks into a case and prints a result. Its further arguments are numbers. */
function addReport(
  parent: Command,
  [name, ...numbers]: readonly string[],
  help: string,
  report: (open: OpenCase, run: Runner, numbers: number[]) => Promise<Result>,
): void {
  const command = parent.command(name).description(help).argument('<case>', CASE_HELP);
  for (const number of numbers)
    command.argument(`<${number}>`, number === 'id' ? ID_HELP : 'the number of a run', numberArgument);
  addFlags(command, runOptions);
  command.action(async (path: string) => {
    const { threads, ...output } = checkedFlags(command, runOptions);
    const open = await OpenCase.at(path);
    const given = command.processedArgs.slice(1) as number[];
    await printResult(await pooled(threads, (run) => report(open, run, given)), output);
  });
}

function addReports(parent: Command): void {
  addReport(parent, ['list'], "List a case's texts.", async (open) => textListing(await open.read()));
  addReport(parent, ['exclusions', 'id'], "List a text's excluded passages.", async (open, _run, [id]) => {
    const [text] = textsNamed(await open.read(), [String(id)]);
    return exclusionListing(text, (await textsAt(open.folder, [text.original]))[0]);
  });
  addReport(parent, ['log'], 'List the changes made to a case.', async (open) =>
    logListing(await open.read()),
  );
  addReport(
    parent,
    ['check'],
    'Check that no exhibit or run was altered. Exits 1 if one was.',
    async (open, run) => {
      const result = await run(checkIntegrity, open.folder);
      const { faults, fingerprint } = result.summary;
      if (faults) process.exitCode = 1;
      return faults ? result : { ...result, headline: `${result.headline}\nFingerprint: ${fingerprint}` };
    },
  );
  addReport(parent, ['runs'], "List a case's runs.", async (open) =>
    runListing(await listRuns(open.folder, await open.read())),
  );
  addReport(parent, ['show', 'run'], 'Print the result that a run gave.', async (open, _run, [id]) => {
    const stored = await readRun(open.folder, id);
    if (await isStale(open.folder, stored.inputs, await open.read()))
      warn([`Run ${id} is stale: the case's texts have changed since.`]);
    return stored.result;
  });
  addReport(parent, ['inputs', 'run'], 'List the texts that a run was given.', ({ folder }, _run, [id]) =>
    inputListing(folder, id),
  );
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
  addFlags(adding, readingOptions.omit({ excludeQuotations: true }));
  adding.action(async (path: string) => {
    const open = await OpenCase.at(path);
    await pooled(undefined, (run) => add(adding, open, run));
  });

  addCaseEdits(parent);
  parent
    .command('text')
    .description('Print a text of a case as it is analysed.')
    .argument('<case>', CASE_HELP)
    .argument('<id>', ID_HELP)
    .option('--original', 'with its excluded passages, as its file has it')
    .action(async (path: string, id: string, { original }: { original?: boolean }) => {
      const open = await OpenCase.at(path);
      const [text] = textsNamed(await open.read(), [id]);
      const [words] = await textsAt(open.folder, [original ? text.original : text.analysed.at]);
      writeOut(`${words}\n`);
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
