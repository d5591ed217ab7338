import { Problem } from '../core/problem.ts';
import { listed } from '../core/wording.ts';
import { groupBy } from '../math/lists.ts';
import type { Document } from './document.ts';
import { keysByName, plain } from './work-names.ts';

/** Which texts are parts of one whole, such as the chapters of a book. */
export interface Works {
  /** A column of metadata, or nothing where the names show it. */
  readonly column?: string;
  /** For each text; nothing for one that stands alone. */
  readonly keys: readonly (string | undefined)[];
}

const WORK_COLUMN = /^(?:work|book|novel|play|opus|title)(?:[ _-]?(?:id|name|title))?$/i;

/** The column that the user means, in whatever case it was typed. */
export function columnNamed(texts: readonly Pick<Document, 'metadata'>[], typed: string): string {
  const columns = [...new Set(texts.flatMap(({ metadata }) => Object.keys(metadata)))].sort();
  const found = columns.find((own) => own === typed) ?? columns.find((own) => plain(own) === plain(typed));
  if (found !== undefined) return found;
  const advice = columns.length
    ? `They have ${listed(columns, 12)}.`
    : 'They have no metadata: add a table with a column of file names.';
  throw new Problem(`The texts have no column "${typed}". ${advice}`);
}

/** Values that differ only in case or spacing are one. */
export const valueIn = ({ metadata }: Pick<Document, 'metadata'>, column: string): string | undefined =>
  plain(metadata[column] ?? '') || undefined;

/** @param wanted A column, or "none". Without it, works are looked for in the metadata and then in the names. */
export function worksOf(known: readonly Document[], wanted?: string): Works | undefined {
  if (wanted?.toLowerCase() === 'none') return undefined;
  if (wanted !== undefined) {
    const column = columnNamed(known, wanted);
    return { column, keys: known.map((text) => valueIn(text, column)) };
  }
  const columns = [...new Set(known.flatMap(({ metadata }) => Object.keys(metadata)))]
    .filter((own) => WORK_COLUMN.test(own))
    .sort();
  const found: Works[] = [
    ...columns.map((column) => ({ column, keys: known.map((text) => valueIn(text, column)) })),
    { keys: keysByName(known) },
  ];
  return found
    .map(({ column, keys }) => ({
      column,
      keys: keys.map((key, at) => (key === undefined ? key : `${known[at].author}\n${key}`)),
    }))
    .find(({ keys }) =>
      [...groupBy(keys, (key) => key)].some(([key, { length }]) => key !== undefined && length > 1),
    );
}
