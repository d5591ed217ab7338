import type { Sparse } from '../math/sparse.ts';
import { asIntegers, workspace } from '../math/wasm.ts';
import type { Counts } from './counts.ts';
import { extendHigh, extendLow } from './keys.ts';
import type { Tally } from './tally.ts';

/** The cells of an n-gram's record in the kernel. */
const RECORD = 5;

/** How many n-grams of the wanted lengths there are in a row of so many terms. */
function ngramsIn(terms: number, shortest: number, longest: number): number {
  let ngrams = 0;
  for (let length = shortest; length <= longest; length++) ngrams += Math.max(0, terms - length + 1);
  return ngrams;
}

/** Turns a tally into a table of its n-grams. Row r ends before term number `ends[r]`. */
export function countNgrams(
  { keys: found, length, measures }: Pick<Tally, 'keys' | 'length' | 'measures'>,
  ends: readonly number[],
  shortest: number,
  longest: number,
): { keys: Int32Array; table: Sparse; ngrams: Float64Array } {
  const rows = ends.length;
  const most = length * (longest - shortest + 1) + 1;
  const slotCount = 2 ** Math.ceil(Math.log2(1.25 * most));
  const { kernels, arrays } = workspace(
    2 * length,
    length,
    rows,
    slotCount,
    RECORD * most,
    2 * most,
    rows + 1,
    most,
    most,
  );
  const [terms, amounts, rowEnds, slots, ...outputs] = arrays;
  const [, keys, offsets, indices, values] = outputs;
  asIntegers(terms).set(found.subarray(0, 2 * length));
  amounts.fill(1);
  for (const { place, amount } of measures) amounts[place] = amount;
  asIntegers(rowEnds).set(ends);
  const columns = kernels.countRuns(
    ...[terms, amounts, rowEnds].map((array) => array.byteOffset),
    ...[rows, shortest, longest, slots.byteOffset, slotCount],
    ...outputs.map((array) => array.byteOffset),
  );
  const size = asIntegers(offsets)[rows];
  return {
    keys: asIntegers(keys).slice(0, 2 * columns),
    table: {
      rows,
      columns,
      offsets: asIntegers(offsets).slice(),
      indices: asIntegers(indices).slice(0, size),
      values: values.slice(0, size),
    },
    ngrams: Float64Array.from(ends, (end, row) => ngramsIn(end - (ends[row - 1] ?? 0), shortest, longest)),
  };
}

/** The n-grams of sequences whose terms are numbers, with a row for each sequence. */
export function countSequences(sequences: readonly Int32Array[], n: number): Counts {
  let length = 0;
  const ends = sequences.map((sequence) => (length += sequence.length));
  const terms = new Int32Array(2 * length);
  sequences.forEach((sequence, row) => {
    for (let at = 0, place = 2 * (ends[row] - sequence.length); at < sequence.length; at++) {
      // The counter expects keys that look random, as a term's do.
      terms[place++] = extendHigh(sequence[at] + 1, 0);
      terms[place++] = extendLow(sequence[at] + 1, 0);
    }
  });
  const { keys, table, ngrams } = countNgrams({ keys: terms, length, measures: [] }, ends, n, n);
  return { feature: `${n}-grams`, keys, table, sizes: ngrams };
}
