import { percent } from '../../src/core/wording.ts';
import { groupBy, range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { mean, quantile } from '../../src/math/statistics.ts';
import type { ChangeModel, Length } from '../../src/validation/hands/model.ts';
import { claimsIn, lengthOf, outstanding, type Seams } from '../../src/validation/hands/seams.ts';
import type { Inputs } from '../../src/validation/open-set/inputs.ts';
import type { Network } from '../../src/validation/open-set/network.ts';
import { auc } from '../../src/validation/verification/measures.ts';
import type { Splice } from '../piles.ts';
import type { Figure } from '../suite.ts';
import { lossFor } from './links.ts';
import { fitNetwork } from './network.ts';

export interface MeasuredSplice extends Pick<Splice, 'shelf' | 'corpus' | 'shape' | 'authors'> {
  /** The paragraphs that hold prose. */
  readonly kept: readonly number[];
  readonly words: number;
  /** For each of those from the second on. */
  readonly inputs: readonly Inputs[];
}

/** A claim, and a probability, for each paragraph from the second on. */
export interface JudgedSplice extends Pick<Splice, 'shelf' | 'corpus' | 'shape' | 'authors'> {
  readonly probabilities: readonly number[];
  readonly claims: readonly boolean[];
}

/** Most places in a long document are far from any seam and stand out in nothing. A few of those stand for all. */
const DULL_SHARE = 0.1;
/** The share of one-author documents, of each length, that may get a claim. */
const FALSE_CLAIMS = 0.025;

/** In these corpora one writer's document runs from one story or essay into the next, as few real documents do. */
const isAnthology = ({ corpus }: Pick<Splice, 'corpus'>): boolean => ['pan14', 'pan18'].includes(corpus);

const seamsOf = ({ authors, kept, inputs }: MeasuredSplice): { isSeam: boolean; isNear: boolean }[] =>
  inputs
    .map((_, at) => authors[kept[at]] !== authors[kept[at + 1]])
    .map((isSeam, at, all) => ({ isSeam, isNear: all.slice(Math.max(0, at - 1), at + 2).includes(true) }));

export function fitSeams(splices: readonly MeasuredSplice[]): Omit<ChangeModel, 'toClaim'> {
  const random = seeded(4);
  const places = splices.flatMap((splice) =>
    seamsOf(splice).flatMap(({ isSeam, isNear }, at) => {
      const [inputs, weight] = [splice.inputs[at], splice.shape === 'pan' ? 4 : 1];
      const isDull = !isNear && splice.inputs.length > 12 && inputs.shortfall < -1;
      return isDull && random() > DULL_SHARE
        ? []
        : { inputs, weight: isDull ? weight / DULL_SHARE : weight, loss: lossFor(isSeam, isNear) };
    }),
  );
  const stretchModel = (length: Length): Network => {
    const examples = splices
      .filter(({ words }) => lengthOf(words) === length)
      .map((splice) => {
        const [{ edges, inputs }, seams] = [outstanding(splice.inputs), seamsOf(splice)];
        return {
          inputs,
          weight: isAnthology(splice) ? 0.5 : 1,
          loss: lossFor(edges.some((place) => seams[place].isNear)),
        };
      });
    return fitNetwork(examples, { outputs: 1, hidden: 0, penalty: 0.02 });
  };
  return {
    seam: fitNetwork(places, { outputs: 2, hidden: 12, penalty: 1e-3 }),
    stretch: { short: stretchModel('short'), long: stretchModel('long') },
  };
}

export type ScoredSplice = MeasuredSplice & Seams;

const isOneHand = ({ authors }: Pick<Splice, 'authors'>): boolean => new Set(authors).size === 1;

export function thresholdsFor(splices: readonly ScoredSplice[]): ChangeModel['toClaim'] {
  const [short, long] = ['short', 'long'].map((length) => {
    const own = splices.filter(
      (splice) => isOneHand(splice) && !isAnthology(splice) && lengthOf(splice.words) === length,
    );
    return Number(
      quantile(
        own.map(({ evidence }) => evidence),
        1 - FALSE_CLAIMS,
      ).toFixed(2),
    );
  });
  return { short, long };
}

export function judged(splice: ScoredSplice, toClaim: ChangeModel['toClaim']): JudgedSplice {
  const { authors, kept, exact, words } = splice;
  const claims = claimsIn(splice, toClaim[lengthOf(words)]);
  const places = range(authors.length - 1).map((at) => kept.indexOf(at + 1) - 1);
  return {
    ...splice,
    probabilities: places.map((own) => exact[own] ?? 0),
    claims: places.map((own) => claims.includes(own)),
  };
}

export function* seamFigures(splices: readonly JudgedSplice[]): Iterable<Figure> {
  const isSeam = ({ authors }: JudgedSplice, at: number): boolean =>
    at >= 0 && at + 1 < authors.length && authors[at] !== authors[at + 1];
  const hasClaim = ({ claims }: JudgedSplice): boolean => claims.includes(true);
  const isFound = (own: JudgedSplice): boolean =>
    own.claims.some((isClaimed, at) => isClaimed && [-1, 0, 1].some((step) => isSeam(own, at + step)));
  for (const [shape, what, test, target] of [
    ['3,000 by one', '3,000 words by one writer: any change claimed', hasClaim, 'at most 5%'],
    ['20,000 by one', '20,000 words by one writer: any change claimed', hasClaim, 'at most 5%'],
    ['one hand', '200 to 3,000 words by one writer: any change claimed', hasClaim, 'at most 5%'],
    [
      '600 in 2,400',
      '600 words put into 2,400: a change claimed within a paragraph of a seam',
      isFound,
      '50%',
    ],
  ] as const) {
    const all = splices.filter((own) => own.shape === shape);
    const usual = all.filter((own) => !isAnthology(own));
    const share = (own: readonly JudgedSplice[], digits = 0): string =>
      percent(mean(own.map((one) => Number(test(one)))), digits);
    const each = [...groupBy(all, ({ shelf }) => shelf)].map(([shelf, own]) => `${shelf} ${share(own)}`);
    if (all.length > 0)
      yield { what, measured: `${share(usual, 1)} of ${usual.length} (${each.join(', ')})`, target };
  }
  const places = splices
    .filter(({ shape }) => shape === 'pan')
    .flatMap((own) => own.probabilities.map((value, at) => ({ value, isSo: isSeam(own, at) })));
  const [same, different] = [true, false].map((side) =>
    places.filter(({ isSo }) => isSo === side).map(({ value }) => value),
  );
  yield { what: 'pan-style-change, AUC', measured: auc({ same, different }).toFixed(3), target: '0.70' };
}
