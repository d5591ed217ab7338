import { memoised } from '../../core/memoised.ts';
import type { Counts } from '../../features/counts.ts';
import { range } from '../../math/lists.ts';
import { seeded, shuffled } from '../../math/random.ts';
import { denseRow } from '../../math/sparse.ts';
import { countMasked, scoreByText, type Comparison, type Verifier } from './verifier.ts';

const N = 4;
const ROUNDS = 100;
/** Features are dealt by their hash into this many lots, and a round takes half of the lots: 32 sums, not thousands. */
const LOT_BITS = 6;
const LOTS = 2 ** LOT_BITS;

/** For each lot, the sum of the smaller relative frequency of each feature. */
function minima({ keys, table, sizes }: Counts, rates: Float64Array, row: number): Float64Array {
  const { offsets, indices, values } = table;
  const sums = new Float64Array(LOTS);
  for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
    const column = indices[entry];
    if (rates[column] > 0)
      sums[keys[2 * column] >>> (32 - LOT_BITS)] += Math.min(rates[column], values[entry] / sizes[row]);
  }
  return sums;
}

/** The mean over the rounds of what the sample's rank among the impostors earns. An impostor that ties is ahead. */
function impostors(comparison: Comparison, credit: (rank: number) => number): Float64Array {
  const random = seeded(comparison.seed);
  const rounds = range(ROUNDS).map(() => ({
    lots: shuffled(range(LOTS), random).slice(0, LOTS / 2),
    order: shuffled(range(comparison.references), random),
  }));
  const byRound = (sums: Float64Array): number[] =>
    rounds.map(({ lots }) => lots.reduce((sum, lot) => sum + sums[lot], 0));
  const counts = countMasked([...comparison.samples, ...comparison.texts], ['characters', N]);
  // No rate is above 1, so these minima are a row's own rates.
  const ones = new Float64Array(counts.table.columns).fill(1);
  const masses = memoised((row: number) => byRound(minima(counts, ones, row)));
  const ratesOf = (row: number): Float64Array => denseRow(counts.table, row, counts.sizes[row]);
  // Every text meets the reference, and few meet any other sample.
  const impostorRates = range(comparison.references).map(ratesOf);

  return scoreByText(comparison, (_, number) => {
    const text = comparison.samples.length + number;
    // Min-max similarity, where the sum of the maxima is both totals less the sum of the minima.
    const similarity = memoised((sample: number) => {
      const [own, other] = [masses(text), masses(sample)];
      return byRound(minima(counts, impostorRates.at(sample) ?? ratesOf(sample), text)).map(
        (least, round) => least / (own[round] + other[round] - least) || 0,
      );
    });
    const others = range(comparison.references).map(similarity);
    return ({ sample, writer }) => {
      const own = similarity(sample);
      let earned = 0;
      rounds.forEach(({ order }, round) => {
        let rank = 1;
        for (let at = 0, taken = 0; taken < (order.length - 2) / 2; at++) {
          if (order[at] === sample || order[at] === writer) continue;
          taken++;
          if (others[order[at]][round] >= own[round]) rank++;
        }
        earned += credit(rank);
      });
      return earned / ROUNDS;
    };
  });
}

const LINE_UP = `puts the candidate into ${ROUNDS} line-ups, each with a random half of the reference authors and a random half of the runs of ${N} characters, compared by min-max similarity.`;

export const generalImpostors: Verifier = {
  id: 'impostors',
  label: 'General Impostors',
  account: `General Impostors ${LINE_UP} Its score is the share of line-ups in which the candidate is the nearest to the text.`,
  source:
    'Koppel, M. and Winter, Y. (2014). Determining if two documents are written by the same author. Journal of the Association for Information Science and Technology, 65(1), 178–187.',
  score: (comparison) => impostors(comparison, (rank) => Number(rank === 1)),
};

export const rankImpostors: Verifier = {
  id: 'rank-impostors',
  label: 'Rank-based Impostors',
  account: `Rank-based Impostors ${LINE_UP} Its score is the mean of one over the candidate’s rank.`,
  source:
    'Potha, N. and Stamatatos, E. (2017). An improved Impostors method for authorship verification. Lecture Notes in Computer Science, 10456, 138–144.',
  score: (comparison) => impostors(comparison, (rank) => 1 / rank),
};
