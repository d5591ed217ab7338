import { memoised } from '../core/memoised.ts';
import { groupBy } from '../math/lists.ts';
import { argMax, mean, sum, wilsonInterval, type Interval } from '../math/statistics.ts';
import type { Calibration, Trial } from './calibration.ts';

/** Where a score stands to those of the trials that vouch for it. */
export type Range = 'within' | 'above' | 'below';

export function rangeOf(score: number, tested: readonly number[]): Range {
  if (tested.every((own) => own < score)) return 'above';
  return tested.every((own) => own > score) ? 'below' : 'within';
}

/**
 * A 95% interval for the share of trials that went wrong, where trials that share an author go wrong together. It is
 * Wilson's, at the number of independent trials that would vary as much (Kish's effective sample size).
 *
 * @param clusterings Each gives every trial's cluster. Their variances are added.
 * @param texts How many texts were tried. The trials are never taken to be worth more.
 */
export function clusteredInterval(
  wrong: readonly boolean[],
  clusterings: readonly (readonly number[])[],
  texts: number,
): Interval {
  const rate = mean(wrong.map(Number));
  const variances = clusterings.map((ids) => {
    const clusters = [...groupBy(wrong.keys(), (trial) => ids[trial]).values()];
    const residuals = clusters.map(
      (own) => sum(own.map((trial) => Number(wrong[trial]) - rate)) / wrong.length,
    );
    return (sum(residuals.map((own) => own ** 2)) * clusters.length) / Math.max(1, clusters.length - 1);
  });
  const size = Math.min(texts, (rate * (1 - rate)) / sum(variances) || Infinity);
  return wilsonInterval(rate * size, size);
}

/** What the held-out known texts of about one length can vouch for. */
export interface HeldOut {
  readonly texts: number;
  /** Around the accuracy at that length. */
  readonly interval: Interval;
  readonly range: Range;
}

/** Trials of up to this many times a length, or so many times less, are of about that length. */
const NEAR = 2;

/** Gives it for any text. A text's excerpts are one trial with it, and every author weighs the same, as they do in the accuracy. */
export function heldOutAmong(
  trials: readonly Trial[],
  { bins }: Calibration,
): (text: {
  readonly words: number;
  readonly best: number;
  readonly accuracy: number;
}) => HeldOut | undefined {
  const usable = trials
    .filter(({ scores, truth }) => scores[truth] > -Infinity)
    .map(({ words, truth, group, scores }) => ({ words, truth, group, best: scores[argMax(scores)] }));
  const summaryAt = memoised((words: number) => {
    const near = usable.filter((own) => own.words * NEAR >= words && own.words <= NEAR * words);
    const sizes = [...groupBy(near, ({ truth }) => truth).values()].map(
      (own) => new Set(own.map(({ group }) => group)).size,
    );
    const ends = [Math.min, Math.max].map((pick) =>
      near.reduce((end, { best }) => pick(end, best), near.at(0)?.best ?? 0),
    );
    return { texts: sum(sizes), size: sizes.length ** 2 / sum(sizes.map((own) => 1 / own)), ends };
  });
  return ({ words, best, accuracy }) => {
    const { texts, size, ends } = summaryAt(
      Math.min(Math.max(words, bins[0].words), bins[bins.length - 1].words),
    );
    return texts
      ? { texts, interval: wilsonInterval(accuracy * size, size), range: rangeOf(best, ends) }
      : undefined;
  };
}
