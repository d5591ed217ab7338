import { groupBy, range } from '../math/lists.ts';
import { factorise, solve } from '../math/solve.ts';
import { dot, mean, softmax, sum } from '../math/statistics.ts';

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
 * their size that chance would explain (James and Stein). There are none unless every class was tried.
 */
export function offsetsOf(trials: readonly Scored[], classCount: number): number[] {
  const byClass = [...groupBy(trials, ({ truth }) => truth).values()];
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
  return size > noise ? columns.map(({ offset }) => offset * (1 - noise / size)) : [];
}

const STEPS = 200;

/**
 * The offsets under which every class wins as many held-out texts as any other, if all wrote equally many. Only close
 * calls count, so an author whose style lies between two others loses nothing by that.
 */
export function equalisingOffsets(trials: readonly Scored[], classCount: number): number[] {
  const byClass = [...groupBy(trials, ({ truth }) => truth).values()].map((own) =>
    own.map(({ scores }) => centredOf(scores)),
  );
  if (byClass.length < classCount || trials.length === classCount) return [];
  const squares = byClass.flatMap((own) =>
    range(classCount).map((column) => {
      const centre = mean(own.map((scores) => scores[column]));
      return mean(own.map((scores) => (scores[column] - centre) ** 2));
    }),
  );
  const spread = Math.sqrt(mean(squares));
  if (!(spread > 0)) return [];
  const [offsets, corrected] = [new Float64Array(classCount), new Float64Array(classCount)];
  for (let step = 0, isSettled = false; step < STEPS && !isSettled; step++) {
    const wins = new Float64Array(classCount);
    for (const own of byClass) {
      for (const scores of own) {
        for (let column = 0; column < classCount; column++)
          corrected[column] = scores[column] - offsets[column];
        const shares = softmax(corrected, 1 / spread);
        for (let column = 0; column < classCount; column++) wins[column] += shares[column] / own.length;
      }
    }
    wins.forEach((won, column) => (offsets[column] += spread * Math.log(Math.max(won, 1e-9))));
    isSettled = wins.every((won) => Math.abs(won - 1) < 1e-3);
  }
  return [...centredOf(offsets)];
}

/** Up to this many authors, each offset rests on enough trials, and no line through them would say anything. */
const FEW_AUTHORS = 3;

/**
 * The offsets, shrunk to their least-squares fit on the logs of the authors' amounts of text. Among many authors the
 * rest is mostly chance.
 */
export function shrunkToAmounts(
  offsets: readonly number[],
  amounts: readonly (readonly number[])[],
): number[] {
  if (offsets.length <= FEW_AUTHORS) return [...offsets];
  const logs = amounts.map((own) => centredOf(Float64Array.from(own, Math.log1p)));
  const normal = Float64Array.from(logs.flatMap((a) => logs.map((b) => dot(a, b) + (a === b ? 1e-3 : 0))));
  const slopes = solve(
    factorise(normal),
    Float64Array.from(logs, (own) => dot(own, offsets)),
  );
  return offsets.map((offset, own) => {
    const fitted = dot(
      slopes,
      logs.map((amount) => amount[own]),
    );
    return fitted + (offset - fitted) * (FEW_AUTHORS / offsets.length) ** 2;
  });
}

/** Scores less their offsets. A class that had nothing to learn from has no offset. */
export function biasCorrected(scores: Float64Array, offsets: readonly number[] = []): Float64Array {
  let next = 0;
  return offsets.length === 0
    ? scores
    : scores.map((score) => (score > -Infinity ? score - offsets[next++] : score));
}
