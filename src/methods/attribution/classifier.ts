import { defineTask, type Compute } from '../../core/compute.ts';
import type { Counts } from '../../features/counts.ts';
import { groupBy } from '../../math/lists.ts';
import { trainingSide, type Dataset } from '../../representation/dataset.ts';
import { isSupervised } from '../../representation/selection.ts';
import type { Explanation, Scores, Training, Settings } from './method.ts';
import { methodById } from './methods.ts';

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
  /** The rows that it learns from. */
  readonly side: Dataset;
  readonly training: Training;
  readonly parts: readonly { readonly features: readonly string[]; readonly part: unknown }[];
  /** Given where the parts allow the method to validate itself by its formula. */
  readonly lengths?: {
    readonly rows: Int32Array;
    readonly excerpts: Int32Array;
    readonly parents: Int32Array;
  };
}

export const prepareFeature = defineTask(
  'prepare',
  ({ counts, training, excerpts }: { counts: Counts; training: Training; excerpts?: Counts }) => ({
    features: [counts.feature],
    part: methodById(training.settings.method).prepare(counts, training, excerpts),
  }),
);

/** Features with the same answer are kept or left out together. */
type BundleOf = (feature: string) => string;

/** The formula keeps the chosen items fixed, which would flatter a choice that had looked at the authors. */
export function hasFormula({ method, select }: Settings): boolean {
  return methodById(method).fitAndHoldOut !== undefined && !isSupervised(select);
}

export async function prepareSide(
  side: Dataset,
  settings: Settings,
  compute: Compute,
  bundleOf: BundleOf = () => '',
): Promise<Pick<Prepared, 'training' | 'parts' | 'lengths'>> {
  const excerpts = hasFormula(settings) ? side.excerpts : undefined;
  const lengths = excerpts && { rows: side.words, excerpts: excerpts.words, parents: excerpts.parents };
  const training = { settings, classCount: side.classCount, classes: side.classes, groups: side.groups };
  const orders = side.counts.map((counts, number) => ({
    counts,
    training,
    excerpts: excerpts?.counts[number],
  }));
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
    side,
    ...(await prepareSide(side, settings, compute, bundleOf)),
  };
}

export function fit({ training, parts, settings, classCount, present }: Prepared): Classifier {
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
