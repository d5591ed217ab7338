import type { Command } from 'commander';
import { reconcile } from '../case/reconciliation.ts';
import { readGiven } from '../corpus/load-path.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { printResult } from './output.ts';
import { pooled, runOptions } from './pooled.ts';
import { pathOptions, readingOptions } from './reading-flags.ts';

export function addReconcileCommand(program: Command): void {
  const command = program
    .command('reconcile')
    .description('Account for every file and message: read, excluded and why, or unreadable.')
    .argument('<file>', 'a file, or a folder of them');
  addFlags(command, readingOptions.omit({ excludeQuotations: true }));
  addFlags(command, runOptions);
  command.action(async (path: string) => {
    const { threads, ...output } = checkedFlags(command, runOptions);
    const outcomes = await pooled(threads, (_, pool) => readGiven(path, pool, pathOptions(command).read));
    await printResult(reconcile(outcomes), output);
  });
}
