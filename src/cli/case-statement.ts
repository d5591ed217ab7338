import type { Command } from 'commander';
import { OpenCase } from '../case/open-case.ts';
import { statement, type Statement } from '../case/statement.ts';
import { commandOnCase } from './case-arguments.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { print } from './output.ts';

export function addStatementCommand(parent: Command): void {
  const command = commandOnCase(
    parent,
    'statement',
    'Print what the analyst says in a report, or set parts of it.',
  );
  addFlags(command, statement);
  command.action(async (path: string) => {
    const [given, open] = [checkedFlags(command, statement), await OpenCase.at(path)];
    if (Object.keys(given).length > 0) return open.setStatement(given);
    const held = (await open.read()).statement ?? {};
    const parts = Object.entries(statement.shape).map(
      ([key, schema]) => `${schema.meta()?.title}\n${held[key as keyof Statement] || '(not given)'}\n`,
    );
    print(parts.join('\n'));
  });
}
