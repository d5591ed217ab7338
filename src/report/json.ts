import type { Column, Result } from '../studies/result.ts';

/** An object cannot have two members of one name, as it would where a text or a word is called like the first column. */
function namesOf(columns: readonly Column[]): [name: string, key: string][] {
  const taken = new Set<string>();
  return columns.map(({ key, heading }) => {
    let name = heading ?? key;
    while (taken.has(name)) name += '_';
    taken.add(name);
    return [name, key];
  });
}

/** A result as JSON: its summary at the top level, and each table's rows under the table's id. */
export function jsonOf({ headline, summary, tables, warnings }: Result): string {
  const rowsById = tables.map(({ id, columns, rows }) => {
    const names = namesOf(columns);
    return [id, rows.map((row) => Object.fromEntries(names.map(([name, key]) => [name, row[key] ?? null])))];
  });
  return `${JSON.stringify({ headline, ...summary, tables: Object.fromEntries(rowsById) as unknown, warnings }, null, 2)}\n`;
}
