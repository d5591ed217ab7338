import { groupBy, range, allBut } from '../math/lists.ts';
import { mean } from '../math/statistics.ts';
import {
  type Rated,
  type Search,
  type Plane,
  heightOf,
  classAt,
  planesBySize,
} from '../methods/attribution/sparse-svm.ts';
import { stratifiedFolds } from './folds.ts';

const INNER_FOLDS = 5;
export interface Choice {
  /** By size, from one word up. */
  readonly planes: readonly Plane[];
  /** For each size, the share of rows that came out right when the search was repeated without them. */
  readonly accuracies: readonly number[];
  readonly chosen?: Plane;
}

/**
 * Searches on some rows alone. Only planes that part them are eligible, if any does. The smallest is taken, unless a
 * larger one does better in a cross-validation of the whole search by more than one standard error.
 */
export function choosePlane(data: Rated, rows: readonly number[], search: Search): Choice {
  const planes = planesBySize(data, rows, search);
  const [classes, groups] = [data.classes, data.groups].map((all) =>
    Int32Array.from(rows, (row) => all[row]),
  );
  const rowsAt = (places: readonly number[]): number[] => places.map((place) => rows[place]);
  const trials = stratifiedFolds({ classes, groups }, INNER_FOLDS, search.seed).flatMap((fold) => {
    const inner = planesBySize(data, rowsAt(allBut(rows.length, fold)), search);
    return (inner.length > 0 ? rowsAt(fold) : []).map((row) => ({
      truth: data.classes[row],
      heights: inner.map((plane) => heightOf(plane, data.rates[row])),
    }));
  });
  const byTruth = [...groupBy(trials, ({ truth }) => truth).values()];
  const shareRight = (own: typeof trials, size: number): number =>
    mean(
      own.map(({ truth, heights }) => Number(classAt(heights[Math.min(size, heights.length - 1)]) === truth)),
    );
  const accuracies = planes.map((_, size) => mean(byTruth.map((own) => shareRight(own, size))));

  const parting = range(planes.length).filter((size) => planes[size].errors === 0);
  const eligible = parting.length > 0 ? parting : range(planes.length);
  const best = Math.max(0, ...eligible.map((size) => accuracies[size]));
  const error = Math.sqrt((best * (1 - best)) / Math.max(trials.length, 1));
  const size = eligible.find((own) => accuracies[own] >= best - error);
  return { planes, accuracies, chosen: size === undefined ? undefined : planes[size] };
}
