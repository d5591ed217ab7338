import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import type { Sparse } from '../../math/sparse.ts';
import { sum } from '../../math/statistics.ts';
import type { TermMatrix } from '../../representation/term-matrix.ts';
import { textOfFile, type GivenFile } from '../file-option.ts';

/** What a study reads of a document-term matrix. A file's percentages keep their double precision. */
export interface Frequencies extends Pick<TermMatrix, 'feature' | 'names' | 'sizes'> {
  readonly table: Pick<Sparse, 'offsets' | 'indices'> & { readonly values: ArrayLike<number> };
}

/** A cell of R's `write.table`: bare, or in quotation marks with a backslash before any inside. */
const SPACED_CELL = /"((?:\\"|[^"])*)"(?=\s|$)|(\S+)/g;
/** A line of R's table, whose numbers may have decimal commas. */
const SPACED_LINE = /^"(?:\\"|""|[^"])*" +[\d".]/;
const NUMBER = /^(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?$/i;
/** What the first cell says of a table whose rows are items. */
const ITEM_HEADINGS = /^(?:word|item|feature|token|term)s?$/i;
const LABEL = /^[^_]+_./;
/** What is often worked out beside the texts of a spreadsheet. */
const SUMMARY = /^(?:(?:grand )?totals?|sum|mean|average):?$/i;

function spacedCells(line: string): string[] {
  return Array.from(line.matchAll(SPACED_CELL), ([, quoted, bare]) => bare ?? quoted.replaceAll('\\"', '"'));
}

async function cellsOf(text: string): Promise<{ rows: string[][]; isSpaced: boolean }> {
  const lines = text.split('\n').filter((line) => /[^\s,;]/.test(line));
  const { default: Papa } = await import('papaparse');
  const { data, errors } = Papa.parse<string[]>(lines.join('\n').replace(/([\t;,]) "/g, '$1"'), {
    delimitersToGuess: ['\t', ';', ','],
  });
  if (SPACED_LINE.test(lines.at(-1) ?? '') || errors.some(({ type }) => type === 'Delimiter'))
    return { rows: lines.map(spacedCells), isSpaced: true };
  const rows = data.map((row) => row.map((cell) => cell.trim()));
  // A spreadsheet also saves the empty columns at the right of a table.
  return { rows: rows.map((row) => row.slice(0, row.findLastIndex(Boolean) + 1)), isSpaced: false };
}

/** Stylo's own table has a row for each item; a CSV file usually has one for each text. Labels settle any doubt. */
function hasItemRows(
  corner: string,
  across: readonly string[],
  down: readonly string[],
  isSpaced: boolean,
): boolean {
  if (corner !== '') return ITEM_HEADINGS.test(corner);
  const [above, beside] = [across, down].map((names) => names.every((name) => LABEL.test(name)));
  return above === beside ? isSpaced : above;
}

/** A table of percentages, as the matrix that counting would have given, with its items in the file's order. */
export async function readTable(
  file: GivenFile,
): Promise<{ matrix: Frequencies; labels: string[]; warnings: string[] }> {
  const refuse = (cause: string): Problem =>
    new Problem(
      `"${file.name}" is no table of frequencies: ${cause}. Give stylo’s table_with_frequencies.txt, or a CSV file with a row for each text and a column for each word.`,
    );
  const { rows, isSpaced } = await cellsOf(textOfFile(file));
  // A title has one cell.
  const start = rows.findIndex((row) => row.filter(Boolean).length > 1);
  const [head, ...body] = start < 0 ? [] : rows.slice(start);
  if (body.length === 0) throw refuse('it has no rows of numbers');
  const hasCorner = body.every(({ length }) => length <= head.length);
  const [across, down] = [head.slice(hasCorner ? 1 : 0), body.map(([name]) => name)];
  const values = body.map(([name, ...cells]) => {
    if (cells.length !== across.length)
      throw refuse(
        `the row "${name}" has ${counted(cells.length, 'value')}, and the first line names ${across.length}`,
      );
    const wrong = cells.findIndex(
      (cell) => !NUMBER.test(cell) || !Number.isFinite(Number(cell.replace(',', '.'))),
    );
    if (wrong >= 0)
      throw refuse(`the row "${name}" has "${cells[wrong]}" under "${across[wrong]}", which is no frequency`);
    return cells.map((cell) => Number(cell.replace(',', '.')));
  });
  const isTurned = hasItemRows(hasCorner ? head[0] : '', across, down, isSpaced);
  const [labels, items] = isTurned ? [across, down] : [down, across];
  const texts = labels.flatMap((label, text) =>
    SUMMARY.test(label) ? [] : { label, row: isTurned ? values.map((cells) => cells[text]) : values[text] },
  );
  const table = {
    offsets: Int32Array.from({ length: texts.length + 1 }, (_, row) => row * items.length),
    indices: new Int32Array(texts.length * items.length).map((_, entry) => entry % items.length),
    values: Float64Array.from(texts.flatMap(({ row }) => row)),
  };
  const summaries = labels.filter((label) => SUMMARY.test(label)).map((label) => `"${label}"`);
  const areCounts =
    texts.every(({ row }) => row.every(Number.isInteger)) && texts.some(({ row }) => sum(row) > 100);
  const counts = `"${file.name}" seems to hold counts, and not percentages, so texts of like length will seem alike. Divide each count by its text’s number of words, or give the texts themselves.`;
  return {
    labels: texts.map(({ label }) => label),
    matrix: {
      feature: 'lexical.words',
      names: items,
      table,
      sizes: new Float64Array(texts.length).fill(100),
    },
    warnings: [
      ...(summaries.length ? [`Left out ${listed(summaries)} of "${file.name}", as no text.`] : []),
      ...(areCounts ? [counts] : []),
    ],
  };
}

/** The items of a list's lines. Where only some lines have a separator, it is part of an item such as an n-gram. */
function itemsOf(lines: readonly string[]): readonly string[] {
  const rows = lines.map((line) => line.split(/[,;\t]/).map((cell) => cell.trim()));
  if (rows.some(({ length }) => length === 1)) return lines;
  const hasNumbers = ([, ...rest]: string[]): boolean =>
    rest.some(Boolean) && rest.every((cell) => cell === '' || NUMBER.test(cell));
  if (rows.length === 1 || !rows.slice(1).every(hasNumbers)) return rows.flat();
  return rows.filter(hasNumbers).map(([item]) => item);
}

/**
 * One item a line, items with commas between, or a table of items and their numbers. A line that starts with # is a
 * comment.
 */
export function readWordList(file: GivenFile): string[] {
  const lines = textOfFile(file)
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  if (lines.length === 0) throw new Problem(`"${file.name}" lists no words. Write one on each line.`);
  return itemsOf(lines)
    .map((item) => item.replace(/^"(.+)"$/, '$1'))
    .filter(Boolean);
}

const quoted = (name: string): string => `"${name.replace(/\s/g, ' ').replaceAll('"', '\\"')}"`;

export function styloTable(
  labels: readonly string[],
  items: readonly string[],
  rows: readonly Float64Array[],
): string {
  const lines = items.map((item, k) => [quoted(item), ...rows.map((row) => Number(row[k].toPrecision(15)))]);
  return [labels.map(quoted), ...lines].map((cells) => `${cells.join(' ')}\n`).join('');
}

export function styloWordList(items: readonly string[]): string {
  // In quotation marks, an item is not taken for a comment.
  const lines = items.map((item) => (/^[#"]/.test(item) ? `"${item}"` : item));
  return ['# One item a line, in order of rank. Put # before one to leave it out.', ...lines, ''].join('\n');
}
