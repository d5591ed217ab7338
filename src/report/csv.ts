import Papa from 'papaparse';
import type { Table } from '../studies/result.ts';

/** The library's own escaping misses a cell of several lines, and the full-width signs that Excel also runs. */
const FORMULA = /^[=+\-@\t\r＝＋－＠]/;

/** A table as CSV, with formulas escaped. Excel needs the byte order mark to read UTF-8; programs do not want it. */
export function csvOf({ columns, rows }: Pick<Table, 'columns' | 'rows'>, { forExcel = false } = {}): string {
  const keys = columns.map(({ key }) => key);
  const head = columns.map(({ key, heading }) => heading ?? key);
  const newline = forExcel ? '\r\n' : '\n';
  const lines = [head, ...rows.map((row) => keys.map((key) => row[key]))].map((cells) =>
    cells.map((cell) => (typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell)),
  );
  return (forExcel ? Papa.BYTE_ORDER_MARK : '') + Papa.unparse(lines, { newline }) + newline;
}
