import { defineTask, type Compute, type Task } from '../core/compute.ts';
import type { Counts } from '../features/counts.ts';
import { groupBy, range } from '../math/lists.ts';
import { argMax, quantile } from '../math/statistics.ts';
import { calibrate, rungAt, type Calibration, type Trial } from './calibration.ts';
import {
  allBut,
  groupsByClass,
  pooled,
  probesOf,
  stratifiedFolds,
  trainingSide,
  type Counted,
  type Dataset,
} from './dataset.ts';
import { levelled } from './levelling.ts';
import type { Explanation, Scores, Training } from './method.ts';
import { METHODS, methodById } from './methods.ts';
import { isSupervised } from './selection.ts';
import type { Settings } from './settings.ts';

/** A fitted model, under the class numbers of the dataset that it came from. */
export interface Classifier {
  readonly settings: Settings;
  readonly model: unknown;
  readonly classCount: number;
  /** The classes that had a row to learn from. */
  readonly present: readonly number[];
}

/** The work on each feature, from which any choice of them can be fitted. */
export interface Prepared extends Omit<Classifier, 'model'> {
  readonly training: Training;
  readonly parts: readonly { readonly features: readonly string[]; readonly part: unknown }[];
  /** Given where the parts allow the method to validate itself by its formula. */
  readonly lengths?: { readonly rows: Int32Array; readonly probes: Int32Array; readonly parents: Int32Array };
}

const VALIDATION_FOLDS = 5;
/** Once this many rows have been held out, further folds add time and little else. */
const ENOUGH_HELD_OUT = 300;

const prepareFeature = defineTask(
  'prepare',
  ({ counts, training, probes }: { counts: Counts; training: Training; probes?: Counts }) => ({
    features: [counts.feature],
    part: methodById(training.settings.method).prepare(counts, training, probes),
  }),
);

/** Features with the same answer are kept or left out together. */
type BundleOf = (feature: string) => string;

/** The formula keeps the chosen items fixed, which would flatter a choice that had looked at the authors. */
export function hasFormula({ method, select }: Settings): boolean {
  return methodById(method).fitAndHoldOut !== undefined && !isSupervised(select);
}

async function prepareSide(
  side: Dataset,
  settings: Settings,
  compute: Compute,
  bundleOf: BundleOf = () => '',
): Promise<Pick<Prepared, 'training' | 'parts' | 'lengths'>> {
  const probes = hasFormula(settings) ? side.probes : undefined;
  const lengths = probes && { rows: side.words, probes: probes.words, parents: probes.parents };
  const training = { settings, classCount: side.classCount, classes: side.classes, groups: side.groups };
  const orders = side.counts.map((counts, number) => ({ counts, training, probes: probes?.counts[number] }));
  // The largest first, so that no thread is left with it at the end.
  orders.sort((a, b) => b.counts.table.indices.length - a.counts.table.indices.length);
  const pieces = await compute.map(prepareFeature, orders, 'Weighing features');
  const method = methodById(settings.method);
  if (!method.bundle) return { training, lengths, parts: pieces };
  const parts = [];
  for (const own of groupBy(pieces, ({ features }) => bundleOf(features[0])).values()) {
    const part = await method.bundle(
      own.map((piece) => piece.part),
      compute,
    );
    parts.push({ features: own.flatMap(({ features }) => features), part });
  }
  return { training, lengths, parts };
}

export async function prepare(
  dataset: Dataset,
  rows: readonly number[],
  settings: Settings,
  compute: Compute,
  bundleOf?: BundleOf,
): Promise<Prepared> {
  const { side, present } = trainingSide(dataset, rows);
  return {
    settings,
    classCount: dataset.classCount,
    present,
    ...(await prepareSide(side, settings, compute, bundleOf)),
  };
}

function fit({ training, parts, settings, classCount, present }: Prepared): Classifier {
  const model = methodById(settings.method).fit(
    parts.map(({ part }) => part),
    training,
  );
  return { settings, classCount, present, model };
}

/** A class that had nothing to learn from scores minus infinity. */
function widened(scores: Scores, { present, classCount }: Omit<Classifier, 'model' | 'settings'>): Scores {
  if (present.length === classCount) return scores;
  return scores.map((row) => {
    const wide = new Float64Array(classCount).fill(-Infinity);
    present.forEach((own, place) => (wide[own] = row[place]));
    return wide;
  });
}

export function score(classifier: Classifier, counts: readonly Counts[]): Scores {
  return widened(methodById(classifier.settings.method).score(classifier.model, counts), classifier);
}

export function explain(
  { settings, model, present }: Classifier,
  counts: readonly Counts[],
  a: number,
  b: number,
): Explanation {
  return methodById(settings.method).explain(model, counts, present.indexOf(a), present.indexOf(b));
}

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
    const whole = pooled(
      side,
      fold.map((row) => [row]),
    );
    const probes = probesOf(side, new Map(fold.map((row) => [row, row])));
    return [
      ...trialsOf(score(classifier, whole.counts), whole.words, fold, side),
      ...trialsOf(score(classifier, probes.counts), probes.words, probes.parents, side),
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
  const { training, parts, lengths, ...frame } = prepared;
  const { method, prior } = frame.settings;
  if (!lengths) return undefined;
  const own = parts.map(({ part }) => part);
  const fitted = await methodById(method).fitAndHoldOut?.(own, training, lengths.parents, compute);
  if (!fitted) return undefined;
  const { model, heldOut } = fitted;
  const trials = [
    ...trialsOf(heldOut.rows, lengths.rows, range(lengths.rows.length), training),
    ...trialsOf(heldOut.probes, lengths.probes, lengths.parents, training),
  ];
  // The fit levels the authors at the length of its rows. A much shorter text may still lean to one of them.
  const levelBelow = prior === 'equal' ? quantile(lengths.rows, 0.5) / 2 : 0;
  return { classifier: { ...frame, model, calibration: calibrate(trials, training, levelBelow) }, trials };
}

/** The best class for each text, as {@link train} would lead to it. Only a formula's calibration has a say in that. */
export async function bestClasses(
  prepared: Prepared,
  { counts, words }: Counted,
  compute: Compute,
): Promise<number[]> {
  const calibrated = (await fitByFormula(prepared, compute))?.classifier;
  return score(calibrated ?? fit(prepared), counts).map((scores, text) =>
    argMax(levelled(scores, calibrated && rungAt(calibrated.calibration, words[text]).offsets)),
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
  const prepared = { settings, classCount: dataset.classCount, present, ...own };
  return (
    (await fitByFormula(prepared, compute)) ?? {
      classifier: { ...fit(prepared), calibration: calibrate(trials, side) },
      trials,
    }
  );
}

export const CLASSIFIER_TASKS: readonly Task[] = [
  prepareFeature,
  validateFold,
  ...METHODS.flatMap(({ tasks = [] }) => tasks),
];
