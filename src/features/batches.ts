import { defineTask, type Compute, type Task } from '../core/compute.ts';
import { runsOfSize, singly } from '../math/lists.ts';
import { sum } from '../math/statistics.ts';
import type { Writing } from '../text/text.ts';
import { countFeatures } from './count.ts';
import { joinCounts, poolCounts, type Counts } from './counts.ts';
import type { FeatureChoice } from './feature.ts';

/** Each batch pays for its own vocabulary, but a large one's tables outgrow the processor's cache. */
const BATCH_CHARACTERS = { least: 250_000, most: 750_000 };
/** Enough for the threads to end at about the same time. */
const BATCHES_A_THREAD = 7;

type Prose = Exclude<Writing, string>;

const sizeOf = ({ text }: Prose): number => text.length + 100;

/** Batches hold nothing but the texts and their languages, since they cross threads. */
const bare = (texts: readonly Prose[]): Prose[] => texts.map(({ text, language }) => ({ text, language }));

function batchSize(texts: readonly Prose[], threads: number): number {
  const share = sum(texts.map(sizeOf)) / (BATCHES_A_THREAD * threads);
  return Math.min(BATCH_CHARACTERS.most, Math.max(BATCH_CHARACTERS.least, share));
}

export const batchesOf = (texts: readonly Prose[], threads: number): Prose[][] =>
  runsOfSize(bare(texts), sizeOf, batchSize(texts, threads));

const countBatch = defineTask(
  'count',
  ({ pools, features }: { pools: Writing[][]; features: readonly FeatureChoice[] }): Counts[] => {
    let row = 0;
    const rows = pools.map((texts) => texts.map(() => row++));
    return countFeatures(pools.flat(), features).map((counts) => poolCounts(counts, rows));
  },
);
const joinBatches = defineTask('join', joinCounts);

/** Counts features in normalised texts, on every thread, with a row for each pool. No row of a single text is kept. */
export async function countPools(
  pools: readonly (readonly Prose[])[],
  features: readonly FeatureChoice[],
  compute: Compute,
): Promise<Counts[]> {
  const runs = runsOfSize(
    pools.map(bare),
    (texts) => sum(texts.map(sizeOf)),
    batchSize(pools.flat(), compute.threads),
  );
  if (runs.length <= 1) return countBatch.run({ pools: runs.flat(), features }, compute);
  const orders = runs.map((run) => ({ pools: run, features }));
  const batches = await compute.map(countBatch, orders, 'Counting');
  const byFeature = features.map((_, feature) => batches.map((batch) => batch[feature]));
  return compute.map(joinBatches, byFeature, 'Joining counts');
}

export const countAll = (
  texts: readonly Prose[],
  features: readonly FeatureChoice[],
  compute: Compute,
): Promise<Counts[]> => countPools(singly(texts), features, compute);

export const COUNTING_TASKS: readonly Task[] = [countBatch, joinBatches];
