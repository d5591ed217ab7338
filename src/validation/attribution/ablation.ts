import { defineTask, type Compute } from '../../core/compute.ts';
import { prepare, type Prepared } from '../../methods/attribution/classifier.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import { pooled, type Counted, type Dataset } from '../../representation/dataset.ts';
import { bestClasses } from '../training.ts';
import type { Round } from './rounds.ts';

export const tryFeatures = defineTask(
  'try-features',
  ({ prepared, texts }: { prepared: Prepared; texts: Counted }, compute) =>
    bestClasses(prepared, texts, compute),
);

function withFeatures(prepared: Prepared, set: readonly string[]): Prepared {
  const { parts, side } = prepared;
  const kept = ({ counts }: Counted): Counted['counts'] =>
    counts.filter(({ feature }) => set.includes(feature));
  return {
    ...prepared,
    parts: parts.filter(({ features }) => set.includes(features[0])),
    side: { ...side, counts: kept(side), excerpts: { ...side.excerpts, counts: kept(side.excerpts) } },
  };
}

interface RoundOrder {
  readonly dataset: Dataset;
  readonly settings: Settings;
  readonly train: readonly number[];
  /** Rows of the dataset, or other texts already counted. */
  readonly test: Round['test'] | Counted;
  readonly sets: readonly (readonly string[])[];
}

/** The best class for each tested text under each set of features. Each feature is weighed once. */
export const ablateRound = defineTask(
  'ablate-round',
  async ({ dataset, settings, train, test, sets }: RoundOrder, compute) => {
    const prepared = await prepare(dataset, train, settings, compute, (feature) =>
      sets.map((set) => set.includes(feature)).join(),
    );
    const texts = 'counts' in test ? test : pooled(dataset, test);
    const orders = sets.map((set) => ({
      prepared: withFeatures(prepared, set),
      texts,
    }));
    return compute.map(tryFeatures, orders, 'Trying without each');
  },
);

export async function runRounds(orders: readonly RoundOrder[], compute: Compute): Promise<number[][][]> {
  return orders.length === 1
    ? [await ablateRound.run(orders[0], compute)]
    : compute.map(ablateRound, orders, 'Testing folds');
}
