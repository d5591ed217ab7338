import { allBut } from '../math/lists.ts';
import { mean, wilsonInterval } from '../math/statistics.ts';
import { stratifiedFolds } from './folds.ts';

/** A held-out row and its score, which is above zero for the first author. */
export interface Trial {
  readonly row: number;
  readonly score: number;
}

export interface Validation {
  readonly right: number;
  readonly tested: number;
  /** The highest score, in either direction, that pointed to the wrong author. */
  readonly worst: number;
  /** Whether the 95% interval of the accuracy, with both authors weighing the same, is above a half. */
  readonly isBetterThanChance: boolean;
  /** The length of the shortest row tested. */
  readonly shortest: number;
}

export function validationOf(
  { classes, items }: { classes: Int32Array; items: readonly { words: number }[] },
  trials: readonly Trial[],
): Validation {
  const isRight = ({ row, score }: Trial): boolean => (classes[row] === 0 ? score > 0 : score < 0);
  const wrong = trials.filter((trial) => !isRight(trial));
  const sides = [0, 1].map((own) => trials.filter(({ row }) => classes[row] === own));
  const balanced = mean(sides.map((own) => mean(own.map((trial) => Number(isRight(trial))))));
  // The number of trials that would give the balanced accuracy its variance.
  const worth = 4 / (1 / sides[0].length + 1 / sides[1].length);
  return {
    right: trials.length - wrong.length,
    tested: trials.length,
    worst: wrong.reduce((most, { score }) => Math.max(most, Math.abs(score)), 0),
    isBetterThanChance: worth > 0 && wilsonInterval(balanced * worth, worth)[0] > 0.5,
    shortest: trials.reduce((least, { row }) => Math.min(least, items[row].words), Infinity),
  };
}

interface Fold {
  readonly train: readonly number[];
  readonly test: readonly number[];
}

/** Only those that leave both authors something to learn from. */
export function foldsOf(
  samples: { classes: Int32Array; groups: Int32Array },
  folds: number | 'loo',
  seed: number,
): Fold[] {
  return stratifiedFolds(samples, folds === 'loo' ? Infinity : folds, seed)
    .map((test) => ({ train: allBut(samples.classes.length, test), test }))
    .filter(({ train }) => new Set(train.map((row) => samples.classes[row])).size === 2);
}

const LEAST_WORDS = 20;

export const CLEAR = 'clear';

/** A score is clear if it is beyond `least` and beyond every mistake on held-out texts of comparable length. */
export function verdictOf(score: number, words: number, least: number, validation: Validation): string {
  const { worst, isBetterThanChance, shortest, tested } = validation;
  if (words < LEAST_WORDS || (tested > 0 && words < shortest / 2)) return 'too little text';
  return isBetterThanChance && Math.abs(score) > Math.max(least, worst) ? CLEAR : 'inconclusive';
}
