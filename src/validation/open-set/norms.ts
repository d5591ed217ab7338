import { range } from '../../math/lists.ts';
import { mean, quantile } from '../../math/statistics.ts';

// Score normalisation, as in speaker recognition: what each author's own held-out texts score for that author, and what
// other people's do, at each length.

export interface Tried {
  readonly scores: Float64Array;
  readonly truth: number;
  readonly words: number;
}

/** A number for each class. */
export interface Norm {
  /** The mean score of the class's own texts, and that of its peers' texts. */
  readonly own: readonly number[];
  readonly other: readonly number[];
  /** The standard deviation about those means. */
  readonly spread: readonly number[];
}

export interface Norms {
  /** Logs of lengths, from short to long, with a norm for each. */
  readonly lengths: readonly number[];
  readonly norms: readonly Norm[];
}

/** In the log of the length. */
const BANDWIDTH = 0.6;
const STEP = Math.log(2);
const SHORTEST = Math.log(16);
/** A class's own figures are mixed with those of all classes, as if these were so many further trials. */
const PRIOR_TRIALS = 1;
/** Holds a slope back where the trials are all of about one length. */
const SLOPE_PENALTY = 0.02;
const LEAST_SPREAD = 1e-4;

/** Weighted sums for a regression of the score y on x, the distance in log length. */
interface Sums {
  weight: number;
  x: number;
  y: number;
  xx: number;
  xy: number;
  yy: number;
}

const noSums = (): Sums => ({ weight: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0 });

function add(sums: Sums, weight: number, x: number, y: number): void {
  sums.weight += weight;
  sums.x += weight * x;
  sums.y += weight * y;
  sums.xx += weight * x * x;
  sums.xy += weight * x * y;
  sums.yy += weight * y * y;
}

/** Local linear regression with one slope for all classes. Each class's mean is shrunk to its base plus the usual gap. */
function regress(all: readonly Sums[], bases: readonly number[]): { means: number[]; variances: number[] } {
  const total = (of: (sums: Sums, own: number) => number): number =>
    all.reduce((sum, sums, own) => sum + (sums.weight > 0 ? of(sums, own) : 0), 0);
  const weight = total((sums) => sums.weight) || 1;
  const slope =
    total(({ weight: own, x, y, xy }) => xy - (x * y) / own) /
    (total(({ weight: own, x, xx }) => xx - (x * x) / own) + SLOPE_PENALTY * weight);
  const level = ({ x, y }: Sums): number => y - slope * x;
  const squares = (sums: Sums): number =>
    sums.weight && sums.yy - 2 * slope * sums.xy + slope ** 2 * sums.xx - level(sums) ** 2 / sums.weight;
  const gap = total((sums, own) => level(sums) - sums.weight * bases[own]) / weight;
  const variance = total(squares) / weight;
  return {
    means: all.map(
      (sums, own) => (level(sums) + PRIOR_TRIALS * (bases[own] + gap)) / (sums.weight + PRIOR_TRIALS),
    ),
    variances: all.map((sums) =>
      Math.max(0, (variance + (sums.weight ? squares(sums) / sums.weight : variance)) / 2),
    ),
  };
}

function normAround(length: number, trials: readonly Tried[], isPeer: readonly Uint8Array[]): Norm {
  const classCount = isPeer.length;
  const [own, other] = [0, 1].map(() => range(classCount).map(noSums));
  for (const { scores, truth, words } of trials) {
    const x = Math.log(Math.max(words, 1)) - length;
    const weight = Math.exp(-((x / BANDWIDTH) ** 2) / 2);
    for (let column = 0; column < classCount; column++) {
      if (column === truth) add(own[column], weight, x, scores[column]);
      else if (isPeer[column][truth]) add(other[column], weight, x, scores[column]);
    }
  }
  const ofOthers = regress(other, new Array<number>(classCount).fill(0));
  const ofOwn = regress(own, ofOthers.means);
  return {
    own: ofOwn.means,
    other: ofOthers.means,
    spread: ofOwn.variances.map((variance, at) =>
      Math.max(LEAST_SPREAD, Math.sqrt(mean([variance, ofOthers.variances[at]]))),
    ),
  };
}

/**
 * Reaches from 16 words up to the length that one row in five exceeds.
 * @param isPeer For each class, a 1 for each class whose texts show what an outsider would score for it.
 */
export function normsOf(
  trials: readonly Tried[],
  isPeer: readonly Uint8Array[],
  rowWords: Int32Array,
): Norms {
  const longest = Math.log(Math.max(quantile(rowWords, 0.8), 1));
  const count = Math.max(1, Math.ceil((longest - SHORTEST) / STEP) + 1);
  const lengths = range(count).map((step) => longest - (count - 1 - step) * STEP);
  return { lengths, norms: lengths.map((length) => normAround(length, trials, isPeer)) };
}

/** Interpolates by the log of the length, and goes no further than the ends. */
export function normAt({ lengths, norms }: Norms, words: number): Norm {
  const place = Math.min(lengths.length - 1, Math.max(0, (Math.log(Math.max(words, 1)) - lengths[0]) / STEP));
  const [low, high, share] = [norms[Math.floor(place)], norms[Math.ceil(place)], place % 1];
  const between = (key: keyof Norm): number[] =>
    low[key].map((value, at) => value + share * (high[key][at] - value));
  return { own: between('own'), other: between('other'), spread: between('spread') };
}
