import { resolve } from 'node:path';
import type { Command } from 'commander';
import { compareRuns } from '../case/compare.ts';
import { textsAt } from '../case/contents.ts';
import { textsNamed } from '../case/edits.ts';
import { readReconciliation } from '../case/imports.ts';
import { isStale } from '../case/inputs.ts';
import { checkIntegrity } from '../case/integrity.ts';
import {
  exclusionListing,
  importListing,
  inputListing,
  logListing,
  runListing,
  textListing,
} from '../case/listings.ts';
import { OpenCase } from '../case/open-case.ts';
import type { Runner } from '../case/runner.ts';
import { listRuns, readRun } from '../case/runs.ts';
import { keepRun } from '../case/study.ts';
import { authorsOf } from '../figures/authors.ts';
import { repeatCommand } from '../report/publishing.ts';
import type { Result } from '../studies/result.ts';
import { ID_HELP, commandOnCase, numberArgument } from './case-arguments.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { print, printResult, warn, type Origin } from './output.ts';
import { pooled, runOptions } from './pooled.ts';

const HELP: Readonly<Partial<Record<string, string>>> = { id: ID_HELP, import: 'the number of an import' };

/** A command that looks into a case and prints a result. Its further arguments are numbers. */
function addListing(
  parent: Command,
  [name, ...numbers]: readonly string[],
  help: string,
  listing: (open: OpenCase, run: Runner, numbers: number[]) => Promise<Result & { origin?: Origin }>,
): void {
  const command = commandOnCase(parent, name, help);
  for (const number of numbers)
    command.argument(`<${number}>`, HELP[number] ?? 'the number of a run', numberArgument);
  addFlags(command, runOptions);
  command.action(async (path: string) => {
    const { threads, ...output } = checkedFlags(command, runOptions);
    const open = await OpenCase.at(path);
    const given = command.processedArgs.slice(1) as number[];
    const { origin, ...result } = await pooled(threads, (run) => listing(open, run, given));
    await printResult(result, output, origin);
  });
}

export function addCaseListings(parent: Command): void {
  commandOnCase(parent, 'text', 'Print a text of a case as it is analysed.')
    .argument('<id>', ID_HELP)
    .option('--original', 'with its excluded passages, as its file has it')
    .action(async (path: string, id: string, { original }: { original?: boolean }) => {
      const open = await OpenCase.at(path);
      const [text] = textsNamed(await open.read(), [id]);
      const [words] = await textsAt(open.folder, [original ? text.original : text.analysed.at]);
      print(`${words}\n`);
    });
  addListing(parent, ['list'], "List a case's texts.", async (open) => textListing(await open.read()));
  addListing(parent, ['exclusions', 'id'], "List a text's excluded passages.", async (open, _run, [id]) => {
    const [text] = textsNamed(await open.read(), [String(id)]);
    return exclusionListing(text, (await textsAt(open.folder, [text.original]))[0]);
  });
  addListing(parent, ['imports'], "List a case's imports.", async (open) => importListing(await open.read()));
  addListing(
    parent,
    ['reconciliation', 'import'],
    'Account for every file and message of an import.',
    async (open, _run, [number]) => readReconciliation(open.folder, await open.read(), number),
  );
  addListing(parent, ['log'], 'List the changes made to a case.', async (open) =>
    logListing(await open.read()),
  );
  addListing(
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
  addListing(parent, ['runs'], "List a case's runs.", async (open) =>
    runListing(await listRuns(open.folder, await open.read())),
  );
  addListing(parent, ['show', 'run'], 'Print the result that a run gave.', async (open, _run, [id]) => {
    const stored = await readRun(open.folder, id);
    if (await isStale(open.folder, stored.inputs, await open.read()))
      warn([`Run ${id} is stale: the case's texts have changed since.`]);
    const { documents, colours } = await open.read();
    const command = repeatCommand(resolve(open.folder), id);
    return { ...stored.result, origin: { ...stored, command, authors: authorsOf(documents, colours) } };
  });
  addListing(parent, ['inputs', 'run'], 'List the texts that a run was given.', ({ folder }, _run, [id]) =>
    inputListing(folder, id),
  );
  addListing(
    parent,
    ['repeat', 'run'],
    'Repeat a run on the texts that it had, and say whether the numbers are identical.',
    async (open, run, [first]) => {
      const { id: second } = await keepRun(open, { repeat: first }, run);
      return run(compareRuns, { folder: open.folder, first, second });
    },
  );
  addListing(
    parent,
    ['compare', 'first', 'second'],
    'Show how two runs differ.',
    ({ folder }, run, [first, second]) => run(compareRuns, { folder, first, second }),
  );
}
