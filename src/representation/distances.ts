import { dot, sum } from '../math/statistics.ts';
import { columnSums, standardised } from './scaling.ts';

type Vector = Float64Array;

/** A distance between texts, from their percentages of items that stand in order of rank. */
interface Measure {
  readonly label: string;
  /** Whatever needs all the texts, such as z-scores. */
  readonly prepare?: (rows: readonly Vector[]) => readonly Vector[];
  readonly between: (a: Vector, b: Vector) => number;
}

/** The share of the corpus's mean profile in each text's, so that an absent item has a finite logarithm. */
const SMOOTHING = 0.1;

/** Four items a step, since a consensus tree of many texts spends most of its time here. */
function manhattan(a: Vector, b: Vector): number {
  let total = 0;
  let k = 0;
  for (const end = a.length - 3; k < end; k += 4) {
    total +=
      Math.abs(a[k] - b[k]) +
      Math.abs(a[k + 1] - b[k + 1]) +
      (Math.abs(a[k + 2] - b[k + 2]) + Math.abs(a[k + 3] - b[k + 3]));
  }
  for (; k < a.length; k++) total += Math.abs(a[k] - b[k]);
  return total;
}

function euclidean(a: Vector, b: Vector): number {
  let total = 0;
  for (let k = 0; k < a.length; k++) total += (a[k] - b[k]) * (a[k] - b[k]);
  return Math.sqrt(total);
}

/** Sums over the items that either text has. */
function overPresent(a: Vector, b: Vector, term: (gap: number, both: number) => number): number {
  let total = 0;
  for (let k = 0; k < a.length; k++) if (a[k] + b[k] > 0) total += term(Math.abs(a[k] - b[k]), a[k] + b[k]);
  return total;
}

function scaled(rows: readonly Vector[], sizeOf: (row: Vector) => number): Vector[] {
  return rows.map((row) => {
    const size = sizeOf(row) || 1;
    return row.map((value) => value / size);
  });
}

const unit = (rows: readonly Vector[]): Vector[] => scaled(rows, (row) => Math.sqrt(dot(row, row)));
const cosine = (a: Vector, b: Vector): number => Math.max(0, 1 - dot(a, b));

function entropyWeighted(rows: readonly Vector[]): Vector[] {
  const totals = columnSums(rows, (x) => x + 1);
  const entropies = columnSums(rows, (x, k) => (-(x + 1) / totals[k]) * Math.log((x + 1) / totals[k]));
  return rows.map((row) => row.map((x, k) => Math.log(x + 2) / entropies[k]));
}

/** Each row as a smoothed distribution, followed by its logarithms. */
function distributions(rows: readonly Vector[]): Vector[] {
  const shares = scaled(rows, sum);
  const [mean] = scaled([columnSums(shares)], sum);
  const mixed = shares.map((row) => row.map((share, k) => (1 - SMOOTHING) * share + SMOOTHING * mean[k]));
  return scaled(mixed, sum).map((row) => Float64Array.from([...row, ...row.map((p) => p && Math.log(p))]));
}

/** The first eleven have the names and the formulas of R's stylo. */
export const DISTANCES = {
  delta: { label: 'Burrows’ Delta', prepare: standardised, between: (a, b) => manhattan(a, b) / a.length },
  argamon: { label: 'Argamon’s Delta', prepare: standardised, between: (a, b) => euclidean(a, b) / a.length },
  eder: {
    label: 'Eder’s Delta',
    prepare: (rows) =>
      standardised(rows).map((row) => row.map((z, k) => (z * (row.length - k + 1)) / row.length)),
    between: manhattan,
  },
  wurzburg: { label: 'Cosine Delta', prepare: (rows) => unit(standardised(rows)), between: cosine },
  cosine: { label: 'Cosine distance', prepare: unit, between: cosine },
  minmax: {
    label: 'Min-max distance',
    between(a, b) {
      const gap = manhattan(a, b);
      // The maxima add up to half of both texts and their gap.
      return gap && (2 * gap) / (sum(a) + sum(b) + gap);
    },
  },
  simple: {
    label: 'Eder’s Simple',
    prepare: (rows) => rows.map((row) => row.map(Math.sqrt)),
    between: manhattan,
  },
  entropy: { label: 'Entropy distance', prepare: entropyWeighted, between: manhattan },
  manhattan: { label: 'Manhattan distance', between: manhattan },
  canberra: {
    label: 'Canberra distance',
    between: (a, b) =>
      (a.length * overPresent(a, b, (gap, both) => gap / both)) / (overPresent(a, b, () => 1) || 1),
  },
  euclidean: { label: 'Euclidean distance', between: euclidean },
  // The mean of the two directions, since a tree needs one distance for a pair.
  'kullback-leibler': {
    label: 'Kullback-Leibler divergence',
    prepare: distributions,
    between(a, b) {
      const size = a.length / 2;
      let total = 0;
      for (let k = 0; k < size; k++) total += (a[k] - b[k]) * (a[size + k] - b[size + k]);
      return total / 2;
    },
  },
  'chi-square': {
    label: 'Chi-square distance',
    between: (a, b) => overPresent(a, b, (gap, both) => gap ** 2 / both),
  },
  // Kešelj, Peng, Cercone and Thomas (2003), on one list of items for all texts.
  keselj: {
    label: 'Kešelj’s distance',
    between: (a, b) => overPresent(a, b, (gap, both) => ((2 * gap) / both) ** 2),
  },
} as const satisfies Record<string, Measure>;

export type DistanceName = keyof typeof DISTANCES;

/** The distance between each two rows, as a square of rows. */
export function distancesBetween(rows: readonly Vector[], name: DistanceName): Float64Array[] {
  const { prepare, between }: Measure = DISTANCES[name];
  const ready = prepare?.(rows) ?? rows;
  const square = rows.map(() => new Float64Array(rows.length));
  for (let a = 0; a < rows.length; a++)
    for (let b = 0; b < a; b++) square[a][b] = square[b][a] = between(ready[a], ready[b]);
  return square;
}
