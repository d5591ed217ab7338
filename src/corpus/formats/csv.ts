import Papa from 'papaparse';
import { Problem } from '../../core/problem.ts';
import { decode } from '../decode.ts';
import type { ColumnChoice, ReadOptions } from '../reading.ts';
import { MOST_TITLE_ROWS, headerRow, type Row } from './columns.ts';
import type { Content } from './content.ts';
import { tableContent } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** Excel's own way to name the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

/** Whether a space was typed after each separator, which would hide the quotation marks around a cell. */
function isSpaced(rows: readonly Row[]): boolean {
  const isEach = rows.every((row) => /^(?: |$)/.test(row.at(1) ?? ''));
  return isEach && rows.some((row) => row.some((cell) => cell.startsWith(' "')));
}

/** The library is shown a known header alone, without the commas of prose: those and titles would mislead it. */
function separatorOf(text: string, chosen: ColumnChoice): string | undefined {
  const lines = text.split('\n', 4 * MOST_TITLE_ROWS).filter((line) => /[^\s,;|"]/.test(line));
  const rows = lines.map((line) => line.split(/[,;\t|]/));
  const at = headerRow(rows, chosen);
  if (at < 0) return undefined;
  return Papa.parse(lines[at].replaceAll(', ', ' '), { delimitersToGuess: SEPARATORS }).meta.delimiter;
}

export function readCsv(bytes: Uint8Array, { encoding: wanted, columns = {} }: ReadOptions): Content {
  const { text: saved, encoding } = decode(bytes, wanted);
  const lines = saved.replace(/\r\n?/g, '\n');
  const text = lines.replace(SEPARATOR_LINE, '\n');
  const settings = {
    delimiter: SEPARATOR_LINE.exec(lines)?.[1] ?? separatorOf(text, columns),
    delimitersToGuess: SEPARATORS,
    newline: '\n',
    skipEmptyLines: 'greedy',
  } as const;
  const plain = Papa.parse<string[]>(text, settings);
  const quoted = isSpaced(plain.data.slice(Math.max(0, headerRow(plain.data, columns))))
    ? Papa.parse<string[]>(text, { ...settings, delimiter: `${plain.meta.delimiter} ` })
    : plain;
  const { delimiter } = quoted.meta;
  const fault = quoted.errors.find(({ type }) => type === 'Quotes');
  if (fault && delimiter !== '\t') {
    const line = text.slice(0, fault.index).split('\n').length;
    throw new Problem(
      `a quotation mark on line ${line} is not closed or not doubled. Mend it, or save the table again from a spreadsheet`,
    );
  }
  // Tab-separated files are often written with no quoting at all.
  const { data } = fault ? Papa.parse<string[]>(text, { ...settings, delimiter, fastMode: true }) : quoted;
  return { format: 'csv', encoding, ...tableContent(data, columns, delimiter) };
}
