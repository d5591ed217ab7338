import type { Result } from '../studies/result.ts';

/** A result as JSON: its summary at the top level, and each table's rows under the table's id. */
export function jsonOf({ headline, summary, tables, warnings }: Result): string {
  const rowsById = tables.map(({ id, columns, rows }) => [
    id,
    rows.map((row) => Object.fromEntries(columns.map(({ key }) => [key, row[key] ?? null]))),
  ]);
  return `${JSON.stringify({ headline, ...summary, tables: Object.fromEntries(rowsById) as unknown, warnings }, null, 2)}\n`;
}
