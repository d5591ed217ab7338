import TerminalTable from 'cli-table3';
import { shown } from '../core/cell.ts';
import type { Table } from '../studies/result.ts';

/** Laying out takes long, and nobody reads more in a terminal. */
const MOST_ROWS = 200;

export function terminalTable({ title, columns, rows }: Table): string {
  const table = new TerminalTable({
    head: columns.map(({ label }) => label),
    colAligns: columns.map(({ format = 'text' }) => (format === 'text' ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows.slice(0, MOST_ROWS)) {
    // A control code in a user's text must not steer the terminal.
    table.push(columns.map(({ key, format }) => shown(row[key], format).replace(/\p{Cc}/gu, ' ')));
  }
  const rest =
    rows.length > MOST_ROWS ? `The first ${MOST_ROWS} of ${rows.length} rows; --format csv gives all.\n` : '';
  return `${title}\n${table.toString()}\n${rest}`;
}
