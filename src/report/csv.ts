import { stringify } from 'csv-stringify/sync';
import type { Table } from '../studies/result.ts';

/** A table as CSV, with formulas escaped. Excel needs the byte order mark to read UTF-8; programs do not want it. */
export function csvOf({ columns, rows }: Pick<Table, 'columns' | 'rows'>, { forExcel = false } = {}): string {
  const keys = columns.map(({ key }) => key);
  const head = columns.map(({ key, heading }) => heading ?? key);
  return stringify([head, ...rows.map((row) => keys.map((key) => row[key]))], {
    bom: forExcel,
    record_delimiter: forExcel ? 'windows' : 'unix',
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    // A negative number is no formula.
    cast: {
      number: (value) => (value < 0 ? { value: String(value), escape_formulas: false } : String(value)),
    },
  });
}
