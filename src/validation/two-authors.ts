import { mean, wilsonInterval } from '../math/statistics.ts';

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
