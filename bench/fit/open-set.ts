import { memoised } from '../../src/core/memoised.ts';
import { percent } from '../../src/core/wording.ts';
import { groupBy } from '../../src/math/lists.ts';
import { calibrationError } from '../../src/validation/metrics.ts';
import { dot, mean, quantile, softmax } from '../../src/math/statistics.ts';
import { driftScale } from '../../src/validation/open-set/drift.ts';
import type { OpenSetModel } from '../../src/validation/open-set/model.ts';
import { hasManyPeers, isTooShort, judge, standingOf, type Judgement } from '../../src/validation/verdict.ts';
import { shelves } from '../passages.ts';
import type { Figure, Suite } from '../suite.ts';
import { fittingCases, type Situation, type Source } from './cases.ts';
import { fitNetwork, type Example } from './network.ts';
import { observe, type Observation, type Observed } from './observations.ts';
import { registerFitter } from './register.ts';
import { saveWeights } from './save.ts';
import { termWeightsFrom } from './term-weights.ts';

/** The prior: a candidate wrote the text as likely as not. */
const PRIOR: Readonly<Record<Source, number>> = {
  candidate: 0.5,
  outsider: 0.45,
  foreign: 0.025,
  machine: 0.025,
};
/** The situations of which few cases are drawn count for more. */
const WEIGHTS: Readonly<Record<Situation, number>> = {
  usual: 1,
  varied: 1,
  referenced: 4,
  confounded: 3,
  large: 6,
  subject: 3,
  planted: 1.5,
};
/** The shares of outsiders who may be named, and of true authors who may be ruled out, in corpora that the fit has not seen. */
const FALSE_ALARMS = { fewPeers: 0.03, manyPeers: 0.034, ruledOut: 0.01 };
const DRIFT = { outputs: 2, hidden: 4, penalty: 1e-4 };
const OUTSIDER = { outputs: 3, hidden: 24, penalty: 2e-3, steps: 160 };

type Trial = Observation &
  Omit<Observed, 'observations'> & { readonly examples: Readonly<Record<keyof Networks, Example>> };
type Networks = Omit<OpenSetModel, 'thresholds'>;

function trialsOf({ observations, ...drawn }: Observed): Trial[] {
  return [...groupBy(observations, ({ source }) => source)].flatMap(([source, own]) =>
    own.map((one) => {
      const [trial, weight] = [{ ...drawn, ...one }, (WEIGHTS[drawn.situation] * PRIOR[source]) / own.length];
      return {
        ...trial,
        examples: { drift: driftExample(trial, weight), outsider: outsiderExample(trial, weight) },
      };
    }),
  );
}

/** The loss is that of the claim that the nearest candidate is the author. */
function driftExample(
  { grounds, words, calibration, truth }: Omit<Trial, 'examples'>,
  weight: number,
): Example {
  const { drift, probabilities, ranking } = standingOf(grounds.scores, words, calibration, grounds.amounts);
  const logs = probabilities.map((own) => Math.log(Math.max(own, 1e-12)));
  const [nearest] = ranking;
  return {
    inputs: drift!,
    weight,
    loss(outputs) {
      const { inverseTemperature, lapse } = driftScale(outputs);
      const shares = softmax(logs, inverseTemperature);
      const claim = shares[nearest] + lapse * (1 / shares.length - shares[nearest]);
      const slope = truth === nearest ? -1 / claim : 1 / (1 - claim);
      outputs[0] =
        slope *
        (1 - lapse) *
        shares[nearest] *
        inverseTemperature *
        (1 - inverseTemperature) *
        (logs[nearest] - dot(shares, logs));
      outputs[1] = slope * lapse * (1 - lapse) * (1 / shares.length - shares[nearest]);
      return -Math.log(truth === nearest ? claim : 1 - claim);
    },
  };
}

function outsiderExample(
  { grounds, words, calibration, truth }: Omit<Trial, 'examples'>,
  weight: number,
): Example {
  const { drift, ranking } = standingOf(grounds.scores, words, calibration, grounds.amounts);
  const wanted = truth < 0 ? 2 : Number(truth !== ranking[0]);
  return {
    inputs: { ...drift, ...grounds.outsider },
    weight,
    loss(outputs) {
      const shares = softmax(outputs);
      outputs.set(shares);
      outputs[wanted] -= 1;
      return -Math.log(shares[wanted] + 1e-300);
    },
  };
}

const isAnswerable = ({ grounds, calibration, words }: Trial): boolean =>
  !isTooShort(calibration, words) && !grounds.caps?.some(({ most }) => most === 0);

function fitted(trials: readonly Trial[]): Networks {
  const usable = trials.filter(isAnswerable);
  return {
    drift: fitNetwork(
      usable.filter(({ truth }) => truth >= 0).map(({ examples }) => examples.drift),
      DRIFT,
    ),
    outsider: fitNetwork(
      usable.map(({ examples }) => examples.outsider),
      OUTSIDER,
    ),
  };
}

const judged = ({ grounds, words, calibration }: Trial, model: OpenSetModel): Judgement =>
  judge(grounds.scores, words, calibration, grounds, model);

function thresholdsOf(
  trials: readonly Trial[],
  heldOut: (trial: Trial) => Networks,
): OpenSetModel['thresholds'] {
  const thresholds = { fewPeers: 1, manyPeers: 1, outsider: 1 };
  const exceeded = (
    isWanted: (trial: Trial) => boolean,
    share: number,
    of: (answer: Judgement) => number,
  ): number => {
    const values = trials
      .filter((trial) => ['usual', 'referenced'].includes(trial.situation) && isWanted(trial))
      .map((trial) => (isAnswerable(trial) ? of(judged(trial, { ...heldOut(trial), thresholds })) : 0));
    return Math.ceil(100 * quantile(values, 1 - share)) / 100;
  };
  const [fewPeers, manyPeers] = [false, true].map((areMany) =>
    exceeded(
      ({ source, grounds }) => source === 'outsider' && hasManyPeers(grounds.outsider!) === areMany,
      FALSE_ALARMS[areMany ? 'manyPeers' : 'fewPeers'],
      ({ probabilities, ranking }) => probabilities[ranking[0]],
    ),
  );
  const outsider = exceeded(
    ({ truth }) => truth >= 0,
    FALSE_ALARMS.ruledOut,
    ({ ofOutsider }) => ofOutsider,
  );
  return { fewPeers, manyPeers, outsider };
}

type Answered = Trial & Judgement;

function namingOf(all: readonly Answered[]): string {
  const share = (isWanted: (own: Answered) => boolean, test: (own: Answered) => boolean): string =>
    percent(mean(all.filter(isWanted).map((own) => Number(test(own)))));
  const isNamed = ({ probability }: Answered): boolean => probability !== null;
  return [
    `outsiders named ${share(({ source }) => source === 'outsider', isNamed)}`,
    `true authors named ${share(
      ({ truth }) => truth >= 0,
      ({ named, truth }) => named === truth,
    )}`,
    `sure answers wrong ${share(
      ({ probability, source }) => Number(probability) >= 0.95 && ['candidate', 'outsider'].includes(source),
      ({ named, truth }) => named !== truth,
    )}`,
    `outsiders ruled out ${share(
      ({ source }) => source === 'outsider',
      ({ named }) => named === 'outsider',
    )}`,
  ].join('; ');
}

function closedSetOf(trials: readonly Trial[], modelFor: (trial: Trial) => OpenSetModel): string {
  const [before, after] = [false, true].map((hasDrift) => {
    const claims = trials.map((trial) => {
      const grounds = { scores: trial.grounds.scores, amounts: hasDrift ? trial.grounds.amounts : undefined };
      const { probabilities, ranking } = judged({ ...trial, grounds }, modelFor(trial));
      return { probability: probabilities[ranking[0]], isRight: ranking[0] === trial.truth };
    });
    const sure = claims.filter(({ probability }) => probability >= 0.95);
    return `${calibrationError(claims).toFixed(3)}, sure answers right ${percent(mean(sure.map(({ isRight }) => Number(isRight))))}`;
  });
  return `calibration error ${after} (without the correction ${before})`;
}

/** Saves the model that is fitted on all the cases, and scores each corpus by one that is fitted without it. */
export async function* fitOn(cases: readonly Observed[]): AsyncGenerator<Figure> {
  const trials = cases.flatMap(trialsOf);
  const without = new Map(
    [...new Set(cases.map(({ corpora }) => corpora[0]))].map((corpus) => [
      corpus,
      fitted(trials.filter(({ corpora }) => !corpora.includes(corpus))),
    ]),
  );
  const heldOut = ({ corpora }: Trial): Networks => without.get(corpora[0])!;
  const thresholds = thresholdsOf(trials, heldOut);
  await saveWeights('src/validation/open-set/weights.json', { thresholds, ...fitted(trials) });
  const modelFor = (trial: Trial): OpenSetModel => ({ ...heldOut(trial), thresholds });
  const answers = trials.map((trial): Answered => ({ ...trial, ...judged(trial, modelFor(trial)) }));
  for (const [situation, all] of groupBy(answers, ({ situation: own }) => own)) {
    for (const [name, own] of [...groupBy(all, ({ corpora }) => corpora[0]), ['all', all] as const])
      yield { what: `${situation}, ${name}`, measured: namingOf(own) };
  }
  const inside = trials.filter((trial) => trial.truth >= 0 && isAnswerable(trial));
  const kinds: Record<string, (trial: Trial) => boolean> = {
    all: () => true,
    'one known text each': ({ grounds }) => grounds.amounts!.every(({ texts }) => texts === 1),
    'many candidates': ({ situation }) => situation === 'large',
    'another fandom or book': ({ corpora }) => ['pan18', 'novels'].includes(corpora[0]),
  };
  for (const [name, isWanted] of Object.entries(kinds))
    yield { what: `closed set, ${name}`, measured: closedSetOf(inside.filter(isWanted), modelFor) };
}

export const fitOpenSet: Suite = {
  name: 'fit-open-set',
  async *run() {
    const registersWithout = registerFitter();
    const termsWithout = memoised(await termWeightsFrom(shelves()));
    const cases = [];
    for (const drawn of fittingCases()) {
      // The novels stand on one shelf with the Federalist.
      const terms = termsWithout(drawn.corpora[0] === 'novels' ? 'books' : drawn.corpora[0]);
      cases.push(await observe(drawn, registersWithout(...drawn.corpora), terms));
    }
    yield* fitOn(cases);
  },
};
