import { keyOf, defineTask, type Compute, type Task } from '../../core/compute.ts';
import { readingKey, type Document } from '../../corpus/document.ts';
import { knownTexts } from '../../corpus/selection.ts';
import { COUNTING_TASKS, batchesOf } from '../../features/batches.ts';
import { countFeatures } from '../../features/count.ts';
import { range } from '../../math/lists.ts';
import { score, type Classifier } from '../../methods/attribution/classifier.ts';
import type { Scores, Settings } from '../../methods/attribution/method.ts';
import type { Writing } from '../../text/text.ts';
import { CLASSIFIER_TASKS, train, type Validated } from '../training.ts';
import { knownSetOf, type KnownSet } from './known-set.ts';

/** A classifier trained on all the known texts. It holds no name or id of a text, since those may change. */
export interface Trained extends Validated {
  /** Names the texts and the settings. */
  readonly key: string;
  readonly knownSet: KnownSet;
  /** The scores of the texts that have been asked about, by {@link readingKey}. */
  readonly scored: Map<string, Float64Array>;
}

/** Trains, unless these same texts have lately been learned with these same settings. */
export function trainedOn(
  documents: readonly Document[],
  settings: Settings,
  compute: Compute,
  longestRow?: number,
): Promise<Trained> {
  const known = knownTexts(documents);
  const texts = known.map((text) => [text.author, readingKey(text)]);
  const key = keyOf('trained', settings, longestRow, texts);
  return compute.remember(key, async () => {
    const knownSet = await knownSetOf(
      known,
      settings,
      { excerpts: true, atOnce: 1, longestRow, isWhole: true },
      compute,
    );
    const validated = await train(knownSet.dataset, range(knownSet.items.length), settings, compute);
    return { ...validated, key, knownSet, scored: new Map() };
  });
}

const scoreBatch = defineTask(
  'score',
  ({ texts, classifier }: { texts: Writing[]; classifier: Classifier }) =>
    score(classifier, countFeatures(texts, classifier.settings.features)),
);

export async function scoresOf(
  { classifier, scored }: Pick<Trained, 'classifier' | 'scored'>,
  texts: readonly Document[],
  compute: Compute,
): Promise<Scores> {
  const fresh = [
    ...new Map(texts.filter((text) => !scored.has(readingKey(text))).map((text) => [readingKey(text), text])),
  ];
  const orders = batchesOf(
    fresh.map(([, text]) => text),
    compute.threads,
  ).map((batch) => ({ texts: batch, classifier }));
  const scores = (await compute.map(scoreBatch, orders, 'Scoring')).flat();
  fresh.forEach(([key], number) => scored.set(key, scores[number]));
  return texts.map((text) => scored.get(readingKey(text)) as Float64Array);
}

export const TRAINING_TASKS: readonly Task[] = [...COUNTING_TASKS, ...CLASSIFIER_TASKS, scoreBatch];
