import { createHash } from 'node:crypto';
import type { Compute } from '../../core/compute.ts';
import { contentKey, readingKey, type Document } from '../../corpus/document.ts';
import { compareStrings, range, runsOfSize } from '../../math/lists.ts';
import { countByName, type Bag, type Counting } from './counting.ts';

/** All that one feature counts in the texts, before any cut. It is what the window keeps while settings move. */
export interface Stock {
  /** The most frequent first. */
  readonly items: readonly string[];
  /** For each text, its samples. Their items are places in `items`. */
  readonly bags: readonly (readonly Bag[])[];
}

const BATCH_CHARACTERS = 500_000;

export const keyOf = (kind: string, ...inputs: unknown[]): string =>
  `explore.${kind} ${createHash('sha256').update(JSON.stringify(inputs)).digest('hex')}`;

/** Items are ranked by their count over all texts and then by name, as stylo ranks them. */
async function countStock(
  documents: readonly Document[],
  counting: Counting,
  compute: Compute,
): Promise<Stock> {
  const texts = documents.map((own) => ({ text: own.text, language: own.language, key: contentKey(own) }));
  const orders = runsOfSize(texts, ({ text }) => text.length, BATCH_CHARACTERS).map((own) => ({
    texts: own,
    counting,
  }));
  const batches = await compute.map(countByName, orders, 'Counting');
  const numbers = new Map<string, number>();
  const totals: number[] = [];
  const united = batches.map(({ names, bags }) => {
    const own = names.map((name) => numbers.get(name) ?? numbers.set(name, totals.push(0) - 1).size - 1);
    for (const { items, counts } of bags.flat())
      items.forEach((item, at) => (totals[own[item]] += counts[at]));
    return own;
  });
  const names = [...numbers.keys()];
  const ranked = range(names.length)
    .filter((item) => totals[item] > 0)
    .sort((a, b) => totals[b] - totals[a] || compareStrings(names[a], names[b]));
  const ranks = new Int32Array(names.length);
  ranked.forEach((item, rank) => (ranks[item] = rank));
  return {
    items: ranked.map((item) => names[item]),
    bags: batches.flatMap(({ bags }, batch) =>
      bags.map((own) =>
        own.map((bag) => ({ ...bag, items: bag.items.map((item) => ranks[united[batch][item]]) })),
      ),
    ),
  };
}

export function stockOf(
  documents: readonly Document[],
  counting: Counting,
  compute: Compute,
): Promise<Stock> {
  const hashes = documents.map(readingKey);
  return compute.remember(keyOf('stock', counting, hashes), () => countStock(documents, counting, compute));
}
