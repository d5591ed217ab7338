import { Option, type Command } from 'commander';
import { OpenCase } from '../case/open-case.ts';
import { ask } from '../case/study.ts';
import { authorsOf, type Authors } from '../figures/authors.ts';
import { commandOf } from '../report/publishing.ts';
import { runStudy } from '../studies/run.ts';
import type { Study } from '../studies/study.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { addInputFlags, inputDocuments } from './inputs.ts';
import { printResult, writeOut } from './output.ts';
import { verifyPan } from './pan-problems.ts';
import { pooled, runOptions } from './pooled.ts';
import { addStudyFileFlags, applyStudyFile, saveStudyFile } from './study-file.ts';

/** The command as it was typed, less what only says where and how the result is printed. */
function typedCommand(): string {
  const words = process.argv.slice(2);
  const isOfOutput = (word = ''): boolean => /^--(?:format|out)(?:=|$)/.test(word);
  return commandOf(
    words.filter((word, at) => !isOfOutput(word) && !['--format', '--out'].includes(words[at - 1])),
  );
}

export function addStudyCommand(program: Command, study: Study): void {
  const command = program.command(study.name).description(study.help);
  // Working out every study's flags from its schema would slow each start.
  if (!process.argv.includes(study.name)) return;
  addInputFlags(command, study);
  const help = `use the texts of a case${study.isLookup ? '' : ', and keep the run in it'}`;
  const otherInputs = command.options.map((option) => option.attributeName());
  command.addOption(new Option('--case <folder>', help).conflicts(otherInputs));
  if (study.isLookup && study.account) command.option('--keep', 'keep the result in the case, for a report');
  const textFlags = {
    all: [...otherInputs, 'case'],
    paths: [...study.inputs.map(({ flag }) => flag), 'case', 'truth', 'metadata'],
  };
  // A study file has no place for arguments.
  if (!study.isLookup && !study.inputs.some(({ isArgument }) => isArgument)) addStudyFileFlags(command);
  if (study.saves) command.requiredOption('--save <file>', study.saves);
  if (study.name === 'verify') {
    const pan = new Option('--pan <folder>', "answer a set of PAN's verification problems");
    command.addOption(pan.conflicts([...otherInputs, 'case', 'candidate', 'texts', 'pool', 'without']));
  }
  addFlags(command, study.options);
  addFlags(command, runOptions);
  command.allowExcessArguments().action(async () => {
    if (command.args.length > 0 && command.registeredArguments.length === 0)
      command.error(
        `error: "${command.args[0]}" follows no flag. A flag takes one value: give a folder for several files, commas in a list, and quotation marks around anything with spaces.`,
      );
    const { study: file, saveStudy, save } = command.opts<Record<string, string | undefined>>();
    if (file !== undefined) applyStudyFile(command, study, file, textFlags);
    const { case: folder, pan, keep } = command.opts<{ case?: string; pan?: string; keep?: boolean }>();
    if (keep && folder === undefined) command.error('error: --keep needs --case, the case to keep it in');
    if (folder !== undefined && command.args.length > 0)
      command.error('error: give files or --case, not both');
    const question = {
      study: study.name,
      options: checkedFlags<Record<string, unknown>>(command, study.options),
    };
    const { threads, ...output } = checkedFlags(command, runOptions);
    let { options } = question;
    let authors: Authors | undefined;
    const result = await pooled(threads, async (run, pool) => {
      if (pan !== undefined) return verifyPan(pan, question.options, pool);
      if (folder === undefined) {
        const documents = await inputDocuments(command, study, pool);
        authors = authorsOf(documents);
        return run(runStudy, { ...question, documents });
      }
      const open = await OpenCase.at(folder);
      const { documents, colours, spelling } = await open.read();
      options = { spelling, ...options };
      authors = authorsOf(documents, colours);
      const kept = await ask(open, { ...question, isKept: keep }, run);
      if (kept.run) process.stderr.write(`Kept as run ${kept.run}.\n`);
      return kept;
    });
    if (saveStudy !== undefined) await saveStudyFile(command, study, question.options, saveStudy, textFlags);
    if (save !== undefined) await writeOut(result.files?.[0].text ?? '', save);
    await printResult(result, output, { study: study.name, options, command: typedCommand(), authors });
  });
}
