import { shown } from '../core/cell.ts';
import type { Column, Row, Table } from '../studies/result.ts';

export function columnOf({ columns }: Table, key: string): Column {
  return columns.find((column) => column.key === key) ?? { key, label: key };
}

export function numberIn(row: Row, key: string): number {
  const cell = row[key];
  return typeof cell === 'number' ? cell : NaN;
}

/** A line for each cell, for the mark under the pointer. The other columns tell how much it rests on. */
export function describedRow(table: Table, row: Row, keys = table.columns.map(({ key }) => key)): string[] {
  return keys.flatMap((key) => {
    const { label, format } = columnOf(table, key);
    const text = shown(row[key], format);
    return text === '' ? [] : `${label}: ${text}`;
  });
}

export const isShare = ({ format }: Column): boolean => format === 'percent' || format === 'probability';
