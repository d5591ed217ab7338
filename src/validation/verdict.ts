import { range } from '../math/lists.ts';
import { softmax } from '../math/statistics.ts';
import type { Amount } from '../representation/items.ts';
import { biasCorrected } from './bias-correction.ts';
import { binAt, type Calibration } from './calibration.ts';
import { driftInputs, driftScale } from './open-set/drift.ts';
import type { Inputs } from './open-set/inputs.ts';
import { OPEN_SET, type OpenSetModel } from './open-set/model.ts';
import { outputsOf } from './open-set/network.ts';
import { finiteOf, probabilitiesOf } from './scale.ts';
import { strengthOfProbability } from './verbal-scale.ts';

export type Verdict =
  | 'strong'
  | 'moderate'
  | 'weak'
  | 'inconclusive'
  | 'too little text'
  | 'resembles no candidate'
  | 'none of these authors';

/** Something about the texts that limits what may be claimed of one. */
export interface Cap {
  /** A ceiling on the probability. At 0 the texts cannot be compared, and nobody is named or ruled out. */
  readonly most: number;
  /** A short phrase. */
  readonly cause: string;
  /** The cause in other words, where there is one candidate and so no nearest. */
  readonly soleCause?: string;
  /** True where the cause is itself that the text is unlike the known ones, and not an accident that may make it seem so. */
  readonly isUnlike?: boolean;
  /** Says why, and which texts to get. */
  readonly advice: string;
}

export interface Ranked {
  /** As they were judged: corrected for the bias at the text's length. */
  readonly scores: Float64Array;
  /** Classes, the nearest first. */
  readonly ranking: readonly number[];
}

export interface Judgement extends Ranked {
  /** That each candidate wrote the text, after the caps. In an open set the rest is an outsider's. */
  readonly probabilities: Float64Array;
  /** The same in a closed set, and before the caps. */
  readonly closed: Float64Array;
  /** That none of them did, before the caps. */
  readonly ofOutsider: number;
  /** The nearest class, or the outsider, or nobody. */
  readonly named: number | 'outsider' | null;
  /** Of the class that is named, if one is. */
  readonly probability: number | null;
  readonly verdict: Verdict;
  /** The lowest first. */
  readonly caps: readonly Cap[];
}

export interface Conditions {
  /** Of each candidate. Without them the probabilities are those of held-out known texts, and the set is closed. */
  readonly amounts?: readonly Amount[];
  /** What tells the nearest candidate from an outsider. Without it the set is closed. */
  readonly outsider?: Inputs;
  readonly caps?: readonly Cap[];
}

const LEAST_WORDS = 20;
export const MANY_PEERS = 10;
/** Below this nobody is named, even in a closed set. */
const LEAST_PROBABILITY = 0.6;

export const namesCandidate = (verdict: unknown): boolean =>
  ['strong', 'moderate', 'weak'].includes(verdict as string);

/** Too short if held-out texts of this length kept less than half of the lead over chance that longer ones had. */
export function isTooShort(calibration: Calibration, words: number): boolean {
  const { bins, chance } = calibration;
  const longer = bins.filter((bin) => bin.words > words).map(({ accuracy }) => accuracy);
  return (
    words < LEAST_WORDS ||
    bins.length === 0 ||
    binAt(calibration, words).accuracy - chance < (Math.max(...longer) - chance) / 2
  );
}

function gradeOf(probability: number): Verdict {
  return probability >= LEAST_PROBABILITY ? strengthOfProbability(probability) : 'inconclusive';
}

/**
 * Mixes the probabilities with those of a guess, until the highest is `most`. A cap discounts the evidence and does not
 * speak against anyone, so it goes no lower than the guess.
 */
function capped(probabilities: Float64Array, most: number, guess: number): Float64Array {
  const [highest, ceiling] = [Math.max(...probabilities), Math.max(most, guess)];
  if (highest <= ceiling) return probabilities;
  const kept = (ceiling - guess) / (highest - guess);
  return probabilities.map((own) => (own === highest ? ceiling : guess + kept * (own - guess)));
}

export function ranked(raw: Float64Array, words: number, calibration: Calibration): Ranked {
  const scores = biasCorrected(raw, binAt(calibration, words).offsets);
  return { scores, ranking: range(scores.length).sort((a, b) => scores[b] - scores[a] || a - b) };
}

/** Each further candidate is one more whom an outsider may resemble, so the peers must also far outnumber them. */
export const hasManyPeers = ({ peers, candidates }: Inputs): boolean =>
  Math.round(Math.exp(peers)) >= Math.max(MANY_PEERS, 2 * Math.round(Math.exp(candidates)));

/** The ranking, its probabilities among held-out known texts, and the signs of how far those hold for this text. */
export function standingOf(
  raw: Float64Array,
  words: number,
  calibration: Calibration,
  amounts?: readonly Amount[],
): Ranked & { probabilities: Float64Array; drift?: Inputs } {
  const bin = binAt(calibration, words);
  const { scores, ranking } = ranked(raw, words, calibration);
  const probabilities = probabilitiesOf(scores, bin);
  const drift = amounts && driftInputs(scores[ranking[0]], probabilities[ranking[0]], words, bin, amounts);
  return { scores, ranking, probabilities, drift };
}

/** The one place where scores become a verdict. */
export function judge(
  raw: Float64Array,
  words: number,
  calibration: Calibration,
  { amounts, outsider, caps = [] }: Conditions,
  model: OpenSetModel = OPEN_SET,
): Judgement {
  const { scores, ranking, drift, ...heldOut } = standingOf(raw, words, calibration, amounts);
  const [nearest] = ranking;
  const closed = drift
    ? probabilitiesOf(heldOut.probabilities.map(Math.log), driftScale(outputsOf(model.drift, drift)))
    : heldOut.probabilities;
  const shares = outsider ? softmax(outputsOf(model.outsider, { ...drift, ...outsider })) : [1, 0, 0];
  // The candidates keep their odds, and none gets more than in a closed set.
  const inside = Math.min(1, shares[0] / closed[nearest]);
  const ofOutsider = Math.min(shares[2], 1 - inside);
  const most = Math.min(1, ...caps.map((cap) => cap.most));
  const probabilities = capped(
    closed.map((own) => inside * own),
    most,
    1 / (finiteOf(scores).length + (outsider ? 1 : 0)),
  );
  function verdictOf(): Verdict {
    if (isTooShort(calibration, words)) return 'too little text';
    const isUnlike =
      scores[nearest] < binAt(calibration, words).floor && caps.every((cap) => cap.most > 0 || cap.isUnlike);
    if (!outsider) return isUnlike ? 'resembles no candidate' : gradeOf(probabilities[nearest]);
    const { fewPeers, manyPeers, outsider: toRuleOut } = model.thresholds;
    if (probabilities[nearest] >= (hasManyPeers(outsider) ? manyPeers : fewPeers))
      return gradeOf(probabilities[nearest]);
    if (Math.min(ofOutsider, most) >= toRuleOut) return 'none of these authors';
    return isUnlike ? 'resembles no candidate' : 'inconclusive';
  }
  const verdict = verdictOf();
  const isNamed = namesCandidate(verdict);
  return {
    scores,
    ranking,
    probabilities,
    closed,
    ofOutsider,
    named: isNamed ? nearest : verdict === 'none of these authors' ? 'outsider' : null,
    probability: isNamed ? probabilities[nearest] : null,
    verdict,
    caps: caps.toSorted((a, b) => a.most - b.most),
  };
}
