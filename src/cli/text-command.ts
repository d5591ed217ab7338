import type { Command } from 'commander';
import { serial } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { readPath } from '../corpus/load-path.ts';
import { analysed, readingNotes } from '../corpus/load.ts';
import { tokenise, wordsOf } from '../text/text.ts';
import { addFlags } from './flags.ts';
import { warn, writeOut } from './output.ts';
import { pathOptions, readingOptions } from './reading-flags.ts';

export function addTextCommand(program: Command): void {
  const command = program
    .command('text')
    .description('Print a file as it will be analysed. A blank line parts its texts, if it holds several.')
    .argument('<file>', 'a file, or a folder of them')
    .option('--words', 'print its lower-cased words, one a line')
    .option('--out <file>', 'write to this file');
  addFlags(command, readingOptions);
  command.action(async (path: string, { words, out }: { words?: boolean; out?: string }) => {
    const { read, excludeQuotations } = pathOptions(command);
    const outcomes = await readPath(path, serial, read);
    const texts = outcomes.readings
      .flatMap(({ extracts }) => extracts.map((extract) => analysed(extract, excludeQuotations).text))
      .filter((text) => text !== '');
    const notes = readingNotes(outcomes);
    if (texts.length === 0)
      throw new Problem(
        notes.join('\n') || `"${path}" holds none of a writer's own words. Give another file.`,
      );
    warn(notes);
    const lines = words ? texts.flatMap((text) => wordsOf(tokenise(text))) : [texts.join('\n\n')];
    writeOut(lines.map((line) => `${line}\n`).join(''), out);
  });
}
