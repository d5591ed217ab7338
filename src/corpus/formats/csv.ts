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
  const seconds = rows.flatMap((row) => row.slice(1, 2));
  return (
    seconds.every((cell) => /^(?: |$)/.test(cell)) &&
    rows.some((row) => row.some((cell) => cell.startsWith(' "')))
  );
}

/** The separator that shows the widest known header. Counting separators is misled by the commas of prose. */
function separatorOf(text: string, chosen: ColumnChoice): string | undefined {
  const trials = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, {
      delimiter,
      preview: 4 * MOST_TITLE_ROWS,
      skipEmptyLines: 'greedy',
    });
    const at = headerRow(data, chosen);
    return {
      width: data[at]?.length ?? 0,
      delimiter: at >= 0 && isSpaced(data.slice(at)) ? `${delimiter} ` : delimiter,
    };
  });
  const [widest] = trials.sort((a, b) => b.width - a.width);
  return widest.width > 0 ? widest.delimiter : undefined;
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
  const quoted = Papa.parse<string[]>(text, settings);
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
