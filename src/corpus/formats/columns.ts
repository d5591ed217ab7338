import { advised } from '../../core/advice.ts';
import { Problem } from '../../core/problem.ts';
import type { ColumnChoice } from '../reading.ts';

export type Row = readonly string[];

/** Where a table's header is, and which column holds what. A column that is not there is -1. */
export interface Columns {
  readonly names: readonly string[];
  /** The first row under the header. */
  readonly firstRow: number;
  readonly text: number;
  readonly author: number;
  readonly file: number;
  readonly role: number;
  readonly id: number;
  /** Whether the columns were told from their cells, for want of a known header. */
  readonly isGuess: boolean;
}

/** A table whose columns the user must choose. */
export class ColumnProblem extends Problem {
  readonly columns: readonly string[];
  constructor(cause: string, columns: readonly string[]) {
    super(`${cause}. Its columns are: ${columns.join(', ')}`);
    this.columns = columns;
  }
}

/** The likeliest first. */
const HEADERS = {
  text: `text texts fulltext messagetext messagebody message body content contents tweet post comment review sms
    texte texto testo tekst nachricht mensaje`,
  author: `author authors authorname trueauthor writer sender sendername from fromname speaker username screenname
    userscreenname authorusername creatorname user authorid userid auteur autor autore absender von remitente
    remetente expéditeur mittente afzender nadawca avsändare afsender avsender lähettäjä odesílatel gönderen отправитель автор
    发送者 发件人 送信者 보낸사람 label class category contactname name`,
  file: 'file filename filepath path files document unknowntext datei fichier',
  role: 'role set split',
  id: 'id textid messageid docid documentid',
};
const FILE_NAME = /[^\s.]\.(?:txt|text|md|docx?|odt|rtf|pdf|html?|xml|epub|eml|msg)$/i;
export const MOST_TITLE_ROWS = 30;
const SAMPLED_ROWS = 200;

const keyOf = (header: string): string => header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
export const filledCells = (row: Row): number => row.filter((cell) => cell.trim() !== '').length;

function columnOf(row: Row, kind: keyof typeof HEADERS, chosen?: string): number {
  const keys = row.map(keyOf);
  const wanted = chosen === undefined ? HEADERS[kind].split(/\s+/) : [keyOf(chosen)].filter(Boolean);
  return wanted.map((key) => keys.indexOf(key)).find((index) => index >= 0) ?? -1;
}

export function namesTextAndAuthor(row: Row): boolean {
  return (
    row.length > 1 &&
    columnOf(row, 'author') >= 0 &&
    (columnOf(row, 'text') >= 0 || columnOf(row, 'file') >= 0)
  );
}

/** The row that names the most columns, and among them the text or the file; -1 if none does. */
export function headerRow(rows: readonly Row[], chosen: ColumnChoice): number {
  const scores = rows.slice(0, MOST_TITLE_ROWS).map((row) => {
    if (columnOf(row, 'text', chosen.text) < 0 && columnOf(row, 'file') < 0) return 0;
    return (columnOf(row, 'author', chosen.author) < 0 ? 1 : 3) + (filledCells(row) > 1 ? 1 : 0);
  });
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

function namesOf(header: Row, width: number): string[] {
  const names = Array.from(
    { length: width },
    (_, index) => header.at(index)?.trim() || `Column ${index + 1}`,
  );
  return names.map((name, index) => (names.indexOf(name) < index ? `${name} (${index + 1})` : name));
}

export const widthOf = (row: Row): number => row.findLastIndex((cell) => cell.trim() !== '') + 1;
const cellsOf = (rows: readonly Row[], column: number): string[] =>
  rows.map((row) => row.at(column)?.trim() ?? '');
const holdsFiles = (cells: readonly string[]): boolean =>
  cells.filter((cell) => FILE_NAME.test(cell)).length > cells.length / 2;
const spaces = (cells: readonly string[]): number => cells.join('').split(/\s|\p{sc=Han}/u).length - 1;

function named(names: Row, firstRow: number, chosen: ColumnChoice): Columns {
  return {
    names,
    firstRow,
    text: columnOf(names, 'text', chosen.text),
    author: columnOf(names, 'author', chosen.author),
    file: columnOf(names, 'file'),
    role: columnOf(names, 'role'),
    id: columnOf(names, 'id'),
    isGuess: false,
  };
}

/** Without a known header, the text is the column with the most words, and a lone other column is the author. */
function guessed(rows: readonly Row[], chosen: ColumnChoice): Columns {
  const sample = rows.slice(0, SAMPLED_ROWS);
  const width = Math.max(...sample.map(widthOf));
  const top = sample.findIndex(
    (row) => filledCells(row) >= Math.min(2, width) || FILE_NAME.test(row.at(1) ?? ''),
  );
  const [first, ...body] = sample.slice(Math.max(0, top));
  const cells = Array.from({ length: width }, (_, column) => cellsOf(body, column));
  const hasHeader =
    filledCells(first) === widthOf(first) &&
    first.every(
      (cell, at) =>
        !FILE_NAME.test(cell.trim()) && spaces([cell]) < 4 && !cells.at(at)?.includes(cell.trim()),
    ) &&
    !/^column\d+$/.test(keyOf(chosen.text ?? ''));
  const columns = named(namesOf(hasHeader ? first : [], width), Math.max(0, top) + Number(hasHeader), chosen);
  const data = cells.map((_, column) => cellsOf(sample.slice(columns.firstRow), column));
  if (chosen.text !== undefined) return columns;
  const file = data.findIndex(holdsFiles);
  // JGAAP's corpus has no header: author, path, title.
  const isJgaap = !hasHeader && width > 1 && chosen.author === undefined;
  if (file >= 0) return { ...columns, file, author: isJgaap ? Number(file === 0) : columns.author };
  const sizes = data.map(spaces);
  const text = sizes.indexOf(Math.max(...sizes));
  // Names have spaces too.
  if (sizes[text] < data[text].length || text === columns.author)
    throw new ColumnProblem(`no column seems to hold text; ${advised('textColumn')}`, columns.names);
  const isLabel = width === 2 && data[1 - text].some((cell) => /\p{L}/u.test(cell)) && columns.id < 0;
  const author = chosen.author === undefined && columns.author < 0 && isLabel ? 1 - text : columns.author;
  return { ...columns, text, author, isGuess: true };
}

/** Finds the columns of a table that has no empty rows. */
export function findColumns(rows: readonly Row[], chosen: ColumnChoice = {}): Columns {
  const at = headerRow(rows, chosen);
  const columns =
    at < 0 ? guessed(rows, chosen) : named(namesOf(rows[at], widthOf(rows[at])), at + 1, chosen);
  for (const kind of ['text', 'author'] as const) {
    if (chosen[kind] && columns[kind] < 0 && (columns.text >= 0 || columns.file < 0))
      throw new ColumnProblem(`it has no column "${chosen[kind]}"`, columns.names);
  }
  const body = rows.slice(columns.firstRow, columns.firstRow + SAMPLED_ROWS);
  if (columns.text >= 0 && columns.file < 0 && holdsFiles(cellsOf(body, columns.text)))
    return { ...columns, file: columns.text, text: -1 };
  return columns;
}
