import readXlsxFile from 'read-excel-file/node';
import { Problem } from '../../core/problem.ts';
import { listed } from '../../core/wording.ts';
import type { ReadOptions } from '../reading.ts';
import { bufferOf } from '../zip.ts';
import { filledCells, headerRow } from './columns.ts';
import type { Content } from './content.ts';
import { tableContent } from './table.ts';

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().replace(/T00:00:00\.000Z|\.\d+Z/, '');
  return typeof cell === 'string' ? cell : cell === null ? '' : JSON.stringify(cell);
}

/** Reads every sheet that has a known header or, if none has, the longest. */
export async function readWorkbook(bytes: Uint8Array, { columns = {} }: ReadOptions): Promise<Content> {
  const sheets = (await readXlsxFile(bufferOf(bytes), { trim: false }))
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellText)).filter((row) => filledCells(row) > 0),
    }))
    .filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new Problem('it is empty');
  const headed = sheets.filter(({ rows }) => headerRow(rows, columns) >= 0);
  const used =
    headed.length > 0 ? headed : sheets.toSorted((a, b) => b.rows.length - a.rows.length).slice(0, 1);
  const tables = used.map(({ name, rows }) => ({ name, ...tableContent(rows, columns) }));
  const written = tables.filter(({ listing }) => !listing);
  const taken = written.length > 0 ? written : tables;
  const others = sheets
    .filter(({ name }) => !taken.some((table) => table.name === name))
    .map(({ name }) => `"${name}"`);
  return {
    format: 'xlsx',
    omitted: taken.flatMap(({ name, omitted = [] }) =>
      omitted.map((row) => (taken.length > 1 ? { ...row, part: `${name} ${row.part}` } : row)),
    ),
    columns: taken[0].columns,
    chosenColumns: taken[0].chosenColumns,
    ...(written.length === 0 && { listing: tables.flatMap(({ listing = [] }) => listing) }),
    notes: [
      ...taken.flatMap(({ notes = [] }) => notes),
      ...(others.length > 0 ? [`Sheets that were passed over: ${listed(others)}.`] : []),
    ],
    pieces: taken.flatMap(({ name, pieces }) =>
      taken.length === 1
        ? pieces
        : pieces.map((piece) => ({
            ...piece,
            part: `${name} ${piece.part}`,
            metadata: { ...piece.metadata, sheet: name },
          })),
    ),
  };
}
