import { advised } from '../../core/advice.ts';
import { Problem } from '../../core/problem.ts';
import { AS_TABLE } from '../causes.ts';
import { decode } from '../decode.ts';
import type { ColumnChoice, ReadOptions } from '../reading.ts';
import { ColumnProblem, filledCells, headerRow } from './columns.ts';
import { omissionOf, type Content } from './content.ts';
import { tableContent } from './table.ts';

type Fields = Readonly<Record<string, unknown>>;

const MOST_FIELDS = 500;
const UNKNOWN = 'it is JSON of a shape that is not known';

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const hasText = (list: readonly unknown[], chosen: ColumnChoice): boolean =>
  list.some((item) => isFields(item) && headerRow([[...cellsOf(item).keys()]], chosen) >= 0);

/** One record a line, a list of records, or an object that holds one such list. */
function itemsOf(text: string, chosen: ColumnChoice): unknown[] {
  const whole = parsed(text);
  if (Array.isArray(whole)) return whole;
  if (isFields(whole)) {
    const lists = Object.values(whole).filter(
      (value): value is unknown[] => Array.isArray(value) && value.some(isFields),
    );
    const written = lists.filter((list) => hasText(list, chosen));
    if (typeof whole.text === 'string' || lists.length === 0) return [whole];
    if (written.length > 1) throw new Problem(`${UNKNOWN}. ${AS_TABLE}`);
    return written.at(0) ?? lists[0];
  }
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const record = line.trim() === '' ? [] : parsed(line);
    if (record === undefined) throw new Problem(`it is damaged: line ${index + 1} is not JSON`);
    return record;
  });
}

/** A field of an inner object becomes a column such as `user.name`. */
function cellsOf(record: Fields): Map<string, string> {
  const fields = Object.entries(record).flatMap(([key, value]): [string, unknown][] =>
    isFields(value)
      ? Object.entries(value).map(([inner, held]) => [`${key}.${inner}`, held])
      : [[key, value]],
  );
  return new Map(
    fields.map(([key, value]) => [
      key,
      typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value),
    ]),
  );
}

export function readJson(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const { columns = {} } = options;
  const items = itemsOf(text, columns);
  if (items.length > 0 && !items.some(isFields)) throw new Problem(`${UNKNOWN}. ${AS_TABLE}`);
  const records = items.map((item) => cellsOf(isFields(item) ? item : {}));
  const header = [...new Set(records.flatMap((record) => [...record.keys()]))].slice(0, MOST_FIELDS);
  const rows = records.map((record) => header.map((key) => record.get(key) ?? ''));
  const refusal = new ColumnProblem(`${UNKNOWN}. If it has fields, ${advised('textColumn')}`, header);
  if (header.length > 0 && !columns.text && headerRow([header], columns) < 0) throw refusal;
  const table = tableContent([header, ...rows], columns);
  const field = table.chosenColumns?.text ?? '';
  if (items.some((item) => isFields(item) && Array.isArray(item[field]))) throw refusal;
  const strays = rows.flatMap((row, at) =>
    filledCells(row) === 0 ? [omissionOf(`item ${at + 1}`, 'no text', JSON.stringify(items[at]))] : [],
  );
  return { format: 'json', encoding, ...table, omitted: [...(table.omitted ?? []), ...strays] };
}
