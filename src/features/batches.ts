import { defineTask, type Compute, type Task } from '../core/compute.ts';
import { runsOfSize } from '../math/lists.ts';
import { sum } from '../math/statistics.ts';
import type { Writing } from '../text/text.ts';
import { countFeatures } from './count.ts';
import { joinCounts, type Counts } from './counts.ts';
import type { FeatureChoice } from './feature.ts';

/** Each batch pays for its own vocabulary, but a large one's tables outgrow the processor's cache. */
const BATCH_CHARACTERS = { least: 250_000, most: 750_000 };
/** Enough for the threads to end at about the same time. */
const BATCHES_A_THREAD = 7;

type Prose = Exclude<Writing, string>;

const sizeOf = ({ text }: Prose): number => text.length + 100;

/** The batches hold nothing but the texts and their languages, since they cross threads. */
export function batchesOf(texts: readonly Prose[], threads: number): Prose[][] {
  const share = sum(texts.map(sizeOf)) / (BATCHES_A_THREAD * threads);
  const bare = texts.map(({ text, language }) => ({ text, language }));
  return runsOfSize(bare, sizeOf, Math.min(BATCH_CHARACTERS.most, Math.max(BATCH_CHARACTERS.least, share)));
}

const countBatch = defineTask(
  'count',
  ({ texts, features }: { texts: Writing[]; features: readonly FeatureChoice[] }) =>
    countFeatures(texts, features),
);
const joinBatches = defineTask('join', joinCounts);

/** Counts features in normalised texts, on every thread. */
export async function countAll(
  texts: readonly Prose[],
  features: readonly FeatureChoice[],
  compute: Compute,
): Promise<Counts[]> {
  const orders = batchesOf(texts, compute.threads).map((batch) => ({ texts: batch, features }));
  if (orders.length <= 1) return countFeatures(texts, features);
  const batches = await compute.map(countBatch, orders, 'Counting');
  const byFeature = features.map((_, feature) => batches.map((batch) => batch[feature]));
  return compute.map(joinBatches, byFeature, 'Joining counts');
}

export const COUNTING_TASKS: readonly Task[] = [countBatch, joinBatches];
