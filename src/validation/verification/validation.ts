import type { Interval } from '../../math/statistics.ts';
import { clusteredInterval } from '../error-rates.ts';
import { calibrate, heldOutRatios, isSame, type Calibration, type Scored } from './calibration.ts';
import {
  auc,
  cllr,
  cllrMin,
  elub,
  equalErrorRate,
  mapSides,
  shareOf,
  type Bounds,
  type Sides,
} from './measures.ts';

/** How a method did on trials whose answers are known, and so what it may claim. */
export interface Validation {
  readonly trials: readonly Scored[];
  /** Each trial's log10 ratio, with its authors held out, and within the bounds. */
  readonly ratios: readonly number[];
  readonly calibration: Calibration;
  readonly bounds: Bounds;
  readonly cllr: number;
  readonly cllrMin: number;
  readonly auc: number;
  readonly equalErrorRate: number;
  /** The shares of same-author trials below 1, and of different-author trials above it. */
  readonly misleading: { readonly same: number; readonly different: number };
  readonly intervals: { readonly same: Interval; readonly different: Interval };
}

export function bounded(log: number, [lower, upper]: Bounds): number {
  return Math.min(upper, Math.max(lower, log));
}

export function sidesOf(trials: readonly Scored[], values: readonly number[]): Sides {
  return {
    same: values.filter((_, at) => isSame(trials[at])),
    different: values.filter((_, at) => !isSame(trials[at])),
  };
}

export function validationOf(trials: readonly Scored[]): Validation {
  const logs = heldOutRatios(trials);
  const sides = sidesOf(trials, logs);
  const [lower, upper] = elub(sides);
  // Trials between the same two authors are not independent, so the pairs of authors set a limit too.
  const authors = new Set(trials.map(({ candidate }) => candidate)).size;
  const bounds: Bounds = [lower, Math.min(upper, Math.log10((authors * (authors - 1)) / 2))];
  const [writers, candidates] = (['writer', 'candidate'] as const).map((key) =>
    sidesOf(
      trials,
      trials.map((own) => own[key]),
    ),
  );
  return {
    trials,
    ratios: logs.map((log) => bounded(log, bounds)),
    calibration: calibrate(trials),
    bounds,
    cllr: cllr(mapSides(sides, (log) => bounded(log, bounds))),
    cllrMin: cllrMin(sides),
    auc: auc(sides),
    equalErrorRate: equalErrorRate(sides),
    misleading: {
      same: shareOf(sides.same, (log) => log < 0),
      different: shareOf(sides.different, (log) => log > 0),
    },
    intervals: {
      same: clusteredInterval(
        sides.same.map((log) => log < 0),
        [writers.same],
        sides.same.length,
      ),
      different: clusteredInterval(
        sides.different.map((log) => log > 0),
        [writers.different, candidates.different],
        sides.same.length,
      ),
    },
  };
}
