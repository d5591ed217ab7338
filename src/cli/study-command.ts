import type { Command } from 'commander';
import { z } from 'zod';
import { openPool } from '../jobs/pool.ts';
import { runStudy } from '../studies/run.ts';
import type { Study } from '../studies/study.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { addInputFlags, inputDocuments } from './inputs.ts';
import { outputOptions, printResult, showProgress } from './output.ts';

const runOptions = outputOptions.extend({
  threads: z.int().min(1).max(256).optional().describe('Threads to use; by default one for each core.'),
});

export function addStudyCommand(program: Command, study: Study): void {
  const command = program.command(study.name).description(study.help);
  addInputFlags(command, study);
  addFlags(command, study.options);
  addFlags(command, runOptions);
  command.action(async () => {
    const options = checkedFlags(command, study.options);
    const { threads, ...output } = checkedFlags(command, runOptions);
    const pool = openPool({ threads, onProgress: showProgress });
    try {
      const documents = await inputDocuments(command, study, pool);
      printResult(await runStudy.run({ study: study.name, documents, options }, pool), output);
    } finally {
      await pool.close();
    }
  });
}
