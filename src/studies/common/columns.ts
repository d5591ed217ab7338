import type { Format } from '../../core/cell.ts';
import type { Column } from '../result.ts';

// A column that is annotated as `Column` loses its key, and with it the check of its table's rows.
const columnOf =
  (format?: Format) =>
  <Key extends string>(key: Key, label: string, help?: string): Column<Key> => ({ key, label, format, help });

export const nominal = columnOf();
export const integer = columnOf('integer');
export const decimal = columnOf('number');
export const share = columnOf('percent');
export const points = columnOf('points');
export const estimate = columnOf('probability');

export const FILE = nominal('file', 'Text');
export const AUTHOR = nominal('author', 'Author');
export const MARKS = nominal('author', 'Marks');
export const WORD = nominal('word', 'Word');
export const RANK = integer('rank', 'Rank');
export const TEXTS = integer('texts', 'Texts');
export const USES = integer('count', 'Uses');
export const WORDS = integer('words', 'Words');
export const WORDS_COUNTED = integer(
  'words',
  'Words',
  'By the rule of each text’s language for apostrophes. A text’s length elsewhere follows one rule for all languages, and so can differ.',
);
export const INTERVAL = [
  share('low', 'From', 'The lower end of the 95% interval.'),
  share('high', 'To', 'The upper end of the 95% interval.'),
];

export const rateColumns = (names: readonly string[]): Column<'first_rate' | 'second_rate'>[] =>
  (['first_rate', 'second_rate'] as const).map((key, own) =>
    decimal(key, names[own], 'Uses per 1,000 words.'),
  );

/** "3 of 1,200", as a cell. */
export const outOf = (count: number, all: number): string | null =>
  all ? `${count.toLocaleString('en')} of ${all.toLocaleString('en')}` : null;
