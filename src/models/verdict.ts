import { range } from '../math/lists.ts';
import { lead, rungAt, type Calibration, type Rung } from './calibration.ts';
import { levelled } from './levelling.ts';
import { finiteOf, probabilitiesOf } from './scale.ts';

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
  /** Says why, and which texts to get. */
  readonly advice: string;
}

export interface Ranked {
  /** As they were judged: levelled for the text's length. */
  readonly scores: Float64Array;
  /** Classes, the nearest first. */
  readonly ranking: readonly number[];
}

export interface Judgement extends Ranked {
  /** That each candidate wrote the text, after the caps. In an open set the rest is an outsider's. */
  readonly probabilities: Float64Array;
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
  /** Whether it is taken as given that one of the candidates wrote the text. */
  readonly closedSet: boolean;
  readonly caps?: readonly Cap[];
}

const LEAST_WORDS = 20;
const GRADES: readonly (readonly [least: number, Verdict])[] = [
  [0.95, 'strong'],
  [0.8, 'moderate'],
  [0.6, 'weak'],
];

export const namesCandidate = (verdict: unknown): boolean => GRADES.some(([, grade]) => grade === verdict);

/** Too short if held-out texts of this length kept less than half of the method's best lead over chance. */
function isTooShort({ rungs, chance }: Calibration, words: number, own: Rung): boolean {
  const best = Math.max(...rungs.map(({ accuracy }) => accuracy));
  return words < LEAST_WORDS || rungs.length === 0 || own.accuracy - chance < (best - chance) / 2;
}

function gradeOf(probability: number): Verdict {
  return GRADES.find(([least]) => probability >= least)?.[1] ?? 'inconclusive';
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
  const scores = levelled(raw, rungAt(calibration, words).offsets);
  return { scores, ranking: range(scores.length).sort((a, b) => scores[b] - scores[a] || a - b) };
}

/** The one place where scores become a verdict. */
export function judge(
  raw: Float64Array,
  words: number,
  calibration: Calibration,
  { closedSet, caps = [] }: Conditions,
): Judgement {
  const rung = rungAt(calibration, words);
  const { scores, ranking } = ranked(raw, words, calibration);
  const [nearest] = ranking;
  const most = Math.min(1, ...caps.map((cap) => cap.most));
  const ofOutsider = closedSet ? 0 : 1 / (1 + Math.exp((lead(scores) - rung.line) / rung.blur));
  const probabilities = capped(
    probabilitiesOf(scores, rung).map((own) => (1 - ofOutsider) * own),
    most,
    1 / (finiteOf(scores).length + (closedSet ? 0 : 1)),
  );
  function verdictOf(): Verdict {
    if (isTooShort(calibration, words, rung)) return 'too little text';
    if (namesCandidate(gradeOf(Math.min(ofOutsider, most)))) return 'none of these authors';
    if (ofOutsider <= 0.5 && scores[nearest] < rung.floor) return 'resembles no candidate';
    return gradeOf(probabilities[nearest]);
  }
  const verdict = verdictOf();
  const isNamed = namesCandidate(verdict);
  return {
    scores,
    ranking,
    probabilities,
    ofOutsider,
    named: isNamed ? nearest : verdict === 'none of these authors' ? 'outsider' : null,
    probability: isNamed ? probabilities[nearest] : null,
    verdict,
    caps: caps.toSorted((a, b) => a.most - b.most),
  };
}
