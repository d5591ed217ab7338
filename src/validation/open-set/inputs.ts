import { mean } from '../../math/statistics.ts';
import type { Norm } from './norms.ts';

/** The numbers from which a fitted model gives a probability. None depends on the language or the scale of a method. */
export type Inputs = Readonly<Record<string, number>>;

/** Where the nearest candidate stands among the authors of a case. Candidates come first, then reference authors. */
export interface Standing {
  readonly nearest: number;
  readonly candidates: number;
  /** The other authors whose texts are of the nearest's register. */
  readonly peers: readonly number[];
}

/** Keeps its sign, and grows like a log beyond 2, so that a wild value cannot outweigh the rest. */
export const damped = (value: number): number => 2 * Math.asinh(value / 2);

const LEAST_SHARE = 0.01;
const logRatio = (a: number, b: number): number =>
  Math.log(Math.max(a, LEAST_SHARE) / Math.max(b, LEAST_SHARE));

/** What one kind of score says, in units of its spread and beside what other people's texts score. */
function normalised(
  scores: Float64Array,
  { own, other, spread }: Norm,
  { nearest, peers }: Standing,
): Inputs {
  const excess = (author: number): number => scores[author] - other[author];
  const [ofPeers, gap] = [peers.map(excess), own[nearest] - other[nearest]];
  const inSpreads = (value: number): number => damped(value / spread[nearest]);
  return {
    score: inSpreads(excess(nearest)),
    meanOfPeers: inSpreads(mean(ofPeers)),
    bestOfPeers: inSpreads(Math.max(...ofPeers)),
    separation: inSpreads(gap),
    position: damped((excess(nearest) - mean(ofPeers)) / Math.max(gap, spread[nearest])),
  };
}

export function ridgeInputs(scores: Float64Array, norm: Norm, standing: Standing): Inputs {
  const { nearest, candidates } = standing;
  const rivals = scores.filter((_, author) => author < candidates && author !== nearest);
  return {
    ...normalised(scores, norm, standing),
    rawScore: damped(4 * (scores[nearest] - norm.other[nearest])),
    rawSeparation: norm.own[nearest] - norm.other[nearest],
    bestRival: damped((Math.max(...rivals) - mean(scores)) / norm.spread[nearest]),
    lead: damped((scores[nearest] - Math.max(...rivals)) / norm.spread[nearest]),
  };
}

/** For a similarity that lies between 0 and 1. */
export function similarityInputs(shares: Float64Array, norm: Norm, standing: Standing): Inputs {
  const { nearest } = standing;
  return {
    ...normalised(shares, norm, standing),
    ofOwn: damped(5 * logRatio(shares[nearest], norm.own[nearest])),
    ofOthers: damped(5 * logRatio(shares[nearest], norm.other[nearest])),
  };
}

export const prefixed = (prefix: string, inputs: Inputs): Inputs =>
  Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`${prefix} ${name}`, value]));
