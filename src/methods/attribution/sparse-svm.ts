import { range, allBut } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { denseMoments } from '../../representation/scaling.ts';
import { fitSmallSvm, type Solution } from './small-svm.ts';

// Fung's (2003) problem: the plane in the fewest words that parts two authors. He approximated the number of words by
// a concave function. Here it is kept exact, and sets of words are searched.

/** Texts of two authors, as the rates of some words. Class 0 is to lie above the plane. */
export interface Rated {
  readonly rates: readonly Float64Array[];
  readonly sizes: Float64Array;
  readonly classes: Int32Array;
  readonly groups: Int32Array;
}

export interface Search {
  readonly mostWords: number;
  /** How many of the most frequent words are tried. */
  readonly candidates: number;
  readonly seed: number;
}

/** Σ weight x rate = threshold. A text's height above it is in margins: the nearest known texts are near 1 and -1. */
export interface Plane {
  /** The word that matters most comes first. */
  readonly columns: readonly number[];
  readonly weights: readonly number[];
  readonly threshold: number;
  /** Of the rows that it was fitted to. */
  readonly errors: number;
}

/** So high that the margin is as good as hard wherever the authors can be parted. */
const COST = 100;
/** How many sets of each size are extended by a further word. */
const BEAM = 4;
/** Beyond this, neighbouring rows of a class are pooled. */
const MOST_ROWS = 100;

export function heightOf({ columns, weights, threshold }: Plane, rates: Float64Array): number {
  return sum(columns.map((column, place) => weights[place] * rates[column])) - threshold;
}

export const classAt = (height: number): number => (height > 0 ? 0 : 1);

function pooledRates({ rates, sizes }: Rated, rows: readonly number[]): Float64Array {
  const pooled = new Float64Array(rates[0].length);
  const total = sum(rows.map((row) => sizes[row])) || 1;
  for (const row of rows)
    rates[row].forEach((rate, column) => (pooled[column] += (rate * sizes[row]) / total));
  return pooled;
}

/** The best plane that a beam search finds in one word, in two, and so on. There is none if no rate varies. */
export function planesBySize(data: Rated, rows: readonly number[], search: Search): Plane[] {
  const byClass = [0, 1].map((own) => {
    const members = rows.filter((row) => data.classes[row] === own);
    const poolSize = Math.ceil(members.length / MOST_ROWS);
    return range(Math.ceil(members.length / poolSize) || 0).map((pool) =>
      pooledRates(data, members.slice(pool * poolSize, (pool + 1) * poolSize)),
    );
  });
  if (byClass.some((own) => own.length === 0)) return [];
  const points = byClass.flat();
  const sides = {
    signs: Float64Array.from(byClass.flatMap((own, side) => own.map(() => 1 - 2 * side))),
    costs: Float64Array.from(
      byClass.flatMap((own) => own.map(() => (COST * points.length) / 2 / own.length)),
    ),
  };
  const overall = pooledRates(data, rows);
  const candidates = range(overall.length)
    .sort((a, b) => overall[b] - overall[a] || a - b)
    .slice(0, search.candidates);
  const { means, deviations } = denseMoments(
    points.map((point) => Float64Array.from(candidates, (column) => point[column])),
  );
  const words = candidates.flatMap((column, at) => {
    // The cost is set beside the population's standard deviation.
    const [centre, spread] = [means[at], deviations[at] * Math.sqrt(1 - 1 / points.length)];
    const z = Float64Array.from(points, (point) => (point[column] - centre) / spread);
    return spread > 1e-9 ? [{ column, centre, spread, z }] : [];
  });

  let beam: { set: number[]; solution?: Solution }[] = [{ set: [] }];
  return range(Math.min(search.mostWords, words.length)).map(() => {
    const tried = new Map<string, { set: number[]; solution: Solution }>();
    for (const parent of beam) {
      for (const word of allBut(words.length, parent.set)) {
        const set = [...parent.set, word];
        const key = set.toSorted().join();
        const columns = set.map((own) => words[own].z);
        if (!tried.has(key))
          tried.set(key, { set, solution: fitSmallSvm(columns, sides, parent.solution?.weights) });
      }
    }
    const ranked = [...tried.values()].sort((a, b) => a.solution.objective - b.solution.objective);
    beam = ranked.slice(0, BEAM);
    const { set, solution } = ranked.find((own) => own.solution.errors === 0) ?? ranked[0];
    const terms = set
      .map((word, place) => ({ ...words[word], weight: solution.weights[place + 1] }))
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
    return {
      columns: terms.map(({ column }) => column),
      weights: terms.map(({ weight, spread }) => weight / spread),
      threshold:
        sum(terms.map(({ weight, centre, spread }) => (weight * centre) / spread)) - solution.weights[0],
      errors: solution.errors,
    };
  });
}
