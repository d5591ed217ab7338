import { shown, type Cell } from '../../src/core/cell.ts';
import { backwards } from '../../src/core/wording.ts';
import type { Column, Row, Table } from '../../src/studies/result.ts';

export interface Order {
  readonly key: string;
  readonly descending: boolean;
  readonly readsBackwards?: boolean;
}

const { compare } = new Intl.Collator('en', { numeric: true });

export const isNumeric = ({ format = 'text' }: Column): boolean => format !== 'text';

/** Empty cells come last in either direction, and "paper 9" comes before "paper 10". */
export function sorted(rows: readonly Row[], order?: Order): readonly Row[] {
  if (!order) return rows;
  const sign = order.descending ? -1 : 1;
  const isEmpty = (cell?: Cell): number => Number((cell ?? '') === '');
  const read = (cell?: Cell): string => (order.readsBackwards ? backwards(String(cell)) : String(cell));
  return rows.toSorted(({ [order.key]: a }, { [order.key]: b }) => {
    if (typeof a === 'number' && typeof b === 'number') return sign * (a - b);
    return isEmpty(a) - isEmpty(b) || sign * compare(read(a), read(b));
  });
}

/** A row made of each column's longest cell. */
export function widestRow({ columns, rows }: Table): Row {
  const size = (cell?: Cell): number => (typeof cell === 'number' ? Math.abs(cell) : (cell?.length ?? 0));
  const widest = (key: string): Cell =>
    rows.reduce<Cell>((best, row) => (size(row[key]) > size(best) ? row[key] : best), null);
  return Object.fromEntries(columns.map(({ key }) => [key, widest(key)]));
}

/** The table as it reads on screen, for pasting into a spreadsheet, where no text may become a formula. */
export function tabSeparated({ columns, rows }: Table): string {
  const inert = (text: string): string => text.replace(/\s+/g, ' ').replace(/^ ?[=+\-@"]/, "'$&");
  const pasted = (cell: Cell | undefined, { format }: Column): string =>
    typeof cell === 'number' ? shown(cell, format) : inert(cell ?? '');
  const lines = rows.map((row) => columns.map((column) => pasted(row[column.key], column)));
  return [columns.map(({ label }) => inert(label)), ...lines].map((line) => line.join('\t')).join('\n');
}
