import { groupBy, range } from '../math/lists.ts';
import { mean, sum } from '../math/statistics.ts';

/** Held-out scores, with the class that should have won. */
interface Scored {
  readonly scores: Float64Array;
  readonly truth: number;
}

function centredOf(scores: Float64Array): Float64Array {
  const centre = mean(scores);
  return scores.map((score) => score - centre);
}

/**
 * How far each class scores above the others on a balanced sample of authors. The offsets are shrunk by the share of
 * their size that chance would explain (James and Stein), unless a bias is known to be there. There are none unless every class was tried.
 */
export function offsetsOf(trials: readonly Scored[], classCount: number, isShrunk = true): number[] {
  const centred = trials.map(({ scores, truth }) => ({ truth, scores: centredOf(scores) }));
  const byClass = [...groupBy(centred, ({ truth }) => truth).values()];
  if (byClass.length < classCount || trials.length === classCount) return [];
  const columns = range(classCount).map((column) => {
    const cells = byClass.map((own) => own.map(({ scores }) => scores[column]));
    const means = cells.map(mean);
    const squares = sum(cells.flatMap((own, truth) => own.map((score) => (score - means[truth]) ** 2)));
    return { offset: mean(means), variance: squares / (trials.length - classCount) };
  });
  const noise =
    (mean(columns.map(({ variance }) => variance)) * mean(byClass.map((own) => 1 / own.length))) / classCount;
  const size = mean(columns.map(({ offset }) => offset ** 2));
  if (!isShrunk) return columns.map(({ offset }) => offset);
  return size > noise ? columns.map(({ offset }) => offset * (1 - noise / size)) : [];
}

/** Scores less their offsets. A class that had nothing to learn from has no offset. */
export function biasCorrected(scores: Float64Array, offsets: readonly number[] = []): Float64Array {
  let next = 0;
  return offsets.length === 0
    ? scores
    : scores.map((score) => (score > -Infinity ? score - offsets[next++] : score));
}
