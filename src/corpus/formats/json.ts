import { Problem } from '../../core/problem.ts';
import { decode } from '../decode.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content } from './content.ts';
import { tableContent } from './table.ts';

type Fields = Readonly<Record<string, unknown>>;

const MOST_FIELDS = 500;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** One record a line, a list of records, or an object that holds such a list. */
function recordsOf(text: string): Fields[] {
  const whole = parsed(text);
  if (Array.isArray(whole)) return whole.filter(isFields);
  if (isFields(whole)) {
    const list = Object.values(whole).find((value) => Array.isArray(value) && value.some(isFields));
    return Array.isArray(list) && typeof whole.text !== 'string' ? list.filter(isFields) : [whole];
  }
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const record = line.trim() === '' ? [] : parsed(line);
    if (record === undefined) throw new Problem(`it is damaged: line ${index + 1} is not JSON`);
    return isFields(record) ? [record] : [];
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
  const records = recordsOf(text).map(cellsOf);
  const header = [...new Set(records.flatMap((record) => [...record.keys()]))].slice(0, MOST_FIELDS);
  const rows = records.map((record) => header.map((key) => record.get(key) ?? ''));
  return { format: 'json', encoding, ...tableContent([header, ...rows], options.columns) };
}
