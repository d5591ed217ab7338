import type { Random } from '../../src/math/random.ts';
import { opening, some, type Writer } from '../populations.ts';

// How many authors and how much text a drawn case has.

const WHOLE = Infinity;
const CLASSICS = ['delta', 'cosine-delta', 'naive-bayes', 'svm', 'knn'];

const cut = (text: string, words: number): string => (words === WHOLE ? text : opening(text, words));

export interface Plan {
  readonly candidates: number;
  readonly reference: number;
  readonly method: string;
  /** The known texts of one author. */
  known(writer: Writer): string[];
  /** Questioned texts made from some of one author's later ones. */
  asked(later: readonly string[]): string[];
}

export function usualPlan(number: number, reference: number, random: Random): Plan {
  return {
    candidates: [2, 3, 5][number % 3],
    reference,
    method: 'auto',
    known: ({ known }) => some(known, 7, random),
    asked: (later) => later.flatMap((text) => [text, opening(text, 120)]),
  };
}

export const LARGE: Plan = {
  candidates: 40,
  reference: 0,
  method: 'auto',
  known: ({ known }) => [...known],
  asked: (later) => [...later],
};

export function variedPlan(random: Random): Plan {
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)];
  const amounts = [1, 1, 2, 2, 3, 4, 5, 7, 7, 14, 40];
  const [amount, areUnequal, isJoined] = [pick(amounts), random() < 0.3, random() < 0.12];
  const length = pick([WHOLE, WHOLE, WHOLE, WHOLE, 120, 50]);
  const many = amount > 7 || areUnequal ? [] : [15, 25];
  return {
    candidates: pick([2, 2, 3, 3, 4, 6, 9, 9, ...many]),
    reference: pick([0, 0, 0, 0, 0, 0, 2, 5, 10, ...many]),
    method: random() < 0.2 ? pick(CLASSICS) : 'auto',
    known({ known }) {
      const texts = some(known, areUnequal ? pick(amounts) : amount, random).map((text) => cut(text, length));
      return isJoined ? [texts.join('\n')] : texts;
    },
    asked: (later) => [
      ...later.map((text) => cut(text, pick([WHOLE, WHOLE, WHOLE, 200, 120, 60, 30]))),
      ...(later.length > 1 && random() < 0.5 ? [later.join('\n')] : []),
    ],
  };
}
