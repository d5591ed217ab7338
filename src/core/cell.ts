import { percent } from './wording.ts';

export type Cell = string | number | null;
/** `points` is a signed change in a share. */
export type Format = 'text' | 'integer' | 'number' | 'percent' | 'probability' | 'points';

const NUMBER = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: 'morePrecision',
});

/** A cell as people read it: on screen, in a terminal and in a report. */
export function shown(cell: Cell | undefined, format: Format = 'text'): string {
  if (typeof cell !== 'number') return cell ?? '';
  switch (format) {
    case 'text':
      return String(cell);
    case 'integer':
      return Math.round(cell).toLocaleString('en');
    case 'number':
      return NUMBER.format(cell);
    case 'percent':
      return percent(cell);
    case 'points':
      return `${cell > 0 ? '+' : ''}${(100 * cell).toFixed(1)}`;
    case 'probability':
      // Rounding must never turn an estimate into a certainty.
      return cell > 0.99 ? 'over 99%' : cell < 0.01 ? 'under 1%' : percent(cell, 0);
  }
}
