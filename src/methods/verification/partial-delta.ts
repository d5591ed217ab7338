import { memoised } from '../../core/memoised.ts';
import { pickCounts, type Counts } from '../../features/counts.ts';
import { inverseFactor, rowProducts } from '../../math/dense.ts';
import { range } from '../../math/lists.ts';
import { rowOf, type Matrix } from '../../math/matrix.ts';
import { factorise, solve } from '../../math/solve.ts';
import { dot, mean } from '../../math/statistics.ts';
import { documentFrequencies } from '../../representation/selection.ts';
import { dotProducts, meanVectors, pickVectors } from '../../representation/vectors.ts';
import { learnSpace, vectorise, type Space, type Vectors } from '../../representation/view.ts';
import type { Masked } from './masking.ts';
import { countMasked, type Comparison, type Ngrams, type Verifier } from './verifier.ts';
import tuning from './tuning.json' with { type: 'json' };

const TUNED = tuning['partial-delta'];
type Settings = typeof TUNED;
const NGRAMS: readonly Ngrams[] = [
  ['characters', 4],
  ['tokens', 1],
  ['tokens', 2],
  ['shapes', 5],
];

/** Equal stretches of a sample. */
function passagesOf({ tokens, characters, shapes }: Masked, settings: Settings): Masked[] {
  const wanted = Math.round(tokens.length / settings.passageTokens);
  const count = Math.min(settings.mostPassages, Math.max(1, wanted));
  return range(count).map((at) => {
    const share = (values: Int32Array): Int32Array =>
      values.subarray((at * values.length) / count, ((at + 1) * values.length) / count);
    return { tokens: share(tokens), characters: share(characters), shapes: share(shapes) };
  });
}

/**
 * Each row as the cube roots of its rates, centred and scaled on the basis, and of length 1. The divisor is a `power` of
 * the variance between Pareto scaling (1/4) and z-scores (1/2). A few dozen authors estimate a variance poorly, so none
 * counts for less than a share of the common n-grams' mean.
 */
function spaceOf(counts: Counts, basis: readonly number[], settings: Settings): Space {
  const training = pickCounts(counts, basis);
  const statistics = documentFrequencies(training);
  const weighting = { values: 'cube-root-rates', standardise: true, unit: true } as const;
  const { view } = learnSpace(training, statistics, { leastDocuments: 0 }, weighting, (deviations) => {
    let [squares, common] = [0, 0];
    for (let at = 0; at < deviations.length; at++) {
      if (statistics.documents[at] < settings.commonPassages) continue;
      squares += deviations[at] * deviations[at];
      common++;
    }
    const floor = settings.shrinkage * (common && squares / common) + 1e-4;
    const divisors = new Float64Array(deviations.length).fill(floor ** settings.power);
    for (let at = 0; at < deviations.length; at++)
      if (deviations[at] * deviations[at] > floor) divisors[at] = deviations[at] ** (2 * settings.power);
    return divisors;
  });
  return { view, vectors: vectorise(view, [counts]) };
}

/** B⁻¹v as a function of v, where B is the block of a positive definite matrix on some of its rows and columns. */
function blockSolver(matrix: Matrix, block: readonly number[]): (vector: Float64Array) => Float64Array {
  const factors = new Float64Array(block.length ** 2);
  block.forEach((row, at) =>
    factors.set(
      block.map((column) => matrix.values[row * matrix.columns + column]),
      at * block.length,
    ),
  );
  factorise(factors);
  return (vector) => solve(factors, vector.slice());
}

/**
 * The partial correlation of a text u and a sample k, given the reference's passages P:
 *
 *   r(u,k) = u·k - (Pu)ᵀ H (Pk),  H = (P Pᵀ + λI)⁻¹,  score = r(u,k) / sqrt(r(u,u) r(k,k))
 *
 * Leaving a block b of the passages out adds (HPu)_bᵀ (H_bb)⁻¹ (HPk)_b, so one inverse serves a whole validation.
 * A sample is the mean of its passages. The sides are the samples and then the texts.
 */
function partialCosines({ texts, samples, references, trials }: Comparison, settings = TUNED): Float64Array {
  const groups = [...samples.map((sample) => passagesOf(sample, settings)), ...texts.map((text) => [text])];
  let next = 0;
  const rows = groups.map((own) => own.map(() => next++));
  const basis = rows.slice(0, references).flat();
  const spaces = NGRAMS.map((ngrams) => spaceOf(countMasked(groups.flat(), ngrams), basis, settings));
  const sides = spaces.map((space) => meanVectors(space, rows));
  const passages = spaces.map(({ vectors }) => pickVectors(vectors, basis));
  const picked = (own: number[]): Vectors[] => sides.map((vectors) => pickVectors(vectors, own));
  const productsOf = (right: Vectors[], left?: Vectors[]): Matrix => {
    const terms = spaces.map(({ view }, at) => ({
      space: { view, vectors: right[at] },
      texts: left?.[at],
      factor: 1 / spaces.length,
    }));
    const products = dotProducts(terms, left ? undefined : [0, basis.length]);
    // With a constant in every product, a score ceases to depend on the centre. That holds the authors whom a trial leaves out.
    for (let at = 0; at < products.values.length; at++) products.values[at] += settings.intercept;
    return products;
  };
  const first = samples.length;
  const [gram, similarity] = [productsOf(passages), productsOf(passages, sides)];
  const products = productsOf(picked(range(first)), picked(range(rows.length).slice(first)));
  for (let at = 0; at < gram.rows; at++) rowOf(gram, at)[at] += settings.ridge;
  const factor = inverseFactor(gram);
  const inverse = rowProducts(factor, factor);
  const weights = rowProducts(similarity, inverse);
  const explained = (a: number, b: number): number => dot(rowOf(weights, a), rowOf(similarity, b));
  const left = rows.map(
    (_, side) => settings.intercept + mean(sides.map(({ squares }) => squares[side])) - explained(side, side),
  );
  const without = memoised((sample: number) =>
    memoised((writer: number) => {
      const block = [...new Set([sample, writer])].flatMap((own) => (own < references ? rows[own] : []));
      return { block, solved: blockSolver(inverse, block) };
    }),
  );
  return Float64Array.from(trials, ({ text, sample, writer = sample }) => {
    const { block, solved } = without(sample)(writer);
    const [u, k] = [first + text, sample].map(
      (side) => new Float64Array(block.map((row) => weights.values[side * weights.columns + row])),
    );
    const ofSample = solved(k);
    const shared = rowOf(products, text)[sample] - explained(first + text, sample) + dot(u, ofSample);
    return (
      shared / Math.sqrt((left[first + text] + dot(u, solved(u))) * (left[sample] + dot(k, ofSample))) || 0
    );
  });
}

export const partialDelta: Verifier<Settings> = {
  id: 'partial-delta',
  label: 'Partial Delta',
  account:
    'Partial Delta notes which words, pairs of words, runs of 4 characters and patterns of punctuation and capitals the text uses more or less than is usual. It takes away whatever passages by the reference authors can account for, such as the manner of one kind of text, and asks whether the candidate departs from the usual in the same way in what remains.',
  source:
    'Partial Delta is a variant of Cosine Delta made for Publius. It has not been published or peer-reviewed.',
  tuned: TUNED,
  score: partialCosines,
};
