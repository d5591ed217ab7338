import { type Counts, poolCounts } from '../features/counts.ts';
import { singly, groupBy, range } from '../math/lists.ts';

/** Texts counted in every chosen feature, a row for each. */
export interface Counted {
  readonly counts: readonly Counts[];
  readonly words: Int32Array;
}

/** Known texts, counted. Nothing in it has been learned from more than one text. */
export interface Dataset extends Counted {
  readonly classCount: number;
  readonly classes: Int32Array;
  /** Rows of one group are never parted by a fold. */
  readonly groups: Int32Array;
  /** Excerpts of some rows, which show how well the method does on shorter texts. They are never learned from. */
  readonly excerpts: Counted & { readonly parents: Int32Array };
  /** How many rows of one class are pooled into one for learning. */
  readonly poolSize: number;
}

/** Row i of the result pools the rows named in `pools[i]`. */
export function pooled({ counts, words }: Counted, pools: readonly (readonly number[])[]): Counted {
  return {
    counts: counts.map((own) => poolCounts(own, pools)),
    words: Int32Array.from(pools, (pool) => pool.reduce((total, row) => total + words[row], 0)),
  };
}

/** Pooling leaves a class this many rows, so that it can still be validated. */
const LEAST_POOLS = 5;

export function poolCount(rows: number, poolSize: number): number {
  return Math.max(Math.min(rows, LEAST_POOLS), Math.ceil(rows / poolSize));
}

export function poolsOf(
  { classes, poolSize }: Pick<Dataset, 'classes' | 'poolSize'>,
  rows: readonly number[],
): number[][] {
  return [...groupBy(rows, (row) => classes[row]).values()].flatMap((own) => {
    const count = poolCount(own.length, poolSize);
    const edge = (pool: number): number => Math.round((pool * own.length) / count);
    return range(count).map((pool) => own.slice(edge(pool), edge(pool + 1)));
  });
}

/** The excerpts cut from rows that have a new number, with their parents under that number. */
export function excerptsOf({ excerpts }: Dataset, numbers: ReadonlyMap<number, number>): Dataset['excerpts'] {
  const kept = range(excerpts.parents.length).filter((excerpt) => numbers.has(excerpts.parents[excerpt]));
  const parents = Int32Array.from(kept, (excerpt) => numbers.get(excerpts.parents[excerpt]) as number);
  return { ...pooled(excerpts, singly(kept)), parents };
}

/** Some rows, pooled and ready to learn from. `present` gives the old number of each class that still has a row. */
export function trainingSide(
  dataset: Dataset,
  rows: readonly number[],
): { side: Dataset; present: number[] } {
  const pools = poolsOf(dataset, rows);
  const present = [...new Set(rows.map((row) => dataset.classes[row]))].sort((a, b) => a - b);
  const side = {
    ...pooled(dataset, pools),
    classCount: present.length,
    classes: Int32Array.from(pools, ([first]) => present.indexOf(dataset.classes[first])),
    groups: Int32Array.from(pools, ([first]) => dataset.groups[first]),
    excerpts: excerptsOf(dataset, new Map(pools.flatMap((pool, number) => pool.map((row) => [row, number])))),
    poolSize: 1,
  };
  return { side, present };
}

export function classSizes({ classes, classCount }: Pick<Dataset, 'classes' | 'classCount'>): Int32Array {
  const sizes = new Int32Array(classCount);
  for (const own of classes) sizes[own]++;
  return sizes;
}
