import type { Command } from 'commander';
import { OpenCase } from '../case/open-case.ts';
import { sign } from '../case/signing.ts';
import { caseFolderAt } from '../case/store.ts';
import { reportOptions } from '../report/content/options.ts';
import { EXTENSIONS, makeReport, reportFormat } from '../report/make.ts';
import { CASE_HELP } from './case-arguments.ts';
import { addFlags, checkedFlags } from './flags.ts';
import { endingOf, warn, writeOut } from './output.ts';
import { pooled } from './pooled.ts';

const options = reportOptions.extend({
  format: reportFormat
    .optional()
    .describe('By default what the name given to --out ends in; csv is a zip of tables.'),
});

export function addReportCommand(program: Command): void {
  const command = program
    .command('report')
    .description('Write a report on runs of a case, as PDF, Word, HTML or CSV tables.')
    .requiredOption('--case <folder>', CASE_HELP)
    .requiredOption('--out <file>', 'the file to write: .pdf, .docx, .html, or .zip for the CSV tables');
  if (!process.argv.includes('report')) return;
  addFlags(command, options);
  command.action(async ({ case: path, out }: { case: string; out: string }) => {
    const ending = endingOf(out);
    const named = reportFormat.options.find((own) => EXTENSIONS[own] === ending);
    const { format = named, ...rest } = checkedFlags(command, options);
    if (!format || (ending && format !== named)) {
      const wanted = format ? `.${EXTENSIONS[format]}` : '.pdf, .docx, .html, or .zip for the CSV tables';
      return command.error(`error: --out must end in ${wanted}`);
    }
    if (rest.sign && rest.analyst)
      command.error('error: --sign uses the name in the statement, so leave out --analyst');
    const folder = await caseFolderAt(path);
    if (rest.sign) await sign(await OpenCase.at(folder), rest.runs);
    const { bytes, warnings } = await pooled(undefined, (run) =>
      run(makeReport, { ...rest, folder, format }),
    );
    warn(warnings);
    await writeOut(bytes, out);
  });
}
