import { dot, softmax, sum } from '../math/statistics.ts';

/** How scores become probabilities. */
export interface Scale {
  /** The softmax is taken of this times the scores. */
  readonly inverseTemperature: number;
  /** The share of texts whose scores say nothing, however clear they look. */
  readonly lapse: number;
}

/** Held-out scores, with the class that should have won. Those of one group come from one text. */
interface Tried {
  readonly scores: Float64Array;
  readonly truth: number;
  readonly group: number;
}

/** A trial's finite scores and that of its best rival, each less the true class's. */
interface Gaps {
  readonly all: Float64Array;
  readonly rival: number;
}

const STEPS = 40;
const LAPSE_STEPS = 20;
const MOST_LAPSE = 0.5;

/** The scores of the classes that had something to learn from. */
export function finiteOf(scores: Float64Array): Float64Array {
  return scores.includes(-Infinity) ? scores.filter(Number.isFinite) : scores;
}

/** (1 - lapse) softmax(inverse temperature x score) + lapse / classes. A class that scores minus infinity gets nothing. */
export function probabilitiesOf(scores: Float64Array, { inverseTemperature, lapse }: Scale): Float64Array {
  const shares = softmax(scores, inverseTemperature);
  if (lapse === 0) return shares;
  const classes = finiteOf(scores).length;
  for (let own = 0; own < scores.length; own++)
    if (scores[own] > -Infinity) shares[own] += lapse * (1 / classes - shares[own]);
  return shares;
}

/** Under the softmax: the log of the true class's share, and the mean and variance of the gaps. */
interface Moments {
  readonly logShare: number;
  readonly expected: number;
  readonly variance: number;
}

function momentsOf({ all, rival }: Gaps, inverseTemperature: number): Moments {
  const top = Math.max(rival, 0);
  let total = 0;
  let first = 0;
  let second = 0;
  for (let own = 0; own < all.length; own++) {
    const share = Math.exp(inverseTemperature * (all[own] - top));
    total += share;
    first += share * all[own];
    second += share * all[own] ** 2;
  }
  const expected = first / total;
  return {
    logShare: -inverseTemperature * top - Math.log(total),
    expected,
    variance: second / total - expected ** 2,
  };
}

/** The likeliest lapse, by bisection, given each trial's share beside a guess's. */
function lapseFor(odds: readonly number[], weights: readonly number[]): number {
  const rises = (lapse: number): boolean =>
    odds.reduce((total, own, trial) => total + (weights[trial] * (1 - own)) / (own + lapse * (1 - own)), 0) >
    0;
  if (!rises(0)) return 0;
  let [low, high] = [0, MOST_LAPSE];
  for (let step = 0; step < LAPSE_STEPS; step++) {
    const middle = (low + high) / 2;
    if (rises(middle)) low = middle;
    else high = middle;
  }
  return high;
}

interface Fitted extends Scale {
  readonly loss: number;
}

/**
 * Newton's steps on the log loss, in which each trial counts as far as it is no lapse. A share `doubt` of each trial's
 * target goes to its best rival.
 */
function refined(
  gaps: readonly Gaps[],
  weights: readonly number[],
  doubt: number,
  from: number,
  mayLapse: boolean,
): Fitted {
  for (let step = 0, inverseTemperature = from; ; step++) {
    const moments = gaps.map((own) => momentsOf(own, inverseTemperature));
    const odds = moments.map(({ logShare }, trial) => Math.exp(logShare) * gaps[trial].all.length);
    const lapse = mayLapse ? lapseFor(odds, weights) : 0;
    let [loss, slope, curvature] = [0, 0, 0];
    moments.forEach(({ logShare, expected, variance }, trial) => {
      const { all, rival } = gaps[trial];
      const mixed = (1 - lapse) * odds[trial] + lapse;
      const counts = doubt + (1 - doubt) * (lapse === 0 ? 1 : 1 - lapse / mixed);
      const ofTruth = lapse === 0 ? logShare : Math.log(mixed / all.length);
      loss -= weights[trial] * ((1 - doubt) * ofTruth + doubt * (logShare + inverseTemperature * rival));
      slope += weights[trial] * (counts * expected - doubt * rival);
      curvature += weights[trial] * counts * variance;
    });
    const change = curvature > 0 ? Math.max(-slope / curvature, -inverseTemperature / 2) : 0;
    if (step === STEPS || Math.abs(change) <= (mayLapse ? 1e-2 : 1e-4) * inverseTemperature)
      return { inverseTemperature: inverseTemperature + change, lapse, loss };
    inverseTemperature += change;
  }
}

/**
 * The scale of least log loss. The best rival gets a target of 1 / (n + 2), by Laplace's rule, so that n texts that
 * all came out right never justify more certainty than n can. The weights add up to 1.
 */
export function fitScale(trials: readonly Tried[], weights: readonly number[]): Scale {
  const texts = new Set(trials.map(({ group }) => group)).size;
  const doubt = 1 / (texts + 2);
  const gaps = trials.map(({ scores, truth }): Gaps => {
    let rival = -Infinity;
    for (let own = 0; own < scores.length; own++) if (own !== truth) rival = Math.max(rival, scores[own]);
    const finite = finiteOf(scores).slice();
    for (let own = 0; own < finite.length; own++) finite[own] -= scores[truth];
    return { all: finite, rival: rival - scores[truth] };
  });
  const atChance = gaps.map((own) => momentsOf(own, 0));
  const slope = sum(atChance.map(({ expected }, at) => weights[at] * (expected - doubt * gaps[at].rival)));
  const curvature = dot(
    weights,
    atChance.map(({ variance }) => variance),
  );
  // Rao's score test: within one standard error of chance, the scores are worth nothing.
  if (slope >= 0 || texts * slope ** 2 <= curvature) return { inverseTemperature: 0, lapse: 0 };
  const plain = refined(gaps, weights, doubt, -slope / curvature, false);
  const lapsing = refined(gaps, weights, doubt, plain.inverseTemperature, true);
  // Akaike's criterion: one more parameter must gain 1 in log likelihood.
  const { inverseTemperature, lapse } = texts * (plain.loss - lapsing.loss) > 1 ? lapsing : plain;
  return { inverseTemperature, lapse };
}
