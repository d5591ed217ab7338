import { percent } from '../../core/wording.ts';
import type { Cell } from '../../core/cell.ts';
import type { Result, Row, Table } from '../result.ts';

// For an account, which reads a stored result that may lack what was added since.

/** The first page gives each answer a sentence, up to so many. */
export const MOST_CONCLUSIONS = 3;

export const tableIn = ({ tables }: Result, id: string): Table[] => tables.filter((table) => table.id === id);

export const rowsIn = (result: Result, id: string): readonly Row[] => tableIn(result, id).at(0)?.rows ?? [];

/** With these columns alone, and of those only such as have something to show. */
export function withColumns(table: Table, keys: readonly string[]): Table {
  const isFilled = (key: string): boolean => table.rows.some((row) => (row[key] ?? '') !== '');
  return {
    ...table,
    columns: keys.filter(isFilled).flatMap((key) => table.columns.filter((own) => own.key === key)),
  };
}

/** "4.2% (95% interval 1.5% to 11.0%)". */
export function rateText(rate: Cell, low?: Cell, high?: Cell): string {
  const interval =
    typeof low === 'number' ? ` (95% interval ${percent(low)} to ${percent(Number(high))})` : '';
  return `${percent(Number(rate))}${interval}`;
}
