import { memoised } from '../../core/memoised.ts';
import { groupBy, range } from '../../math/lists.ts';
import { factorise, solve } from '../../math/solve.ts';
import { dot, mean } from '../../math/statistics.ts';
import fitted from './penalty.json' with { type: 'json' };

/** A trial whose answer is known. The two authors are numbers. */
export interface Scored {
  readonly candidate: number;
  readonly writer: number;
  readonly scores: readonly number[];
}

/** log10 LR = offset + weights · scores. No weight is negative: being more alike never speaks against. */
export interface Calibration {
  readonly weights: readonly number[];
  readonly offset: number;
}

const NEWTON_STEPS = 30;
const FOLDS = 5;

export const isSame = ({ candidate, writer }: Scored): boolean => candidate === writer;

export function logRatio({ weights, offset }: Calibration, scores: readonly number[]): number {
  return offset + dot(weights, scores);
}

/** Class-balanced ridge logistic regression by Newton's method. The first input of each row is 1. */
function regression(rows: readonly number[][], labels: readonly boolean[], penalty: number): number[] {
  const size = rows[0].length;
  const same = labels.filter(Boolean).length;
  const weights = new Array<number>(size).fill(0);
  const penalties = weights.map((_, at) => (at === 0 ? 1e-9 : penalty));
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const hessian = new Float64Array(size * size);
    const descent = Float64Array.from(penalties, (own, at) => -own * weights[at]);
    penalties.forEach((own, at) => (hessian[at * size + at] = own));
    rows.forEach((row, trial) => {
      const share = 0.5 / (labels[trial] ? same : labels.length - same);
      const chance = 1 / (1 + Math.exp(-dot(weights, row)));
      for (let i = 0; i < size; i++) {
        for (let j = i; j < size; j++)
          hessian[i * size + j] += share * chance * (1 - chance) * row[i] * row[j];
        descent[i] += share * (Number(labels[trial]) - chance) * row[i];
      }
    });
    const change = solve(factorise(hessian), descent);
    change.forEach((amount, at) => (weights[at] += amount));
    if (dot(change, change) < 1e-12) break;
  }
  return weights;
}

/**
 * With balanced classes, the log odds of a logistic regression are a log likelihood ratio.
 *
 * @param ridge The penalty on standardised scores is this over the number of authors, who are the independent units.
 *   `npm run bench -- fit-penalty` chooses it.
 */
export function calibrate(trials: readonly Scored[], ridge: number = fitted.penalty): Calibration {
  const labels = trials.map(isSame);
  const sides = [...groupBy(trials, isSame).values()];
  const balanced = (value: (trial: Scored) => number): number =>
    mean(sides.map((side) => mean(side.map(value))));
  const all = range(trials[0].scores.length);
  const centres = all.map((at) => balanced(({ scores }) => scores[at]));
  const spreads = all.map((at) => Math.sqrt(balanced(({ scores }) => (scores[at] - centres[at]) ** 2)) || 1);
  const penalty = ridge / new Set(trials.map(({ candidate }) => candidate)).size;
  for (let used = all; ;) {
    const rows = trials.map(({ scores }) => [
      1,
      ...used.map((at) => (scores[at] - centres[at]) / spreads[at]),
    ]);
    const [offset, ...slopes] = regression(rows, labels, penalty);
    const least = Math.min(...slopes);
    if (least < 0) used = used.filter((_, place) => slopes[place] !== least);
    else {
      const weights = all.map((at) => (slopes[used.indexOf(at)] ?? 0) / spreads[at] / Math.LN10);
      return { weights, offset: offset / Math.LN10 - dot(weights, centres) };
    }
  }
}

/** Each trial's log10 ratio, from a calibration that saw neither of its authors on either side of any trial. */
export function heldOutRatios(trials: readonly Scored[]): number[] {
  const foldsOf = ({ candidate, writer }: Scored): number =>
    (1 << (candidate % FOLDS)) | (1 << (writer % FOLDS));
  const without = memoised((folds: number) =>
    calibrate(trials.filter((own) => (foldsOf(own) & folds) === 0)),
  );
  return trials.map((trial) => logRatio(without(foldsOf(trial)), trial.scores));
}
