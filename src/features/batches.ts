import { defineTask, type Compute, type Task } from '../core/compute.ts';
import { runsOfSize } from '../math/lists.ts';
import type { Writing } from '../text/text.ts';
import { countFeatures } from './count.ts';
import { joinCounts, type Counts } from './counts.ts';
import type { FeatureChoice } from './feature.ts';

/** Small enough for a batch's tables to stay in the processor's cache, and for every thread to get some. */
const BATCH_CHARACTERS = { usual: 250_000, oneFeature: 750_000 };

/** The batches hold nothing but the texts and their languages, since they cross threads. */
export function batchesOf(texts: readonly Writing[], features: readonly FeatureChoice[]): Writing[][] {
  const size = BATCH_CHARACTERS[features.length > 1 ? 'usual' : 'oneFeature'];
  const bare = texts.map((own) =>
    typeof own === 'string' ? own : { text: own.text, language: own.language },
  );
  return runsOfSize(bare, (own) => (typeof own === 'string' ? own : own.text).length + 100, size);
}

const countBatch = defineTask(
  'count',
  ({ texts, features }: { texts: Writing[]; features: readonly FeatureChoice[] }) =>
    countFeatures(texts, features),
);
const joinBatches = defineTask('join', joinCounts);

/** Counts features in normalised texts, on every thread. */
export async function countAll(
  texts: readonly Writing[],
  features: readonly FeatureChoice[],
  compute: Compute,
): Promise<Counts[]> {
  const orders = batchesOf(texts, features).map((batch) => ({ texts: batch, features }));
  if (orders.length <= 1) return countFeatures(texts, features);
  const batches = await compute.map(countBatch, orders, 'Counting');
  const byFeature = features.map((_, feature) => batches.map((batch) => batch[feature]));
  return compute.map(joinBatches, byFeature, 'Joining counts');
}

export const COUNTING_TASKS: readonly Task[] = [countBatch, joinBatches];
