import { OUTSIDER } from '../corpus/document.ts';
import { groupBy, range } from '../math/lists.ts';
import { mean } from '../math/statistics.ts';

export interface Tally {
  readonly truePositives: number;
  readonly falsePositives: number;
  readonly falseNegatives: number;
}

export interface Scored {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  readonly fBeta: number;
}

export interface Outcome {
  readonly truth: string;
  readonly predicted: string;
}

/** A ratio with nothing to divide by counts as 0. */
export function scoresOf(
  { truePositives: hits, falsePositives, falseNegatives }: Tally,
  beta: number,
): Scored {
  const f = (weight: number): number =>
    hits && ((1 + weight) * hits) / ((1 + weight) * hits + weight * falseNegatives + falsePositives);
  return {
    precision: hits && hits / (hits + falsePositives),
    recall: hits && hits / (hits + falseNegatives),
    f1: f(1),
    fBeta: f(beta ** 2),
  };
}

/** For each label that is some text's truth or prediction, in order of first appearance. */
export function talliesOf(outcomes: readonly Outcome[]): Map<string, Tally> {
  const byTruth = groupBy(outcomes, ({ truth }) => truth);
  const byPrediction = groupBy(outcomes, ({ predicted }) => predicted);
  return new Map(
    [...new Set([...byTruth.keys(), ...byPrediction.keys()])].map((label) => {
      const own = byTruth.get(label) ?? [];
      const truePositives = own.filter(({ predicted }) => predicted === label).length;
      const falsePositives = (byPrediction.get(label)?.length ?? 0) - truePositives;
      return [label, { truePositives, falsePositives, falseNegatives: own.length - truePositives }];
    }),
  );
}

/** The mean of each label's scores. */
export function macroScores(tallies: readonly Tally[], beta: number): Scored {
  const all = tallies.map((tally) => scoresOf(tally, beta));
  const average = (key: keyof Scored): number => mean(all.map((scores) => scores[key]));
  return {
    precision: average('precision'),
    recall: average('recall'),
    f1: average('f1'),
    fBeta: average('fBeta'),
  };
}

/** The scores of all labels' tallies together. */
export function microScores(tallies: readonly Tally[], beta: number): Scored {
  const total = (key: keyof Tally): number => tallies.reduce((count, tally) => count + tally[key], 0);
  return scoresOf(
    {
      truePositives: total('truePositives'),
      falsePositives: total('falsePositives'),
      falseNegatives: total('falseNegatives'),
    },
    beta,
  );
}

export interface Claim {
  readonly probability: number;
  readonly isRight: boolean;
}

const BINS = 10;

/** Claims in ten bins of equal width, without the empty ones. */
export function reliability(claims: readonly Claim[]): { claimed: number; right: number; count: number }[] {
  const bins = groupBy(claims, ({ probability }) => Math.min(BINS - 1, Math.floor(probability * BINS)));
  return range(BINS).flatMap((bin) => {
    const own = bins.get(bin);
    if (!own) return [];
    const [claimed, right] = [
      own.map(({ probability }) => probability),
      own.map(({ isRight }) => Number(isRight)),
    ].map(mean);
    return [{ claimed, right, count: own.length }];
  });
}

/** Expected calibration error: the mean gap between claimed and observed, over {@link reliability}'s bins. */
export function calibrationError(claims: readonly Claim[]): number {
  return (
    reliability(claims).reduce((total, bin) => total + bin.count * Math.abs(bin.claimed - bin.right), 0) /
    claims.length
  );
}

export function rightCount(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ truth, predicted }) => truth === predicted).length;
}

/** “None of these” is no author, so averages over authors leave it out, as PAN's do. */
export function ofAuthors(tallies: ReadonlyMap<string, Tally>): Tally[] {
  return [...tallies].filter(([label]) => label !== OUTSIDER).map(([, tally]) => tally);
}

export function macroF1(outcomes: readonly Outcome[]): number {
  return macroScores(ofAuthors(talliesOf(outcomes)), 1).f1;
}

/** What guessing among the candidates at random is expected to tally. */
export function chanceTallies(outcomes: readonly Outcome[], authors: readonly string[]): Map<string, Tally> {
  const byTruth = groupBy(outcomes, ({ truth }) => truth);
  return new Map(
    [...new Set([...authors, ...byTruth.keys()])].map((label) => {
      const [own, rate] = [byTruth.get(label)?.length ?? 0, authors.includes(label) ? 1 / authors.length : 0];
      return [
        label,
        {
          truePositives: own * rate,
          falsePositives: (outcomes.length - own) * rate,
          falseNegatives: own * (1 - rate),
        },
      ];
    }),
  );
}
