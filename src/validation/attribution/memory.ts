import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import { countFeatures } from '../../features/count.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import { poolCount } from '../../representation/dataset.ts';
import type { Items } from '../../representation/items.ts';

const SAMPLE_CHARACTERS = 20_000;
/** Heaps' law: the distinct items grow as this power of the text. */
const VOCABULARY_GROWTH = 0.6;
/** Bytes at the peak: for a count in a table and its copies, for the same in a model, a weight, and a pair of rows. */
const BYTES = { count: 20, value: 16, weight: 12, pair: 32 };

/** Two square matrices of this size fill what WebAssembly can address. */
const MOST_COMPARED = 15_000;

/** The rows of which a method compares every two, once they are pooled. */
function comparedRows({ items, poolSize }: Items, { method }: Settings): number {
  if (!methodById(method).mostRows) return 0;
  return sum(
    [...groupBy(items, ({ author }) => author).values()].map((own) => poolCount(own.length, poolSize)),
  );
}

/** Bytes that counting and fitting will need, judged from the counts of a small sample. */
function memoryNeeded(all: Items, settings: Settings, atOnce: number): number {
  const { items, authors, poolSize } = all;
  const characters = sum(items.map(({ text }) => text.length));
  const stride = Math.ceil(characters / SAMPLE_CHARACTERS);
  const sample = items.filter((_, row) => row % stride === 0);
  const factor = characters / sum(sample.map(({ text }) => text.length));
  const tables = countFeatures(sample, settings.features).map(({ table }) => table);
  const entries = factor * sum(tables.map(({ indices }) => indices.length));
  const columns = sum(
    tables.map((table) => Math.min(settings.top ?? Infinity, table.columns * factor ** VOCABULARY_GROWTH)),
  );
  const model =
    (BYTES.value * entries) / poolSize ** (1 - VOCABULARY_GROWTH) +
    BYTES.weight * columns * authors.length +
    BYTES.pair * comparedRows(all, settings) ** 2;
  return BYTES.count * entries + atOnce * model;
}

const gigabytes = (bytes: number): string => `${(bytes / 1e9).toPrecision(2)} GB`;

/** Refuses a job that cannot fit, before any of it is done. `atOnce` models will be fitted at the same time. */
export function checkMemory(items: Items, settings: Settings, atOnce: number, available: number): void {
  if (comparedRows(items, settings) > MOST_COMPARED) {
    throw new Problem(
      `${counted(items.authors.length, 'author')} are too many for this method. Choose fewer, or use Cosine Delta.`,
      '--method cosine-delta',
    );
  }
  if (available === Infinity) return;
  const needed = memoryNeeded(items, settings, atOnce);
  if (needed <= available) return;
  const advice = [
    'Keep fewer items of each feature',
    'switch off the character n-grams or shorten them',
    ...(atOnce > 1 ? ['test on a split in place of folds, which fits one model at a time'] : []),
    'or use fewer texts of each author',
  ];
  throw new Problem(
    `This would need about ${gigabytes(needed)} of memory, and ${gigabytes(available)} can be used. ${advice.join(', ')}.`,
    `--top, --features${atOnce > 1 ? ', --split' : ''}`,
  );
}
