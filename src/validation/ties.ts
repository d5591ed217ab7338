import { listed } from '../core/wording.ts';
import type { Cap, Ranked } from './verdict.ts';

/** The classes that share the best score. Mostly there is one. */
export const leadersOf = ({ scores, ranking }: Ranked): number[] =>
  ranking.filter((own) => scores[own] === scores[ranking[0]]);

/** Of candidates who score the same, the first is nearest only by the alphabet, and the answer must say so. */
export function tieCaps(order: Ranked, authors: readonly string[]): Cap[] {
  const tied = leadersOf(order).map((own) => authors[own]);
  if (tied.length === 1) return [];
  return [
    {
      most: 1 / tied.length,
      cause: `a tie between ${listed(tied)}`,
      advice: 'These candidates score exactly the same. Add text, or count other features.',
    },
  ];
}
