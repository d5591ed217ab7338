import TerminalTable from 'cli-table3';
import { shown } from '../core/cell.ts';
import type { Table } from '../studies/result.ts';

/** Laying out takes long, and nobody reads more in a terminal. */
const MOST_ROWS = 200;
/** Of a table with more columns than the first, such as a matrix, the second are shown. */
const [MOST_COLUMNS, COLUMNS_OF_A_WIDE_TABLE] = [16, 7];

/** A control code in a user's text must not steer the terminal. */
const harmless = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

export function terminalTable({ title, columns: all, rows }: Table): string {
  const columns = all.length > MOST_COLUMNS ? all.slice(0, COLUMNS_OF_A_WIDE_TABLE) : all;
  const table = new TerminalTable({
    head: columns.map(({ label }) => harmless(label)),
    colAligns: columns.map(({ format = 'text' }) => (format === 'text' ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows.slice(0, MOST_ROWS)) {
    table.push(columns.map(({ key, format }) => harmless(shown(row[key], format))));
  }
  const cuts = [
    rows.length > MOST_ROWS && `${MOST_ROWS} of ${rows.length} rows`,
    columns !== all && `${columns.length} of ${all.length} columns`,
  ].filter(Boolean);
  const rest = cuts.length ? `The first ${cuts.join(' and ')}; --format csv gives all.\n` : '';
  return `${title}\n${table.toString()}\n${rest}`;
}
