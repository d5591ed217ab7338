import { extname } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../case/disk.ts';
import { withFlags } from '../core/advice.ts';
import type { Progress } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { NO_AUTHORS, coloursOf, type Authors } from '../figures/authors.ts';
import { newickOf } from '../figures/nodes.ts';
import { withLabels } from '../report/content/names.ts';
import { csvOf } from '../report/csv.ts';
import { jsonOf } from '../report/json.ts';
import { latexOf } from '../report/latex.ts';
import { captionOf, methodsOf, methodsText, widthOption, type Published } from '../report/publishing.ts';
import { terminalTable } from '../report/terminal.ts';
import type { Result, Table, Tree } from '../studies/result.ts';

/** Endings of formats that a result is not written in. No program would open the file. */
const UNWRITTEN = /\.(?:html?|docx?|xlsx?|od[st]|tsv|jpe?g|tiff?|gif|eps)$/i;

export const outputOptions = z.object({
  format: z
    .enum(['table', 'csv', 'json', 'latex', 'methods', 'svg', 'png', 'pdf', 'newick', 'stylo', 'word-list'])
    .optional()
    .describe(
      'How to print the result; by default a table, or what the name given to --out ends in. "methods" is a paragraph for a paper, with its references and the command that repeats the run.',
    ),
  width: widthOption,
  caption: z.boolean().default(true).describe('Leave the caption out of a PDF figure.'),
  show: z.string().optional().describe('Print this table or chart of the result, and not the first.'),
  out: z
    .string()
    .refine(
      (file) => !UNWRITTEN.test(file),
      'end the name in .csv, .json, .tex or .txt, or for a chart in .svg, .png, .pdf or .nwk. For a whole report, see "publius report"',
    )
    .optional()
    .meta({ format: 'path', description: 'Write the result to this file.' }),
});
type OutputOptions = z.infer<typeof outputOptions>;

function chosenTable({ tables }: Result, id = tables[0].id): Table {
  const table = tables.find((candidate) => candidate.id === id);
  if (!table)
    throw new Problem(`There is no table "${id}". Choose from: ${tables.map(({ id }) => id).join(', ')}.`);
  return table;
}

function forTerminal(result: Result, table: Table): string {
  const others = result.tables.filter((other) => other !== table).map(({ id }) => id);
  // A terminal is narrow, and the headline states the assumption.
  const isIdle = (key: string): boolean =>
    key === 'assumption' || (key === 'note' && table.rows.every(({ note }) => note === null));
  const columns = table.columns.filter(({ key }) => !isIdle(key));
  const drawn = table.rows.length ? `\n${terminalTable({ ...table, columns })}` : '';
  return `${result.headline}\n${drawn}${others.length ? `More with --show: ${others.join(', ')}\n` : ''}`;
}

export function warn(warnings: readonly string[]): void {
  for (const warning of warnings) process.stderr.write(`Warning: ${withFlags(warning)}\n`);
}

export function print(content: string | Uint8Array): void {
  process.stdout.write(content);
}

export async function writeOut(content: string | Uint8Array, file?: string): Promise<void> {
  if (file === undefined) print(content);
  else await writeAtomically(file, content);
}

export const endingOf = (file: string): string => extname(file).slice(1).toLowerCase();

const ENDINGS: Readonly<Record<string, OutputOptions['format']>> = {
  csv: 'csv',
  json: 'json',
  svg: 'svg',
  png: 'png',
  pdf: 'pdf',
  tex: 'latex',
  nwk: 'newick',
  newick: 'newick',
};

/** The run that a result came from. A listing has none. */
export interface Origin extends Omit<Published, 'result'> {
  readonly command: string;
  readonly program?: string;
  readonly authors?: Authors;
}

async function drawn(
  result: Result,
  format: 'svg' | 'png' | 'pdf' | 'newick',
  { show: id, width, caption }: OutputOptions,
  origin?: Origin,
): Promise<string | Uint8Array> {
  const charts = result.charts.filter(({ kind }) => format !== 'newick' || kind === 'tree');
  const chart = charts.find((candidate) => [undefined, candidate.id].includes(id));
  const what = format === 'newick' ? 'tree' : 'chart';
  if (charts.length === 0)
    throw new Problem(`This result has no ${what}. Choose another --format, or see "publius report".`);
  if (!chart)
    throw new Problem(`There is no ${what} "${id}". Choose from: ${charts.map(({ id }) => id).join(', ')}.`);
  const table = chosenTable(result, chart.table);
  if (format === 'newick') return newickOf(chart as Tree, table);
  const picture = {
    kind: 'chart',
    chart,
    table,
    colours: coloursOf(origin?.authors ?? NO_AUTHORS.authors, result),
  } as const;
  if (format !== 'pdf') return (await import('../report/picture.ts')).pictureOf(picture, format);
  const { figurePdfOf } = await import('../report/pdf/figure.ts');
  return figurePdfOf(picture, width, caption && origin ? captionOf({ ...origin, result }, chart) : undefined);
}

/** The columns that hold advice. */
const ADVICE_KEYS = ['advice', 'fix', 'statement'];

function flagged({ headline, tables, warnings, ...rest }: Result): Result {
  const ofTable = (table: Table): Table => {
    const key = table.columns.find((column) => ADVICE_KEYS.includes(column.key))?.key;
    return key
      ? {
          ...table,
          rows: table.rows.map((row) => ({ ...row, [key]: row[key] && withFlags(String(row[key])) })),
        }
      : table;
  };
  return {
    ...rest,
    headline: withFlags(headline),
    tables: tables.map(ofTable),
    warnings: warnings.map(withFlags),
  };
}

export async function printResult(given: Result, options: OutputOptions, origin?: Origin): Promise<void> {
  const { format, show, out } = options;
  warn(given.warnings);
  const result = flagged(given);
  const kind = format ?? ENDINGS[endingOf(out ?? '')];
  if ((kind === 'png' || kind === 'pdf') && out === undefined && process.stdout.isTTY)
    throw new Problem('Name a file for the picture, with --out.');
  if (kind === 'svg' || kind === 'png' || kind === 'pdf' || kind === 'newick')
    return writeOut(await drawn(given, kind, options, origin), out);
  if (kind === 'methods') {
    if (!origin) throw new Problem('Only the run of a study has methods. Choose another --format.');
    return writeOut(
      methodsText(methodsOf({ ...origin, result: given }, origin.command, origin.program)),
      out,
    );
  }
  if (kind === 'latex') return writeOut(latexOf(withLabels(chosenTable(given, show))), out);
  if (kind === 'stylo' || kind === 'word-list') {
    const file = result.files?.find((candidate) => candidate.format === kind);
    if (!file) throw new Problem(`Only a table of frequencies (publius frequencies) has the format ${kind}.`);
    return writeOut(file.text, out);
  }
  if (kind === 'json') return writeOut(jsonOf(result), out);
  const table = chosenTable(result, show);
  await writeOut(
    kind === 'csv' ? csvOf(table, { forExcel: out !== undefined }) : forTerminal(result, table),
    out,
  );
}

/** One line that rewrites itself, in a terminal only. */
export function showProgress({ stage, done, total }: Progress): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${done < total ? `${stage}: ${done} of ${total}` : ''}`);
}
