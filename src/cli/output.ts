import { extname } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../case/disk.ts';
import { withFlags } from '../core/advice.ts';
import type { Progress } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { NO_AUTHORS, coloursOf, type Authors } from '../figures/authors.ts';
import { newickOf } from '../figures/nodes.ts';
import { csvOf } from '../report/csv.ts';
import { jsonOf } from '../report/json.ts';
import { terminalTable } from '../report/terminal.ts';
import type { Result, Table, Tree } from '../studies/result.ts';

/** Endings of formats that a result is not written in. No program would open the file. */
const UNWRITTEN = /\.(?:pdf|html?|docx?|xlsx?|od[st]|tsv|jpe?g|tiff?|gif|eps)$/i;

export const outputOptions = z.object({
  format: z
    .enum(['table', 'csv', 'json', 'svg', 'png', 'newick', 'stylo', 'word-list'])
    .optional()
    .describe('How to print the result; by default a table, or what the name given to --out ends in.'),
  show: z.string().optional().describe('Print this table or chart of the result, and not the first.'),
  out: z
    .string()
    .refine(
      (file) => !UNWRITTEN.test(file),
      'end the name in .csv, .json or .txt, or for a chart in .svg, .png or .nwk. For a PDF or a web page, see "publius report"',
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
  nwk: 'newick',
  newick: 'newick',
};

async function drawn(
  result: Result,
  format: 'svg' | 'png' | 'newick',
  authors: Authors,
  id?: string,
): Promise<string | Uint8Array> {
  const charts = result.charts.filter(({ kind }) => format !== 'newick' || kind === 'tree');
  const chart = charts.find((candidate) => [undefined, candidate.id].includes(id));
  const what = format === 'newick' ? 'tree' : 'chart';
  if (charts.length === 0) throw new Problem(`This result has no ${what}. Choose another --format.`);
  if (!chart)
    throw new Problem(`There is no ${what} "${id}". Choose from: ${charts.map(({ id }) => id).join(', ')}.`);
  const table = chosenTable(result, chart.table);
  if (format === 'newick') return newickOf(chart as Tree, table);
  const { pictureOf } = await import('../report/picture.ts');
  return pictureOf({ kind: 'chart', chart, table, colours: coloursOf(authors, result) }, format);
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

export async function printResult(
  given: Result,
  { format, show, out }: OutputOptions,
  authors = NO_AUTHORS.authors,
): Promise<void> {
  warn(given.warnings);
  const result = flagged(given);
  const kind = format ?? ENDINGS[endingOf(out ?? '')];
  if (kind === 'png' && out === undefined && process.stdout.isTTY)
    throw new Problem('Name a file for the picture, with --out.');
  if (kind === 'svg' || kind === 'png' || kind === 'newick')
    return writeOut(await drawn(result, kind, authors, show), out);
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
