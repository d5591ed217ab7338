import { randomUUID } from 'node:crypto';
import { basename, resolve } from 'node:path';
import type { Command } from 'commander';
import { z } from 'zod';
import { exportCase, importCase } from '../case/archive.ts';
import { exists } from '../case/disk.ts';
import { authorName } from '../case/edits.ts';
import { role } from '../case/format.ts';
import { importInto } from '../case/intake.ts';
import { checkIntegrity } from '../case/integrity.ts';
import { OpenCase } from '../case/open-case.ts';
import { previewImport } from '../case/proposal.ts';
import type { Runner } from '../case/runner.ts';
import { EXTENSION, caseFolderAt, createCase } from '../case/store.ts';
import { Problem } from '../core/problem.ts';
import { counted, heldAlready, listed } from '../core/wording.ts';
import { LAYOUT_IDS } from '../corpus/layout.ts';
import { commandOnCase } from './case-arguments.ts';
import { addCaseEdits } from './case-edits.ts';
import { addCaseListings } from './case-listings.ts';
import { addStatementCommand } from './case-statement.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { print, warn } from './output.ts';
import { pooled } from './pooled.ts';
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
    const { texts, skipped, notes, reconciliation } = await run(previewImport, request);
    const corrections =
      author === undefined ? [] : [{ texts: [...texts.keys()], author: authorName.parse(author) }];
    const outcome = await importInto(open, { ...request, corrections }, run);
    warn([...skipped.map(({ path, cause }) => `${path} was left out: ${cause}.`), ...notes]);
    const authors = [...new Set(texts.map((text) => author ?? text.author))].filter(Boolean);
    const by = !outcome.held && authors.length ? ` by ${listed(authors)}` : '';
    print(`Added ${counted(outcome.added, 'text')}${by}.${heldAlready(outcome)}\n`);
    process.stderr.write(`${reconciliation.headline}\n`);
  }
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
      print(`${folder}\n`);
    });

  const adding = commandOnCase(parent, 'add', 'Add files or folders to a case.');
  for (const name of role.options) adding.option(`--${name} <path...>`, `files or folders of ${name} texts`);
  addFlags(adding, addOptions);
  addFlags(adding, readingOptions.omit({ excludeQuotations: true }));
  adding.action(async (path: string) => {
    const open = await OpenCase.at(path);
    await pooled(undefined, (run) => add(adding, open, run));
  });

  addCaseEdits(parent);
  addStatementCommand(parent);
  addCaseListings(parent);

  commandOnCase(parent, 'export', 'Write a whole case into one zip.')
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
        print(`${folder}\n`);
        const { summary, headline } = await run(checkIntegrity, folder);
        if (summary.faults) throw new Problem(headline);
      }),
    );
}
