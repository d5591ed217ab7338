import type { Result, Row, Table } from '../../src/studies/result.ts';
import { go } from '../shell/route.svelte.ts';

export function tableOf({ tables }: Result, id: string): Table {
  const table = tables.find((candidate) => candidate.id === id);
  if (!table) throw new Error(`The result has no table "${id}".`);
  return table;
}

export function where(table: Table, isWanted: (row: Row) => boolean): Table {
  return { ...table, rows: table.rows.filter(isWanted) };
}

/** Goes to the text that a row is about, and to its passage if it has one. */
export function openText({ document, start, end, match }: Row): void {
  const span = typeof start === 'number' ? [start, end ?? start + String(match ?? '').length] : [];
  if (document) go('texts', ...[document, ...span].map(String));
}
