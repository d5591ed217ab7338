import { defineTask, type Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { contentHash, type Prose } from '../corpus/document.ts';
import { batchesOf } from '../features/batches.ts';
import { countFeature, forEachNgram, ngramName } from '../features/count.ts';
import { joinCounts, type Counts } from '../features/counts.ts';
import { featureById } from '../features/families.ts';
import type { FeatureChoice } from '../features/feature.ts';
import { positionOf, positionsIn, unite } from '../features/keys.ts';
import { Tally, type Mentions } from '../features/tally.ts';
import { compareStrings, range } from '../math/lists.ts';
import { seeded, shuffled } from '../math/random.ts';
import { columnTotals, mapColumns, sumRows } from '../math/sparse.ts';
import { sum } from '../math/statistics.ts';
import { TOKENISERS, type Tokeniser } from '../text/tokenisers.ts';

/** A document-term matrix: counts whose columns have names, for the studies that show the terms that they use. */
export interface TermMatrix extends Omit<Counts, 'keys'> {
  readonly names: readonly string[];
  /** How many rows each text gave. */
  readonly samples: readonly number[];
}

/** Samples of `size` words: one every `stride` words, or `draws` of words drawn at random. */
export type Sampling = { readonly size: number } & (
  { readonly stride: number } | { readonly draws: number; readonly seed: number }
);

export interface Counting {
  readonly feature: FeatureChoice;
  readonly tokeniser?: Tokeniser;
  /** Without it, each text is a row. */
  readonly sampling?: Sampling;
}

export const WORDS: FeatureChoice = { id: 'lexical.words', options: {} };

type Counted = Pick<Prose, 'text' | 'language'>;

export function sampleCount(words: number, sampling?: Sampling): number {
  if (!sampling) return 1;
  if (words < sampling.size) return 0;
  return 'draws' in sampling ? sampling.draws : 1 + Math.floor((words - sampling.size) / sampling.stride);
}

/** The words of each sample. Draws are seeded by the text itself, so that they owe nothing to the other texts. */
function samplesOf(text: Counted, words: number, sampling: Sampling): number[][] {
  const all = range(sampleCount(words, sampling));
  if ('stride' in sampling)
    return all.map((at) => range(sampling.size).map((word) => at * sampling.stride + word));
  const random = seeded(sampling.seed ^ parseInt(contentHash(text.text).slice(0, 8), 16));
  return all.map(() => shuffled(range(words), random).slice(0, sampling.size));
}

export const countTerms = defineTask(
  'count-terms',
  ({
    batch,
    feature,
    tokeniser = 'publius',
    sampling,
  }: Counting & { batch: readonly Counted[] }): TermMatrix & Counts => {
    const texts = batch.map((own) => TOKENISERS[tokeniser](own));
    const mentions: Mentions = { terms: [], starts: [], ends: [] };
    const tally = new Tally(mentions);
    const { counts, ends } = countFeature(texts, feature, tally);
    const { label, per } = featureById(feature.id);
    if (sampling && tally.measures.length > 0)
      throw new Problem(`${label} describes whole texts. Take the texts whole, or count something else.`);
    if (!sampling && Number(feature.options.longest ?? 1) === 1) {
      // Columns are numbered as their terms first appear, so naming single terms needs no search.
      const { keys } = counts;
      const names: string[] = [];
      for (const { name, high, low } of mentions.terms)
        if (high === keys[2 * names.length] && low === keys[2 * names.length + 1]) names.push(name);
      return { ...counts, names, samples: texts.map(() => 1) };
    }
    const { index } = unite([counts.keys]);
    const names = new Array<string>(counts.table.columns);
    // For sampling, a row for each word, with the n-grams that start in it or after it.
    const [offsets, indices, groups]: [number[], number[], number[][]] = [[], [], []];
    const samples = texts.map(({ starts, tokens }, at) => {
      const words = sampling ? starts.filter((_, token) => tokens[token].kind === 'word') : [];
      const firstRow = offsets.length;
      if (words.length > 0) offsets.push(indices.length);
      forEachNgram(mentions, [ends[at - 1] ?? 0, ends[at]], feature, (high, low, first, last) => {
        const column = positionOf(index, high, low);
        names[column] ??= ngramName(mentions, feature, first, last);
        if (words.length === 0) return;
        while (words[offsets.length - firstRow] <= mentions.starts[first]) offsets.push(indices.length);
        indices.push(column);
      });
      while (offsets.length < firstRow + words.length) offsets.push(indices.length);
      const own = sampling ? samplesOf(batch[at], words.length, sampling) : [[]];
      for (const sample of own) groups.push(sample.map((word) => firstRow + word));
      return own.length;
    });
    if (!sampling) return { ...counts, names, samples };
    const byWord = {
      ...counts.table,
      rows: offsets.length,
      offsets: Int32Array.from([...offsets, indices.length]),
      indices: Int32Array.from(indices),
      values: new Float32Array(indices.length).fill(1),
    };
    const table = sumRows(byWord, groups);
    const sizes = Float64Array.from(groups, (_, row) =>
      per === 'word' ? sampling.size : sum(table.values.subarray(table.offsets[row], table.offsets[row + 1])),
    );
    return { ...counts, table, sizes, names, samples };
  },
);

/** The same rows with these columns, in this order. A name that no text has gets an empty column. */
export function withTerms(matrix: TermMatrix, names: readonly string[]): TermMatrix {
  const places = new Map(names.map((name, column) => [name, column]));
  const targets = Int32Array.from(matrix.names, (name) => places.get(name) ?? -1);
  const [table, sequence] = [matrix.table, matrix.sequence].map(
    (own) => own && mapColumns(own, targets, names.length),
  );
  return { ...matrix, names, table: table!, sequence };
}

/** The terms are ranked by their count over all the rows and then by name, as stylo ranks the most frequent words. */
export async function termMatrixOf(
  texts: readonly Counted[],
  counting: Counting,
  compute: Compute,
): Promise<TermMatrix> {
  const orders = batchesOf(texts, compute.threads).map((batch) => ({ ...counting, batch }));
  const parts =
    orders.length > 0
      ? await compute.map(countTerms, orders, 'Counting')
      : [await countTerms.run({ ...counting, batch: texts }, compute)];
  const joined = joinCounts(parts);
  const [{ index }, totals, names] = [
    unite([joined.keys]),
    columnTotals(joined.table),
    new Array<string>(joined.table.columns),
  ];
  for (const part of parts)
    positionsIn(index, part.keys).forEach((column, at) => (names[column] = part.names[at]));
  const ranked = range(names.length)
    .filter((column) => totals[column] > 0)
    .sort((a, b) => totals[b] - totals[a] || compareStrings(names[a], names[b]));
  return withTerms(
    { ...joined, names, samples: parts.flatMap(({ samples }) => samples) },
    ranked.map((column) => names[column]),
  );
}

/** A row's terms in the order of its text, as columns. The matrix must have been counted as a sequence. */
export function sequenceOf({ sequence }: TermMatrix, row: number): Int32Array {
  return sequence!.indices.subarray(sequence!.offsets[row], sequence!.offsets[row + 1]);
}

/** Uses per 1,000 words. */
export const rateOf = (uses: number, words: number): number => (words > 0 ? (1000 * uses) / words : 0);
