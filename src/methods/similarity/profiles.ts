import type { Counts } from '../../features/counts.ts';
import { pickKeys, positionsIn, unite, type KeyIndex } from '../../features/keys.ts';
import { groupBy, range } from '../../math/lists.ts';
import { rowOf, zeros, type Matrix } from '../../math/matrix.ts';
import { sparseTimesDense, transposeTimesDense } from '../../math/panels.ts';
import { mapColumns, pickSparse, sumRows, type Sparse } from '../../math/sparse.ts';
import { classSizes, type Dataset } from '../../representation/dataset.ts';
import { documentFrequencies, selectColumns } from '../../representation/selection.ts';
import type { Scores } from '../attribution/method.ts';
import { FEATURES, keyOfColumn, type FeatureWeights, type TermWeights } from './term-weights.ts';

// The cosine between a text and each author's profile, the sum of their texts. Weighted for style, it is the similarity
// that was learned across many authors. Weighted for subject, it shows how far shared rare words could explain a score.

export const ASPECTS = ['style', 'subject'] as const;
type Aspect = (typeof ASPECTS)[number];

interface Weighting {
  readonly aspect: Aspect;
  readonly learned: FeatureWeights;
  /** The number of known rows. */
  readonly rows: number;
}

/** One feature's terms. */
interface Terms extends Weighting {
  readonly feature: string;
  readonly index: KeyIndex;
  readonly weights: Float32Array;
}

export interface Profiles {
  /** `sums` has a row for each term, and a column for each author. */
  readonly layers: readonly (Terms & { readonly sums: Matrix })[];
  /** The squared length of each author's profile. */
  readonly squares: Float64Array;
}

const WORDS = 'lexical.words';
/** Of one feature's terms times the authors. Beyond it, the rarest terms count as if nobody had used them. */
const MOST_CELLS = 2e6;

/** @param holders How many known rows have the term. */
function weightOf(
  { aspect, learned: { common, other }, rows }: Weighting,
  key: number,
  holders: number,
): number {
  const learned = common.get(key) ?? other;
  return aspect === 'style'
    ? learned
    : Math.log((rows + 2) / (holders + 1)) ** 4 * Math.min(1, other / learned);
}

const countsOf = (all: readonly Counts[], feature: string): Counts =>
  all.find((counts) => counts.feature === feature)!;

/** The roots of some texts' weighted rates. Their squared lengths take in the terms that no author has. */
function vectorsOf(terms: Terms, all: readonly Counts[]): { sparse: Sparse; squares: Float64Array } {
  const [counts, words] = [countsOf(all, terms.feature), countsOf(all, WORDS).sizes];
  const { table } = counts;
  const positions = positionsIn(terms.index, counts.keys);
  const weights = new Float32Array(table.columns).map((_, column) =>
    positions[column] < 0
      ? weightOf(terms, keyOfColumn(counts, column), 1)
      : terms.weights[positions[column]],
  );
  const [values, squares] = [new Float32Array(table.values.length), new Float64Array(table.rows)];
  for (let row = 0; row < table.rows; row++) {
    const share = 1 / Math.max(words[row], 1);
    for (let entry = table.offsets[row], end = table.offsets[row + 1]; entry < end; entry++) {
      const square = weights[table.indices[entry]] * table.values[entry] * share;
      squares[row] += square;
      values[entry] = Math.sqrt(square);
    }
  }
  return { sparse: mapColumns({ ...table, values }, positions, terms.weights.length), squares };
}

/** What the cosines of some texts are made of. Each feature adds its part. */
interface Products {
  /** Of each text with each profile, and with itself. */
  readonly products: Float64Array[];
  readonly squares: Float64Array;
}

const noProducts = (texts: number, authors: number): Products => ({
  products: range(texts).map(() => new Float64Array(authors)),
  squares: new Float64Array(texts),
});

function addProducts(total: Products, vectors: ReturnType<typeof vectorsOf>, sums: Matrix): void {
  const products = sparseTimesDense(vectors.sparse, sums);
  total.products.forEach((own, text) => {
    rowOf(products, text).forEach((product, author) => (own[author] += product));
    total.squares[text] += vectors.squares[text];
  });
}

const cosineOf = (product: number, first: number, second: number): number =>
  first > 0 && second > 0 ? product / Math.sqrt(first * second) : 0;

export function profileCosines({ layers, squares }: Profiles, counts: readonly Counts[]): Scores {
  const total = noProducts(counts[0].table.rows, squares.length);
  for (const layer of layers) addProducts(total, vectorsOf(layer, counts), layer.sums);
  return total.products.map((own, text) =>
    own.map((product, author) => cosineOf(product, total.squares[text], squares[author])),
  );
}

function dotWith({ offsets, indices, values }: Sparse, row: number, dense: Float32Array): number {
  let total = 0;
  for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++)
    total += values[entry] * dense[indices[entry]];
  return total;
}

/** Learns the profiles, and scores some of the rows and then all the excerpts with their own group left out. */
export function fitProfiles(
  aspect: Aspect,
  side: Dataset,
  rows: readonly number[],
  learned: TermWeights,
): { profiles: Profiles; heldOut: Scores } {
  const { classes, classCount, groups, excerpts } = side;
  const members = zeros(classes.length, classCount);
  classes.forEach((own, row) => (members.values[row * classCount + own] = 1));
  const parents = [...rows, ...excerpts.parents];
  const groupOf = (row: number): number => groups[row] * classCount + classes[row];
  const rowsOfGroups = groupBy(classes.keys(), groupOf);
  const turns = [...groupBy(parents.keys(), (trial) => groupOf(parents[trial]))].map(([group, trials]) => ({
    author: group % classCount,
    left: rowsOfGroups.get(group)!,
    trials,
  }));
  const tried = [rows.length, excerpts.parents.length].map((texts) => noProducts(texts, classCount));
  const products = tried.flatMap((own) => own.products);
  // The squared lengths of the whole profiles, and what each turn's group takes off its author's.
  const [squares, taken] = [new Float64Array(classCount), new Float64Array(turns.length)];

  const layers = (aspect === 'style' ? FEATURES.map(({ id }) => id) : [WORDS]).map((feature) => {
    const counts = countsOf(side.counts, feature);
    const statistics = documentFrequencies(counts);
    const columns = selectColumns(counts, statistics, { top: Math.ceil(MOST_CELLS / classCount) });
    const weighting = { aspect, learned: learned[feature], rows: classes.length };
    const terms = {
      ...weighting,
      feature,
      index: unite([pickKeys(counts.keys, columns)]).index,
      weights: Float32Array.from(columns, (column) =>
        weightOf(weighting, keyOfColumn(counts, column), statistics.documents[column]),
      ),
    };
    const [known, ofExcerpts] = [side, excerpts].map((texts) => vectorsOf(terms, texts.counts));
    const sums = transposeTimesDense(known.sparse, members);
    for (let cell = 0; cell < sums.values.length; cell++)
      squares[cell % classCount] += sums.values[cell] ** 2;
    const ofRows = {
      sparse: pickSparse(known.sparse, rows),
      squares: Float64Array.from(rows, (row) => known.squares[row]),
    };
    addProducts(tried[0], ofRows, sums);
    addProducts(tried[1], ofExcerpts, sums);

    const leftOut = sumRows(
      known.sparse,
      turns.map(({ left }) => left),
    );
    const dense = new Float32Array(columns.length);
    turns.forEach(({ author, trials }, turn) => {
      const [start, end] = [leftOut.offsets[turn], leftOut.offsets[turn + 1]];
      for (let entry = start; entry < end; entry++) {
        const [column, value] = [leftOut.indices[entry], leftOut.values[entry]];
        dense[column] = value;
        taken[turn] += value * (2 * sums.values[column * classCount + author] - value);
      }
      for (const trial of trials)
        products[trial][author] -=
          trial < rows.length
            ? dotWith(ofRows.sparse, trial, dense)
            : dotWith(ofExcerpts.sparse, trial - rows.length, dense);
      for (let entry = start; entry < end; entry++) dense[leftOut.indices[entry]] = 0;
    });
    return { ...terms, sums };
  });

  const [ofTexts, sizes] = [tried.flatMap((own) => [...own.squares]), classSizes(side)];
  turns.forEach(({ author, left, trials }, turn) => {
    // Rounding would leave a trace of an author whose only group is left out.
    const rest = squares.with(author, left.length === sizes[author] ? 0 : squares[author] - taken[turn]);
    for (const trial of trials)
      products[trial] = products[trial].map((product, own) => cosineOf(product, ofTexts[trial], rest[own]));
  });
  return { profiles: { layers, squares }, heldOut: products };
}
