import { groupBy, range, runsOfSize } from '../math/lists.ts';
import { argMax, dot, mean, quantile } from '../math/statistics.ts';
import { type Dataset, classSizes } from '../representation/dataset.ts';
import { biasCorrected, offsetsOf } from './bias-correction.ts';
import { finiteOf, fitScale, type Scale } from './scale.ts';

/** A known text, or an excerpt of one, scored by a model that had not seen it. */
export interface Trial {
  readonly scores: Float64Array;
  readonly truth: number;
  readonly words: number;
  /** Trials of one group come from one text, and so are not independent. */
  readonly group: number;
}

/** What held-out texts of about one length showed. */
export interface LengthBin extends Scale {
  readonly words: number;
  /** Taken off each class's score first; often there are none. */
  readonly offsets: readonly number[];
  /** With every author weighing the same. */
  readonly accuracy: number;
  /** A best score below this is unlike the candidates' own texts. */
  readonly floor: number;
  /** The median best score. */
  readonly typical: number;
}

export interface Calibration {
  /** From short to long. Empty where the known texts allowed no validation. */
  readonly bins: readonly LengthBin[];
  readonly chance: number;
}

/** Texts of fewer than `below` words get offsets. */
export interface Correction {
  readonly below: number;
  readonly offsetsOf: typeof offsetsOf;
}

/** Trials are grouped into lengths this many times apart. */
const BIN_RATIO = 2;
/** A bin speaks for lengths up to this many times above or below its own. */
const REACH = 3;
const LEAST_TRIALS = 12;
/** So many times the median spread of scores. */
const WILD = 3;
/** The share of the candidates' own texts that fall below the floor. */
const UNLIKE_SHARE = 0.02;

function balancedWeights(trials: readonly Trial[]): number[] {
  const byClass = groupBy(trials, ({ truth }) => truth);
  return trials.map(({ truth }) => 1 / byClass.size / (byClass.get(truth) as Trial[]).length);
}

function spreadOf(all: Float64Array): number {
  const scores = finiteOf(all);
  return Math.max(...scores) - Math.min(...scores);
}

/**
 * Shrinks the scores of a wild trial, right or wrong, to a typical spread. A near copy under another author's name is
 * wrong by any amount, and a few such would flatten every probability.
 */
function tamed(trials: readonly Trial[]): Trial[] {
  const spreads = trials.map(({ scores }) => spreadOf(scores));
  const typical = quantile(spreads, 0.5);
  return trials.map((trial, number) => {
    if (typical === 0 || spreads[number] <= WILD * typical) return trial;
    return { ...trial, scores: trial.scores.map((score) => (score * typical) / spreads[number]) };
  });
}

function binOf(given: readonly Trial[], classCount: number, correction: Correction): LengthBin {
  const words = Math.exp(mean(given.map((trial) => Math.log(Math.max(trial.words, 1)))));
  const offsets = words < correction.below ? correction.offsetsOf(tamed(given), classCount) : [];
  const all = given.map((trial) => ({ ...trial, scores: biasCorrected(trial.scores, offsets) }));
  const best = all.map(({ scores }) => Math.max(...scores));
  const trials = tamed(all);
  const weights = balancedWeights(trials);
  return {
    words,
    offsets,
    ...fitScale(trials, weights),
    accuracy: dot(
      weights,
      trials.map(({ scores, truth }) => Number(argMax(scores) === truth)),
    ),
    floor: quantile(best, UNLIKE_SHARE),
    typical: quantile(best, 0.5),
  };
}

export function calibrate(
  all: readonly Trial[],
  side: Pick<Dataset, 'classes' | 'classCount'>,
  correction: Correction = { below: 0, offsetsOf },
): Calibration {
  const sizes = classSizes(side);
  // A text whose author has no other says nothing about the method.
  const trials = all.filter(
    ({ scores, truth }) => sizes[truth] > 1 && scores[truth] > -Infinity && finiteOf(scores).length > 1,
  );
  const step = ({ words }: Trial): number => Math.round(Math.log(Math.max(words, 1)) / Math.log(BIN_RATIO));
  const byLength = [...groupBy(trials, step)].sort(([a], [b]) => b - a).map(([, own]) => own);
  const least = Math.max(LEAST_TRIALS, Math.min(side.classes.length / 2, 100));
  const runs = runsOfSize(byLength, (own) => own.length, least).map((run) => run.flat());
  if (runs.length > 1 && runs[runs.length - 1].length < least) runs.push(runs.splice(-2).flat());
  return {
    bins: runs.reverse().map((run) => binOf(run, side.classCount, correction)),
    chance: 1 / side.classCount,
  };
}

/** Interpolates between bins by the log of the length. Beyond the longest, nothing more is claimed. */
export function binAt({ bins, chance }: Calibration, words: number): LengthBin {
  if (bins.length === 0)
    return {
      words,
      offsets: [],
      inverseTemperature: 0,
      lapse: 0,
      accuracy: chance,
      floor: -Infinity,
      typical: 0,
    };
  const above = range(bins.length).find((bin) => bins[bin].words >= words);
  if (above === undefined) return bins[bins.length - 1];
  // Below the shortest, the evidence is taken to shrink with the square root of the length.
  if (above === 0)
    return { ...bins[0], inverseTemperature: bins[0].inverseTemperature * Math.sqrt(words / bins[0].words) };
  const [low, high] = [bins[above - 1], bins[above]];
  const share = Math.log(words / low.words) / Math.log(high.words / low.words);
  const [shorter, longer] = [low.offsets, high.offsets];
  const between = (key: Exclude<keyof LengthBin, 'offsets'>): number =>
    low[key] + share * (high[key] - low[key]);
  return {
    words,
    offsets: range(Math.max(shorter.length, longer.length)).map(
      (own) => (1 - share) * (shorter.at(own) ?? 0) + share * (longer.at(own) ?? 0),
    ),
    inverseTemperature: between('inverseTemperature'),
    lapse: between('lapse'),
    accuracy: between('accuracy'),
    floor: between('floor'),
    typical: between('typical'),
  };
}

/** How often held-out texts of about this length came out right. Nothing, where none was near that length. */
export function validatedAccuracy(calibration: Calibration, words: number): number | null {
  const { bins } = calibration;
  const isTested =
    bins.length > 0 && words * REACH >= bins[0].words && words <= REACH * bins[bins.length - 1].words;
  return isTested ? Math.min(1, binAt(calibration, words).accuracy) : null;
}
