import { dirname, relative, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { PLAINLY } from '../core/invalid.ts';
import { Problem } from '../core/problem.ts';
import { readStudyFile, studyFileOf } from '../core/study-file.ts';
import { textOfFile } from '../studies/file-option.ts';
import type { Study } from '../studies/study.ts';
import { fileAt } from './flags.ts';
import { writeOut } from './output.ts';

/** The flags that say which texts a command reads, and those of them that hold a path. */
export interface TextFlags {
  readonly all: readonly string[];
  readonly paths: readonly string[];
}

export function addStudyFileFlags(command: Command): void {
  command.option('--study <file>', 'repeat a saved study; other flags take the place of what it says');
  command.option('--save-study <file>', 'save these settings, and where the texts are, as a study file');
}

/** Gives a command each value of a study file that no flag has given. Naming any texts sets aside all of the file's. */
export function applyStudyFile(command: Command, study: Study, path: string, flags: TextFlags): void {
  const { options, texts } = readStudyFile(textOfFile(fileAt(path)), path, study.name);
  const stray = Object.keys(texts).find((name) => !flags.all.includes(name));
  if (stray !== undefined)
    throw new Problem(`"${path}" has "${stray}" among its texts. Choose from: ${flags.all.join(', ')}.`);
  // Whoever mends the file needs an option's key, and not its title in the window.
  const faults = study.options
    .safeParse(options, PLAINLY)
    .error?.issues.map(({ path: keys, message }) =>
      keys.length === 0 ? message : `"${String(keys[0])}": ${message}`,
    );
  if (faults)
    throw new Problem(`"${path}" has options that cannot be used. Correct these:\n${faults.join('\n')}`);
  const isGiven = (name: string): boolean => command.getOptionValueSource(name) === 'cli';
  const hasOwnTexts = ['case', 'sample', ...study.inputs.map(({ flag }) => flag)].some(isGiven);
  for (const [name, value] of Object.entries({ ...options, ...(hasOwnTexts ? {} : texts) })) {
    const own = flags.paths.includes(name) ? resolve(dirname(path), String(value)) : value;
    if (!isGiven(name)) command.setOptionValueWithSource(name, own, 'config');
  }
}

/** Paths are kept from the file's own folder, so that it can be moved or sent together with the texts. */
export function saveStudyFile(
  command: Command,
  study: Study,
  options: unknown,
  path: string,
  flags: TextFlags,
): Promise<void> {
  const given = flags.all.filter((name) =>
    ['cli', 'config'].includes(command.getOptionValueSource(name) ?? ''),
  );
  const texts = given.map((name): [string, unknown] => {
    const value: unknown = command.getOptionValue(name);
    if (!flags.paths.includes(name)) return [name, value];
    return [name, relative(dirname(path), String(value)).split(sep).join('/') || '.'];
  });
  return writeOut(studyFileOf(study.name, options, Object.fromEntries(texts)), path);
}
