import { shown } from '../../core/cell.ts';
import { counted } from '../../core/wording.ts';
import type { Row, Table } from '../../studies/result.ts';
import { heading, paragraphs, type Block } from '../document.ts';
import { withLabels } from './names.ts';

export interface SectionOptions {
  /** With its number. */
  readonly title: string;
  readonly mostRows: number;
}

interface Printing {
  /** Its CSV file, which holds the rows that are not printed. Without one, an appendix does. */
  readonly file?: string;
  readonly mostRows: number;
  /** The keys of columns that only the CSV file has. */
  readonly hidden?: readonly string[];
  readonly beneath?: (row: Row, at: number) => string;
}

/** A concordance's columns. A page is too narrow to read across them, so they make one line under their row. */
const CONTEXT = ['left', 'match', 'right'];
const contextOf = ({ left, match, right }: Row): string => `${left}[${match}]${right}`;
/** Beside more columns than this, a note goes under its row. */
const MOST_BESIDE_NOTE = 7;

/** A table as a report prints it, without its title: its rows, what was left out, and what its columns mean. */
export function rowBlocks(table: Table, { file, mostRows, hidden = [], beneath }: Printing): Block[] {
  const { title, rows } = withLabels(table);
  if (rows.length === 0) return paragraphs('body', 'None.');
  const hasContext = CONTEXT.every((wanted) => table.columns.slice(1).some(({ key }) => key === wanted));
  const all = table.columns.filter(
    ({ key }) => !hidden.includes(key) && !(hasContext && CONTEXT.includes(key)),
  );
  const isCrowded = !hasContext && !beneath && all.length > MOST_BESIDE_NOTE + 1;
  const columns = all.filter(({ key }) => !isCrowded || key !== 'note');
  const noteOf = ({ note }: Row): string | undefined =>
    columns.length < all.length && note ? String(note) : undefined;
  const printed = rows.slice(0, mostRows).map((row, at) => ({
    cells: columns.map(({ key, format }) => shown(row[key], format)),
    beneath: hasContext ? contextOf(row) : (beneath ?? noteOf)(row, at),
  }));
  const rest = `These are the first ${shown(mostRows, 'integer')} of ${counted(rows.length, 'row')}.`;
  return [
    ...paragraphs(
      'note',
      rows.length > mostRows &&
        `${rest} ${file ? `The CSV table ${file} has them all.` : 'The appendices have more.'}`,
    ),
    { kind: 'table', title, columns, rows: printed },
    ...paragraphs('note', columns.flatMap(({ label, help }) => (help ? `${label}: ${help}` : [])).join('\n')),
  ];
}

export const captionBlocks = (title: string, note?: string): Block[] => [
  heading(3, title),
  ...paragraphs('note', note),
];

export const tableBlocks = (table: Table, printing: Printing): Block[] => [
  ...captionBlocks(table.title, table.note),
  ...rowBlocks(table, printing),
];

/** A stored moment, as in "2024-03-01 14:05 UTC", which reads the same wherever the report is made. */
export const momentText = (moment: string): string => `${moment.slice(0, 16).replace('T', ' ')} UTC`;
