import { defineTask, type Compute, type Task } from '../core/compute.ts';
import { singly, range, allBut, groupBy } from '../math/lists.ts';
import { argMax, quantile, sum } from '../math/statistics.ts';
import {
  type Classifier,
  type Prepared,
  prepareFeature,
  hasFormula,
  prepareSide,
  prepare,
  fit,
  score,
} from '../methods/attribution/classifier.ts';
import type { Scores, Settings } from '../methods/attribution/method.ts';
import { METHODS, methodById } from '../methods/attribution/methods.ts';
import { hasEqualPriors } from '../methods/attribution/settings.ts';
import { pooled, excerptsOf, trainingSide, type Counted, type Dataset } from '../representation/dataset.ts';
import { biasCorrected, equalisingOffsets, offsetsOf, shrunkToAmounts } from './bias-correction.ts';
import { calibrate, binAt, type Calibration, type Correction, type Trial } from './calibration.ts';
import { groupsByClass, stratifiedFolds } from './folds.ts';

const VALIDATION_FOLDS = 5;
/** Once this many rows have been held out, further folds add time and little else. */
const ENOUGH_HELD_OUT = 300;

function trialsOf(
  scores: Scores,
  words: Int32Array,
  rows: ArrayLike<number>,
  { classes, groups }: Pick<Dataset, 'classes' | 'groups'>,
): Trial[] {
  return scores.map((own, i) => ({
    scores: own,
    words: words[i],
    truth: classes[rows[i]],
    group: groups[rows[i]],
  }));
}

const validateFold = defineTask(
  'validate',
  async ({ side, fold, settings }: { side: Dataset; fold: number[]; settings: Settings }, compute) => {
    const rest = allBut(side.classes.length, fold);
    if (rest.length === 0) return [];
    const classifier = fit(await prepare(side, rest, settings, compute));
    const whole = pooled(side, singly(fold));
    const excerpts = excerptsOf(side, new Map(fold.map((row) => [row, row])));
    return [
      ...trialsOf(score(classifier, whole.counts), whole.words, fold, side),
      ...trialsOf(score(classifier, excerpts.counts), excerpts.words, excerpts.parents, side),
    ];
  },
);

async function crossValidate(side: Dataset, settings: Settings, compute: Compute): Promise<Trial[]> {
  // With more folds than an author has texts, each would weaken just the authors whom it tests.
  const most = Math.max(...groupsByClass(side, settings.seed).map(({ length }) => length));
  const folds = stratifiedFolds(side, Math.min(VALIDATION_FOLDS, most), settings.seed);
  const needed = folds.slice(0, Math.ceil(ENOUGH_HELD_OUT / folds[0].length));
  const orders = needed.map((fold) => ({ side, fold, settings }));
  return (await compute.map(validateFold, orders, 'Validating')).flat();
}

/** Up to these ratios between two authors' numbers of texts and of words, a classic method is left as it was published. */
const EVEN = [1.5, 2];

/** More texts give more chances to be nearest, fewer unseen words and a better boundary, whoever wrote the text. */
function correctionFor({ classes, classCount, words }: Dataset, settings: Settings): Correction | undefined {
  const byClass = groupBy(classes.keys(), (row) => classes[row]);
  const rows = range(classCount).map((own) => byClass.get(own) ?? []);
  const amounts = [rows.map(({ length }) => length), rows.map((own) => sum(own.map((row) => words[row])))];
  if (
    !hasEqualPriors(settings) ||
    amounts.every((own, at) => Math.max(...own) <= EVEN[at] * Math.min(...own))
  )
    return undefined;
  return {
    below: Infinity,
    offsetsOf: (trials) => shrunkToAmounts(equalisingOffsets(trials, classCount), amounts),
  };
}

/** A classifier, with what its scores are worth. */
export interface Calibrated extends Classifier {
  readonly calibration: Calibration;
}

/** A classifier, and the held-out trials that calibrated it. Their classes are those that are `present`. */
export interface Validated {
  readonly classifier: Calibrated;
  readonly trials: readonly Trial[];
}

/** Fits and calibrates at once, where the method has a formula for that. */
async function fitByFormula(prepared: Prepared, compute: Compute): Promise<Validated | undefined> {
  const { training, parts, lengths, side: _, ...frame } = prepared;
  const { method, prior } = frame.settings;
  if (!lengths) return undefined;
  const own = parts.map(({ part }) => part);
  const fitted = await methodById(method).fitAndHoldOut?.(own, training, lengths.parents, compute);
  if (!fitted) return undefined;
  const { model, heldOut } = fitted;
  const trials = [
    ...trialsOf(heldOut.rows, lengths.rows, range(lengths.rows.length), training),
    ...trialsOf(heldOut.excerpts, lengths.excerpts, lengths.parents, training),
  ];
  // The fit corrects each author's bias at the length of its rows. A much shorter text may still lean to one of them.
  const below = prior === 'equal' ? quantile(lengths.rows, 0.5) / 2 : 0;
  return {
    classifier: { ...frame, model, calibration: calibrate(trials, training, { below, offsetsOf }) },
    trials,
  };
}

/** The best class for each text, as {@link train} would lead to it. A calibration is made only if it has a say in that. */
export async function bestClasses(
  prepared: Prepared,
  { counts, words }: Counted,
  compute: Compute,
): Promise<number[]> {
  const { side, settings } = prepared;
  const correction = correctionFor(side, settings);
  const calibrated =
    (await fitByFormula(prepared, compute))?.classifier ??
    (correction
      ? {
          ...fit(prepared),
          calibration: calibrate(await crossValidate(side, settings, compute), side, correction),
        }
      : undefined);
  return score(calibrated ?? fit(prepared), counts).map((scores, text) =>
    argMax(biasCorrected(scores, calibrated && binAt(calibrated.calibration, words[text]).offsets)),
  );
}

/** Fits on some rows, and calibrates on those same rows, each held out in turn. */
export async function train(
  dataset: Dataset,
  rows: readonly number[],
  settings: Settings,
  compute: Compute,
): Promise<Validated> {
  const { side, present } = trainingSide(dataset, rows);
  const [trials, own] = await Promise.all([
    hasFormula(settings) ? [] : crossValidate(side, settings, compute),
    prepareSide(side, settings, compute),
  ]);
  const prepared = { settings, classCount: dataset.classCount, present, side, ...own };
  return (
    (await fitByFormula(prepared, compute)) ?? {
      classifier: {
        ...fit(prepared),
        calibration: calibrate(trials, side, correctionFor(side, settings)),
      },
      trials,
    }
  );
}

export const CLASSIFIER_TASKS: readonly Task[] = [
  prepareFeature,
  validateFold,
  ...METHODS.flatMap(({ tasks = [] }) => tasks),
];
