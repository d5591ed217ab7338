import { logGamma } from '../../math/gamma.ts';
import { range } from '../../math/lists.ts';
import { denseRow, type Sparse } from '../../math/sparse.ts';
import { mean, sum } from '../../math/statistics.ts';
import type { TermMatrix } from '../../representation/term-matrix.ts';

// Mosteller and Wallace's model of how often an author uses a word.

/** An item that tells authors apart. */
export interface Marker {
  readonly column: number;
  /** Each class's uses per word, drawn towards the mean of all classes. */
  readonly rates: readonly number[];
  /** The non-Poissonness δ: a count's variance is its mean times 1 + δ. */
  readonly dispersion: number;
  /** The largest deviance of one class's rate from that of the rest, divided by 1 + δ. */
  readonly contrast: number;
}

/** Counts with the length and the class of each row. Every class has at least one row. */
export interface Labelled {
  readonly table: Sparse;
  readonly sizes: Float64Array;
  readonly classes: Int32Array;
  readonly classCount: number;
}

export const USUAL_MARKERS = 30;
/** Each class starts with this many uses at the mean rate, so that a word never seen is not impossible. */
const PRIOR_USES = 3;
/** Each item starts with this many texts' worth of this dispersion. */
const PRIOR_DISPERSION = { texts: 5, value: 0.5 };

/** ln P(count), where `expected` is its mean: negative binomial, or Poisson if the dispersion is 0. */
export function logChance(count: number, expected: number, dispersion: number): number {
  if (expected === 0) return count === 0 ? 0 : -Infinity;
  if (dispersion === 0) return count * Math.log(expected) - expected - logGamma(count + 1);
  const shape = expected / dispersion;
  if (count === 0) return -shape * Math.log1p(dispersion);
  const ways = logGamma(count + shape) - logGamma(shape) - logGamma(count + 1);
  return ways + count * Math.log(dispersion) - (count + shape) * Math.log1p(dispersion);
}

const surprise = (count: number, expected: number): number =>
  count > 0 ? 2 * count * Math.log(count / expected) : 0;

/** For each class, the `count` items whose rate differs most surely from that of the rest. The best come first. */
export function chooseMarkers({ table, sizes, classes, classCount }: Labelled, count: number): Marker[] {
  const { columns, offsets, indices, values } = table;
  const [words, texts] = [new Float64Array(classCount), new Float64Array(classCount)];
  const [uses, squares] = [0, 1].map(() => new Float64Array(columns * classCount));
  classes.forEach((own, row) => {
    const size = Math.max(sizes[row], 1);
    words[own] += size;
    texts[own]++;
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      uses[indices[entry] * classCount + own] += values[entry];
      squares[indices[entry] * classCount + own] += values[entry] ** 2 / size;
    }
  });
  const allWords = sum(words);
  const usesOf = (column: number): Float64Array =>
    uses.subarray(column * classCount, (column + 1) * classCount);

  // Pearson's chi-square of the texts about their own class's rate, over its degrees of freedom.
  const dispersions = range(columns).map((column) => {
    let freedom = PRIOR_DISPERSION.texts;
    let pearson = freedom * (1 + PRIOR_DISPERSION.value);
    usesOf(column).forEach((used, own) => {
      if (used <= 0) return;
      pearson += (squares[column * classCount + own] * words[own]) / used - used;
      freedom += texts[own] - 1;
    });
    return Math.max(0, pearson / freedom - 1);
  });

  const totals = range(columns).map((column) => sum(usesOf(column)));
  const used = range(columns).filter((column) => totals[column] > 0);
  const chosen = new Map<number, number>();
  for (let own = 0; own < classCount; own++) {
    const contrasts = totals.map((total, column) => {
      const [found, expected] = [uses[column * classCount + own], (total * words[own]) / allWords];
      const deviance = surprise(found, expected) + surprise(total - found, total - expected);
      return classCount > 1 ? deviance / (1 + dispersions[column]) : 0;
    });
    for (const column of used.toSorted((a, b) => contrasts[b] - contrasts[a] || a - b).slice(0, count))
      chosen.set(column, Math.max(chosen.get(column) ?? 0, contrasts[column]));
  }

  return [...chosen]
    .sort(([a, first], [b, second]) => second - first || a - b)
    .map(([column, contrast]) => {
      const [found, dispersion] = [usesOf(column), dispersions[column]];
      const common = mean(found.map((value, own) => value / words[own]));
      // The mean of a gamma posterior. Overdispersed uses are worth fewer independent ones.
      const prior = PRIOR_USES * (1 + dispersion);
      const rates = Array.from(found, (value, own) => (value + prior) / (words[own] + prior / common));
      return { column, rates, dispersion, contrast };
    });
}

interface Share {
  readonly count: number;
  readonly first_expected: number;
  readonly second_expected: number;
  readonly log_odds: number;
  readonly poisson_log_odds: number;
}

export function sharesOf(markers: readonly Marker[], { table, sizes }: TermMatrix, row: number): Share[] {
  const found = denseRow(table, row);
  return markers.map(({ column, rates, dispersion }) => {
    const [count, first, second] = [found[column], rates[0] * sizes[row], rates[1] * sizes[row]];
    const odds = (delta: number): number => logChance(count, first, delta) - logChance(count, second, delta);
    return {
      count,
      first_expected: first,
      second_expected: second,
      log_odds: odds(dispersion),
      poisson_log_odds: odds(0),
    };
  });
}

export function totalOf(shares: readonly Share[]): Pick<Share, 'log_odds' | 'poisson_log_odds'> {
  return {
    log_odds: sum(shares.map((share) => share.log_odds)),
    poisson_log_odds: sum(shares.map((share) => share.poisson_log_odds)),
  };
}
