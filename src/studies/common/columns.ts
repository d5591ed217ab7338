import type { Column } from '../result.ts';

export const AUTHOR: Column = { key: 'author', label: 'Author' };
export const WORD: Column = { key: 'word', label: 'Word' };
export const WORDS_COUNTED: Column = {
  key: 'words',
  label: 'Words',
  format: 'integer',
  help: 'By the rule of each text’s language for apostrophes. A text’s length elsewhere follows one rule for all languages, and so can differ.',
};
export const USES: Column = { key: 'count', label: 'Uses', format: 'integer' };
export const MARKS: Column = { key: 'author', label: 'Marks' };

export function rateColumns(names: readonly string[]): Column[] {
  return ['first_rate', 'second_rate'].map((key, own) => ({
    key,
    label: names[own],
    format: 'number',
    help: 'Uses per 1,000 words.',
  }));
}

export const share = (key: string, label: string, help?: string): Column => ({
  key,
  label,
  format: 'percent',
  help,
});
export const INTERVAL = [
  share('low', 'From', 'The lower end of the 95% interval.'),
  share('high', 'To', 'The upper end of the 95% interval.'),
];
export const TEXTS: Column = { key: 'texts', label: 'Texts', format: 'integer' };

export const FILE: Column = { key: 'file', label: 'Text' };
export const WORDS: Column = { key: 'words', label: 'Words', format: 'integer' };
