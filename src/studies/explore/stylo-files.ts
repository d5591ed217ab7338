import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import { range } from '../../math/lists.ts';
import { textOfFile, type GivenFile } from '../file-option.ts';
import type { Stock } from './stock.ts';

/** A cell of R's `write.table`: bare, or in quotation marks with a backslash before any inside. */
const SPACED_CELL = /"((?:\\"|[^"])*)"(?=\s|$)|(\S+)/g;
const NUMBER = /^(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?$/i;
/** What the first cell says of a table whose rows are items. */
const ITEM_HEADINGS = /^(?:word|item|feature|token|term)s?$/i;
const LABEL = /^[^_]+_./;

function spacedCells(line: string): string[] {
  return Array.from(line.matchAll(SPACED_CELL), ([, quoted, bare]) => bare ?? quoted.replaceAll('\\"', '"'));
}

/** The rows of cells. The last line is surely one of numbers, so it shows what parts them. */
async function cellsOf(text: string): Promise<{ rows: string[][]; isSpaced: boolean }> {
  const lines = text.split('\n').filter((line) => /[^\s,;]/.test(line));
  const last = lines.at(-1) ?? '';
  const delimiter = ['\t', ';', ','].find((sign) => last.replace(/^".*"/, '').includes(sign));
  if (!delimiter || /^".*" /.test(last)) return { rows: lines.map(spacedCells), isSpaced: true };
  const { default: Papa } = await import('papaparse');
  const { data } = Papa.parse<string[]>(lines.join('\n').replaceAll(`${delimiter} "`, `${delimiter}"`), {
    delimiter,
  });
  return { rows: data.map((row) => row.map((cell) => cell.trim())), isSpaced: false };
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

/** A table of percentages, as the stock that counting would have given, with its items in the file's order. */
export async function readTable(file: GivenFile): Promise<Stock & { labels: string[] }> {
  const refuse = (cause: string): Problem =>
    new Problem(
      `"${file.name}" is no table of frequencies: ${cause}. Give stylo’s table_with_frequencies.txt, or a CSV file with a row for each text and a column for each word.`,
    );
  const { rows, isSpaced } = await cellsOf(textOfFile(file));
  // A title has one cell.
  const start = rows.findIndex((row) => row.filter(Boolean).length > 1);
  const [head, ...body] = start < 0 ? [] : rows.slice(start);
  if (body.length === 0) throw refuse('it has no rows of numbers');
  const hasCorner = head.length === body[0].length;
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
  const bags = labels.map((_, text) => {
    const row = isTurned ? values.map((cells) => cells[text]) : values[text];
    const found = range(row.length).filter((item) => row[item] > 0);
    return [
      { items: new Int32Array(found), counts: new Float64Array(found.map((item) => row[item])), size: 100 },
    ];
  });
  return { labels, items, bags };
}

/** One item a line, or one line of items with commas between. A line that starts with # is a comment. */
export function readWordList(file: GivenFile): string[] {
  const lines = textOfFile(file)
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  const items = (lines.length === 1 ? lines[0].split(/[,;\t]/) : lines).map((item) =>
    item.trim().replace(/^"(.+)"$/, '$1'),
  );
  if (items.length === 0) throw new Problem(`"${file.name}" lists no words. Write one on each line.`);
  return items.filter(Boolean);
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
