import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { countAll, countPools } from '../../features/batches.ts';
import { featureById } from '../../features/families.ts';
import { range } from '../../math/lists.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import { hasEqualPriors, type ModelOptions } from '../../methods/attribution/settings.ts';
import { poolsOf, type Counted, type Dataset } from '../../representation/dataset.ts';
import { itemsOf, type Items } from '../../representation/items.ts';
import { excerptsOf } from './excerpts.ts';
import { checkMemory } from './memory.ts';

/** The known texts, counted. Row i of the dataset is item i. */
export interface KnownSet extends Items {
  readonly dataset: Dataset;
}

interface Wanted {
  /** Excerpts serve calibration alone. */
  readonly excerpts: boolean;
  /** How many models will be fitted at the same time. */
  readonly atOnce: number;
  /** Cuts the known texts to this many words, in place of the method's own limit. */
  readonly longestRow?: number;
  /** True where one model learns from them all. Texts are then pooled as they are counted, and a pool is an item. */
  readonly isWhole?: boolean;
}

export async function countedOf(
  texts: readonly Pick<Document, 'text' | 'language' | 'words'>[],
  { features }: Settings,
  compute: Compute,
): Promise<Counted> {
  return {
    counts: await countAll(texts, features, compute),
    words: Int32Array.from(texts, ({ words }) => words),
  };
}

export async function knownSetOf(
  known: readonly Document[],
  settings: Settings,
  wanted: Wanted,
  compute: Compute,
): Promise<KnownSet> {
  const method = methodById(settings.method);
  const all = itemsOf(known, {
    ...method,
    longestRow: wanted.longestRow ?? method.longestRow,
    keepsLengths: !method.longestRow && !hasEqualPriors(settings),
  });
  const { authors } = all;
  checkMemory(all, settings, wanted.atOnce, compute.memory);
  const excerpts = wanted.excerpts ? excerptsOf(all.items, all.poolSize > 1, settings.seed) : [];
  const [early, poolSize] = wanted.isWhole ? [all.poolSize, 1] : [1, all.poolSize];
  const classes = Int32Array.from(all.items, ({ author }) => author);
  const pools = poolsOf({ classes, poolSize: early }, range(classes.length));
  const rowOf = new Map(pools.flatMap((pool, row) => pool.map((item) => [item, row])));
  const members = pools.map((pool) => pool.map((item) => all.items[item]));
  const items = members.map((own) =>
    own.reduce((pool, { text, words }) => ({
      ...pool,
      text: `${pool.text}\n${text}`,
      words: pool.words + words,
    })),
  );
  const [counts, ofExcerpts] = await Promise.all([
    countPools(members, settings.features, compute),
    countedOf(excerpts, settings, compute),
  ]);
  if (counts.every(({ table }) => table.columns === 0)) {
    const labels = settings.features.map(({ id }) => featureById(id).label);
    throw new Problem(`The known texts have nothing to count for ${listed(labels)}. Choose other features.`);
  }
  const dataset = {
    counts,
    words: Int32Array.from(items, ({ words }) => words),
    classCount: authors.length,
    classes: Int32Array.from(items, ({ author }) => author),
    groups: Int32Array.from(items, ({ group }) => group),
    excerpts: { ...ofExcerpts, parents: Int32Array.from(excerpts, ({ parent }) => rowOf.get(parent)!) },
    poolSize,
  };
  return { ...all, items, poolSize, dataset };
}

/** The material's own warnings, and one where the user asked for more items than exist. */
export function warningsOf({ warnings, dataset }: KnownSet, { top }: ModelOptions): string[] {
  const most = Math.max(...dataset.counts.map(({ table }) => table.columns));
  if (top === undefined || top <= most) return [...warnings];
  return [
    ...warnings,
    `${counted(top, 'item')} were asked for, but the known texts have only ${most}. Using ${most}.`,
  ];
}
