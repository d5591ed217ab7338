import { defineTask } from '../../core/compute.ts';
import { range } from '../../math/lists.ts';
import { prepare } from '../../methods/attribution/classifier.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import { pooled, type Counted, type Dataset } from '../../representation/dataset.ts';
import { bestClasses } from '../training.ts';
import type { Round } from './rounds.ts';

interface Order {
  readonly dataset: Dataset;
  readonly settings: Settings;
  readonly rounds: readonly Round[];
  readonly questioned?: Counted;
}

/** The best class for each held-out text, and for each questioned one. */
export const trySetting = defineTask(
  'sweep.try',
  async ({ dataset, settings, rounds, questioned }: Order, compute) => {
    const bests = async (rows: readonly number[], texts: Counted): Promise<number[]> =>
      bestClasses(await prepare(dataset, rows, settings, compute), texts, compute);
    const heldOut = [];
    for (const { train, test } of rounds) heldOut.push(await bests(train, pooled(dataset, test)));
    return {
      heldOut: heldOut.flat(),
      answers: questioned ? await bests(range(dataset.classes.length), questioned) : [],
    };
  },
);
