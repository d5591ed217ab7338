import { serial } from '../../src/core/compute.ts';
import { countAll } from '../../src/features/batches.ts';
import type { Counts } from '../../src/features/counts.ts';
import { groupBy, range, runsOfSize } from '../../src/math/lists.ts';
import { columnCounts, mapColumns, type Sparse } from '../../src/math/sparse.ts';
import { sum } from '../../src/math/statistics.ts';
import {
  FEATURES,
  keyOfColumn,
  type FeatureWeights,
  type TermWeights,
} from '../../src/methods/similarity/term-weights.ts';
import { countWords } from '../../src/text/scanner.ts';
import type { Shelf } from '../passages.ts';

// The variance of the root of each term's rate, in passages of 50 words, has three parts: what distant passages by one
// writer share, what near ones share beyond that, which is their subject, and the rest. A term weighs by the first
// part's share, as in a likelihood ratio, and weighs less for the second.

const PASSAGE_WORDS = 50;
const LEAST_PASSAGES = { ofAWriter: 12, withATerm: 25 };
/** No shelf has the say of more writers. */
const MOST_WRITERS = 60;
/** Terms of less variance are not listed, and the shares of others are shrunk as by so many times that. */
const LEAST_VARIANCE = 6e-5;
const SHRINKAGE = 2;
const OF_SUBJECT = 15;

interface Components {
  readonly say: number;
  readonly writer: Float64Array;
  readonly subject: Float64Array;
  readonly total: Float64Array;
}

/** @param writers The rows of each. */
function componentsOf(
  { columns, offsets, indices, values }: Sparse,
  writers: readonly number[][],
): Components {
  const [means, squares, near, far, earlier, later, last] = range(7).map(() => new Float64Array(columns));
  const [passages, pairs] = [
    sum(writers.map(({ length }) => length)),
    sum(writers.map(({ length }) => length - 2)),
  ];
  const each = (row: number, visit: (column: number, value: number) => void): void => {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) visit(indices[entry], values[entry]);
  };
  for (const rows of writers) {
    const half = rows.length >> 1;
    const first = new Float64Array(columns);
    rows.forEach((row, at) => {
      each(row, (column, value) => {
        means[column] += value / passages;
        squares[column] += value ** 2 / passages;
        if (at < half) first[column] += value / half;
        else far[column] += (first[column] * value) / (rows.length - half) / writers.length;
        (at < half ? earlier : later)[column] +=
          value / (at < half ? half : rows.length - half) / writers.length;
      });
      if (at < 2) return;
      each(rows[at - 2], (column, value) => (last[column] = value));
      each(row, (column, value) => (near[column] += (last[column] * value) / pairs));
      each(rows[at - 2], (column) => (last[column] = 0));
    });
  }
  const writer = far.map(
    (own, at) => ((own - earlier[at] * later[at]) * writers.length) / (writers.length - 1),
  );
  return {
    say: Math.min(writers.length, MOST_WRITERS),
    writer,
    subject: near.map((own, at) => own - means[at] ** 2 - writer[at]),
    total: squares.map((own, at) => own - means[at] ** 2),
  };
}

function weightsOf(keys: readonly number[], all: readonly Components[]): FeatureWeights {
  const say = sum(all.map((own) => own.say));
  const [writer, subject, total] = (['writer', 'subject', 'total'] as const).map((part) =>
    keys.map((_, at) => sum(all.map((own) => own.say * own[part][at])) / say),
  );
  const rare = range(keys.length).filter((at) => total[at] < 2 * LEAST_VARIANCE);
  const [ofWriter, ofSubject] = [writer, subject].map(
    (part) => sum(rare.map((at) => part[at])) / sum(rare.map((at) => total[at])),
  );
  const prior = SHRINKAGE * LEAST_VARIANCE;
  function weightOf(own: number, topical: number, variance: number): number {
    const share = (part: number, usual: number): number =>
      Math.max(0.002, (part + usual * prior) / (variance + prior));
    return (
      share(own, ofWriter) / (1 + OF_SUBJECT * share(topical, ofSubject)) ** 2 / Math.sqrt(variance + prior)
    );
  }
  const common = keys.flatMap((key, at) =>
    total[at] < LEAST_VARIANCE ? [] : [[key, weightOf(writer[at], subject[at], total[at])] as const],
  );
  return { common: new Map(common), other: weightOf(0, 0, 0) };
}

/** Gives the weights that all corpora but one teach. */
export async function termWeightsFrom(shelves: readonly Shelf[]): Promise<(without?: string) => TermWeights> {
  const passages = shelves.flatMap((shelf) =>
    shelf.writers.flatMap((paragraphs) => {
      const own = runsOfSize(paragraphs, countWords, PASSAGE_WORDS).map((run) => run.join('\n'));
      return own.length < LEAST_PASSAGES.ofAWriter
        ? []
        : own.map((text) => ({ shelf, writer: paragraphs, text, language: shelf.language }));
    }),
  );
  const words = passages.map(({ text }) => countWords(text));
  const rows = [...groupBy(passages.keys(), (row) => passages[row].shelf)]
    .map(([{ corpus }, own]) => ({
      corpus,
      writers: [...groupBy(own, (row) => passages[row].writer).values()],
    }))
    .filter(({ writers }) => writers.length > 2);
  const features = (await countAll(passages, FEATURES, serial)).map((counts: Counts) => {
    const holders = columnCounts(counts.table);
    const kept = range(holders.length).filter((column) => holders[column] >= LEAST_PASSAGES.withATerm);
    const targets = new Int32Array(holders.length).fill(-1);
    kept.forEach((column, at) => (targets[column] = at));
    const table = mapColumns(counts.table, targets, kept.length);
    words.forEach((own, row) => {
      const values = table.values.subarray(table.offsets[row], table.offsets[row + 1]);
      values.set(values.map((count) => Math.sqrt(count / own)));
    });
    const components = rows.map(({ corpus, writers }) => ({ corpus, ...componentsOf(table, writers) }));
    return { feature: counts.feature, keys: kept.map((column) => keyOfColumn(counts, column)), components };
  });
  return (without) =>
    Object.fromEntries(
      features.map(({ feature, keys, components }) => [
        feature,
        weightsOf(
          keys,
          components.filter(({ corpus }) => corpus !== without),
        ),
      ]),
    );
}
