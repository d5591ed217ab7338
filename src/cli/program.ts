import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { withFlags } from '../core/advice.ts';
import { failureOf } from '../core/problem.ts';
import { STUDIES } from '../studies/studies.ts';
import { addCaseCommand } from './case-command.ts';
import { addLaunchCommand } from './launch-command.ts';
import { guardPaths } from './path-guard.ts';
import { addReconcileCommand } from './reconcile-command.ts';
import { addReportCommand } from './report-command.ts';
import { addStudyCommand } from './study-command.ts';
import { addTextCommand } from './text-command.ts';

const EXIT_PROBLEM = 1;
const EXIT_USAGE = 2;

const program = new Command('publius')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();
for (const study of STUDIES) addStudyCommand(program, study);
addTextCommand(program);
addReconcileCommand(program);
addCaseCommand(program);
addReportCommand(program);
addLaunchCommand(program);
guardPaths(program);

// A reader such as `head` may stop listening early.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : EXIT_PROBLEM),
);

function messageOf(error: unknown): string {
  const { message, isProblem, flags } = failureOf(error);
  if (isProblem) return flags ? `${message} (${flags})` : withFlags(message);
  return error instanceof Error && 'syscall' in error && 'path' in error
    ? `A file or folder cannot be used (${message}). Check its path, and that you may use it.`
    : `Publius failed: ${message}`;
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT_USAGE;
  else {
    process.stderr.write(`${messageOf(error)}\n`);
    process.exitCode = EXIT_PROBLEM;
  }
}
