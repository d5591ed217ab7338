import type { Counts } from '../../features/counts.ts';
import { positionsIn, unite, type KeyIndex } from '../../features/keys.ts';
import { range } from '../../math/lists.ts';
import type { Sparse } from '../../math/sparse.ts';
import type { Dataset } from '../../representation/dataset.ts';
import type { Scores } from '../attribution/method.ts';

// N-gram tracing (Grieve et al. 2019): the share of a text's distinct items that an author has used. A classifier sees
// only how the known authors differ from each other. This also sees what none of them has.

/** Who has used each item of one feature: a bit for each class, in `width` numbers for each item. */
export interface Usage {
  readonly feature: string;
  readonly index: KeyIndex;
  readonly classCount: number;
  readonly users: Int32Array;
}

type Labels = Pick<Dataset, 'classes' | 'groups' | 'classCount'>;

const BITS = 32;
const widthFor = (classCount: number): number => Math.ceil(classCount / BITS);

/** The classes that have each column in at least one group of rows, and in at least two. */
function usersOf(table: Sparse, { classes, groups, classCount }: Labels): [Int32Array, Int32Array] {
  const width = widthFor(classCount);
  const [once, twice] = [0, 1].map(() => new Int32Array(table.columns * width));
  const lastGroups = new Int32Array(table.columns);
  for (const row of range(table.rows).sort((a, b) => classes[a] - classes[b] || groups[a] - groups[b])) {
    const [word, bit] = [Math.floor(classes[row] / BITS), 1 << (classes[row] % BITS)];
    for (let entry = table.offsets[row], end = table.offsets[row + 1]; entry < end; entry++) {
      const column = table.indices[entry];
      const cell = column * width + word;
      if (lastGroups[column] !== groups[row]) twice[cell] |= once[cell] & bit;
      once[cell] |= bit;
      lastGroups[column] = groups[row];
    }
  }
  return [once, twice];
}

/**
 * For one row, the share of its items that each class has. Plane p holds bit p of 32 counters, so one carry chain counts
 * an item for 32 classes.
 */
function sharesOf(
  { offsets, indices }: Sparse,
  row: number,
  columns: Int32Array,
  users: Int32Array,
  classCount: number,
): Float64Array {
  const [width, start, end] = [widthFor(classCount), offsets[row], offsets[row + 1]];
  const shares = new Float64Array(classCount);
  const depth = BITS - Math.clz32(end - start);
  const planes = new Int32Array(width * depth);
  for (let entry = start; entry < end; entry++) {
    const column = columns[indices[entry]];
    if (column < 0) continue;
    for (let word = 0; word < width; word++) {
      for (let plane = word * depth, carry = users[column * width + word]; carry !== 0; plane++) {
        const before = planes[plane];
        planes[plane] = before ^ carry;
        carry &= before;
      }
    }
  }
  for (let own = 0; own < classCount; own++) {
    let count = 0;
    for (let plane = 0, first = Math.floor(own / BITS) * depth; plane < depth; plane++)
      count |= ((planes[first + plane] >>> (own % BITS)) & 1) << plane;
    shares[own] = count / Math.max(1, end - start);
  }
  return shares;
}

/** Traces a table's later rows among its first ones, each of which has a writer of its own. */
export function traceAmong({ table }: Counts, writers: number): Scores {
  const classes = Int32Array.from(range(writers));
  const [users] = usersOf({ ...table, rows: writers }, { classes, groups: classes, classCount: writers });
  const columns = new Int32Array(table.columns).map((_, column) => column);
  return range(table.rows - writers).map((row) => sharesOf(table, writers + row, columns, users, writers));
}

export function trace({ feature, index, classCount, users }: Usage, all: readonly Counts[]): Scores {
  const { keys, table } = all.find((counts) => counts.feature === feature) as Counts;
  const columns = positionsIn(index, keys);
  return range(table.rows).map((row) => sharesOf(table, row, columns, users, classCount));
}

/**
 * Learns who uses what, and traces some of the rows and all the excerpts as if their own group were held out.
 * `parents` gives the row from which each excerpt was cut.
 */
export function fitTracing(
  counts: Counts,
  labels: Labels,
  rows: readonly number[],
  excerpts: Counts,
  parents: Int32Array,
): { usage: Usage; heldOut: Scores } {
  const { classes, classCount } = labels;
  const [users, twice] = usersOf(counts.table, labels);
  const { index, positions } = unite([counts.keys]);
  const heldOut = (table: Sparse, row: number, columns: Int32Array, truth: number): Float64Array => {
    const shares = sharesOf(table, row, columns, users, classCount);
    const [width, word, start, end] = [
      widthFor(classCount),
      Math.floor(truth / BITS),
      table.offsets[row],
      table.offsets[row + 1],
    ];
    let count = 0;
    for (let entry = start; entry < end; entry++) {
      const column = columns[table.indices[entry]];
      if (column >= 0) count += (twice[column * width + word] >>> (truth % BITS)) & 1;
    }
    shares[truth] = count / Math.max(1, end - start);
    return shares;
  };
  const ofExcerpts = positionsIn(index, excerpts.keys);
  return {
    usage: { feature: counts.feature, index, classCount, users },
    heldOut: [
      ...rows.map((row) => heldOut(counts.table, row, positions[0], classes[row])),
      ...Array.from(parents, (parent, excerpt) =>
        heldOut(excerpts.table, excerpt, ofExcerpts, classes[parent]),
      ),
    ],
  };
}
