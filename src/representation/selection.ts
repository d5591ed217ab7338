import type { Counts } from '../features/counts.ts';
import { columnCounts, columnTotals } from '../math/sparse.ts';
import { classSizes, type Dataset } from './dataset.ts';

export const RANKINGS = ['frequency', 'documents', 'chi-square', 'information-gain'] as const;
export type Ranking = (typeof RANKINGS)[number];

/** Which items of a feature the user wants kept. */
export interface Selection {
  readonly select: Ranking;
  readonly top?: number;
  readonly minShare: number;
}

export type Labels = Pick<Dataset, 'classes' | 'classCount'>;

/** Whether a ranking looks at who wrote what. */
export function isSupervised(ranking: Ranking): boolean {
  return ranking === 'chi-square' || ranking === 'information-gain';
}

/** What the training rows say about each column of a table. */
export interface ColumnStatistics {
  readonly rows: number;
  /** In how many rows each column occurs. */
  readonly documents: Int32Array;
  /** Worked out only if columns have to be ranked. */
  readonly merit: () => Float64Array;
}

type CellTerm = (observed: number, expected: number) => number;
const CELL_TERMS: Readonly<Record<string, CellTerm>> = {
  'chi-square': (observed, expected) => (expected > 0 ? (observed - expected) ** 2 / expected : 0),
  // Mutual information, times the number of rows.
  'information-gain': (observed, expected) => (observed > 0 ? observed * Math.log2(observed / expected) : 0),
};

/** Sums a term over each column's table of presence and absence by class. */
function association(
  { table }: Counts,
  documents: Int32Array,
  training: Labels,
  term: CellTerm,
): Float64Array {
  const merit = new Float64Array(table.columns);
  const present = new Int32Array(table.columns);
  classSizes(training).forEach((size, own) => {
    present.fill(0);
    for (let row = 0; row < table.rows; row++) {
      if (training.classes[row] !== own) continue;
      for (let entry = table.offsets[row]; entry < table.offsets[row + 1]; entry++)
        present[table.indices[entry]]++;
    }
    for (let column = 0; column < table.columns; column++) {
      const expected = (size * documents[column]) / table.rows;
      merit[column] += term(present[column], expected) + term(size - present[column], size - expected);
    }
  });
  return merit;
}

/** Ranks the columns by how many rows have them, which takes no labels. */
export function documentFrequencies({ table }: Counts): ColumnStatistics {
  const documents = columnCounts(table);
  return { rows: table.rows, documents, merit: () => Float64Array.from(documents) };
}

export function columnStatistics(
  counts: Counts,
  training: Labels & { settings: Selection },
): ColumnStatistics {
  const documents = columnCounts(counts.table);
  const { select } = training.settings;
  const merit = (): Float64Array =>
    isSupervised(select)
      ? association(counts, documents, training, CELL_TERMS[select])
      : select === 'documents'
        ? Float64Array.from(documents)
        : columnTotals(counts.table);
  return { rows: counts.table.rows, documents, merit };
}

export interface Cut {
  readonly leastDocuments?: number;
  readonly leastShare?: number;
  readonly top?: number;
}

/** The columns that pass a cut, in their own order. A tie at the edge goes by key, which no order of files affects. */
export function selectColumns({ keys }: Counts, statistics: ColumnStatistics, cut: Cut): number[] {
  const { rows, documents } = statistics;
  const { leastDocuments = 1, leastShare = 0, top = Infinity } = cut;
  const least = Math.max(leastDocuments, Math.ceil(leastShare * rows - 1e-9));
  const passing: number[] = [];
  for (let column = 0; column < documents.length; column++)
    if (documents[column] >= least) passing.push(column);
  if (passing.length <= top) return passing;
  const merit = statistics.merit();
  const edge = new Float64Array(passing.map((column) => merit[column])).sort()[passing.length - top];
  const above = passing.filter((column) => merit[column] > edge);
  const tied = passing.filter((column) => merit[column] === edge);
  tied.sort((a, b) => keys[2 * a] - keys[2 * b] || keys[2 * a + 1] - keys[2 * b + 1]);
  return [...above, ...tied.slice(0, top - above.length)].sort((a, b) => a - b);
}
