import { singly } from '../math/lists.ts';
import { pickSparse, sumRows, type Sparse } from '../math/sparse.ts';
import { sum } from '../math/statistics.ts';
import { unite } from './keys.ts';

/** One feature counted in some texts: a row for each text, a column for each item. */
export interface Counts {
  readonly feature: string;
  /** The key of each column. */
  readonly keys: Int32Array;
  /** A row's entries are in the order of its own text, so sums over a row never depend on other texts. */
  readonly table: Sparse;
  /** For each row, what its rates are a share of. */
  readonly sizes: Float64Array;
  /** If asked for: a row has an entry for each of its terms in turn, so that a column may recur. */
  readonly sequence?: Sparse;
}

/** The rows of several tables of one feature, under common columns. There must be at least one table. */
export function joinCounts(parts: readonly Counts[]): Counts {
  if (parts.length === 1) return parts[0];
  const { index, positions } = unite(parts.map((part) => part.keys));
  const rows = sum(parts.map((part) => part.table.rows));
  const offsets = new Int32Array(rows + 1);
  const indices = new Int32Array(sum(parts.map((part) => part.table.indices.length)));
  const values = new Float32Array(indices.length);
  const sizes = new Float64Array(rows);
  let row = 0;
  parts.forEach((part, number) => {
    const { table } = part;
    const [start, columns, source] = [offsets[row], positions[number], table.indices];
    for (let entry = 0; entry < source.length; entry++) indices[start + entry] = columns[source[entry]];
    values.set(table.values, start);
    sizes.set(part.sizes, row);
    for (let own = 1; own <= table.rows; own++) offsets[++row] = start + table.offsets[own];
  });
  const table = { rows, columns: index.keys.length / 2, offsets, indices, values };
  const joined = { feature: parts[0].feature, keys: index.keys, table, sizes };
  if (!parts[0].sequence) return joined;
  const sequences = parts.map(({ sequence, ...part }) => ({ ...part, table: sequence as Sparse }));
  return { ...joined, sequence: joinCounts(sequences).table };
}

function endToEnd(sequence: Sparse, groups: readonly (readonly number[])[]): Sparse {
  const apart = pickSparse(sequence, groups.flat());
  let rows = 0;
  const offsets = Int32Array.from([0, ...groups.map(({ length }) => apart.offsets[(rows += length)])]);
  return { ...apart, rows: groups.length, offsets };
}

/** Row i of the result pools the rows named in `groups[i]`, as if their texts were one. */
export function poolCounts<Own extends Omit<Counts, 'keys'>>(
  counts: Own,
  groups: readonly (readonly number[])[],
): Own {
  const isUnchanged =
    groups.length === counts.table.rows &&
    groups.every((group, row) => group.length === 1 && group[0] === row);
  if (isUnchanged) return counts;
  const sizes = Float64Array.from(groups, (group) => sum(group.map((row) => counts.sizes[row])));
  const pooled = { ...counts, table: sumRows(counts.table, groups), sizes };
  return counts.sequence ? { ...pooled, sequence: endToEnd(counts.sequence, groups) } : pooled;
}

export const pickCounts = (counts: Counts, rows: readonly number[]): Counts =>
  poolCounts(counts, singly(rows));
