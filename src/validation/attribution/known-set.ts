import type { Compute } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { countAll } from '../../features/batches.ts';
import { featureById } from '../../features/families.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import { methodById } from '../../methods/attribution/methods.ts';
import { hasEqualPriors, type ModelOptions } from '../../methods/attribution/settings.ts';
import type { Counted, Dataset } from '../../representation/dataset.ts';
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
  const { authors, items, poolSize } = all;
  checkMemory(all, settings, wanted.atOnce, compute.memory);
  const excerpts = wanted.excerpts ? excerptsOf(items, poolSize > 1, settings.seed) : [];
  const [own, ofExcerpts] = await Promise.all(
    [items, excerpts].map((rows) => countedOf(rows, settings, compute)),
  );
  if (own.counts.every(({ table }) => table.columns === 0)) {
    const labels = settings.features.map(({ id }) => featureById(id).label);
    throw new Problem(`The known texts have nothing to count for ${listed(labels)}. Choose other features.`);
  }
  const dataset = {
    ...own,
    classCount: authors.length,
    classes: Int32Array.from(items, ({ author }) => author),
    groups: Int32Array.from(items, ({ group }) => group),
    excerpts: { ...ofExcerpts, parents: Int32Array.from(excerpts, ({ parent }) => parent) },
    poolSize,
  };
  return { ...all, dataset };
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
