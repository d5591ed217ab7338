import { range } from '../../math/lists.ts';
import { seeded, shuffled } from '../../math/random.ts';
import { sum } from '../../math/statistics.ts';
import { rateOf, type TermMatrix } from '../../representation/term-matrix.ts';

/** How one word parts two authors. */
export interface Separation {
  readonly word: string;
  /** The class that tends to use it more. */
  readonly favoured: number;
  /** Each class's pooled rate. */
  readonly rates: readonly number[];
  /** |2 AUC - 1|: over all pairs of one text by each, how much more often the favoured author's rate is the higher. */
  readonly separation: number;
  /** One less Gries's DP: how evenly the favoured author's uses are spread over their texts. */
  readonly steadiness: number;
  /** How often some word did as well with the authors' names shuffled (Westfall and Young's max-T). */
  readonly byChance: number;
}

export const SHUFFLES = 199;

interface Ranked {
  /** The rows that have the word. */
  readonly rows: number[];
  readonly counts: number[];
  /** Each one's mid-rank by rate, above that of the rows without it. */
  lifts: number[];
}

function rankedWords({ table, sizes }: TermMatrix): Ranked[] {
  const all = range(table.columns).map((): Ranked => ({ rows: [], counts: [], lifts: [] }));
  for (let row = 0; row < table.rows; row++) {
    for (let entry = table.offsets[row]; entry < table.offsets[row + 1]; entry++) {
      all[table.indices[entry]].rows.push(row);
      all[table.indices[entry]].counts.push(table.values[entry]);
    }
  }
  for (const word of all) {
    const rates = word.rows.map((row, place) => word.counts[place] / sizes[row]);
    const sorted = rates.toSorted((a, b) => a - b);
    const lasts = new Map(sorted.map((rate, place) => [rate, place]));
    const firsts = new Map(sorted.map((rate, place) => [rate, place] as const).reverse());
    const without = table.rows - rates.length;
    word.lifts = rates.map((rate) => (without + 1 + Number(firsts.get(rate)) + Number(lasts.get(rate))) / 2);
  }
  return all;
}

/** The separation of each word that at least two rows have. */
export function separationsOf(counted: TermMatrix, classes: Int32Array, seed: number): Separation[] {
  const { names: words, sizes } = counted;
  const [rowsOf, wordsOf] = [classes.map(() => 1), sizes].map((amounts) =>
    [0, 1].map((own) => sum(amounts.filter((_, row) => classes[row] === own))),
  );
  const tested = rankedWords(counted).flatMap((ranked, column) => {
    if (ranked.rows.length < 2) return [];
    const total = sum(ranked.lifts);
    const spread = Math.sqrt(sum(ranked.lifts.map((lift) => lift ** 2)) - total ** 2 / classes.length);
    return spread > 1e-6 ? [{ ...ranked, word: words[column], total, spread }] : [];
  });
  // Mann and Whitney's U of class 0, less its mean.
  function excess({ rows, lifts, total }: (typeof tested)[number], labels: ArrayLike<number>): number {
    let own = 0;
    for (let place = 0; place < rows.length; place++) own += lifts[place] * (1 - labels[rows[place]]);
    return own - (total * rowsOf[0]) / classes.length;
  }
  const random = seeded(seed);
  const bests = range(SHUFFLES).map(() => {
    const labels = Int32Array.from(shuffled([...classes], random));
    return tested.reduce((best, word) => Math.max(best, Math.abs(excess(word, labels)) / word.spread), 0);
  });

  return tested.map((ranked) => {
    const { word, rows, counts, spread } = ranked;
    const lead = excess(ranked, classes);
    const favoured = lead >= 0 ? 0 : 1;
    const uses = [0, 1].map((own) => sum(counts.filter((_, place) => classes[rows[place]] === own)));
    // 1 - DP is the overlap of the shares of the uses with the shares of the words.
    const overlaps = rows.map((row, place) =>
      classes[row] === favoured
        ? Math.min(counts[place] / uses[favoured], sizes[row] / wordsOf[favoured])
        : 0,
    );
    return {
      word,
      favoured,
      rates: uses.map((used, own) => rateOf(used, wordsOf[own])),
      separation: (2 * Math.abs(lead)) / (rowsOf[0] * rowsOf[1]),
      steadiness: sum(overlaps),
      byChance: (1 + bests.filter((best) => best >= Math.abs(lead) / spread - 1e-9).length) / (SHUFFLES + 1),
    };
  });
}
