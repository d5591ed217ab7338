import { serial } from '../../src/core/compute.ts';
import { percent } from '../../src/core/wording.ts';
import { groupBy } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { argMax, mean } from '../../src/math/statistics.ts';
import { isWeighed } from '../../src/validation/verification/answers.ts';
import { calibrate, logRatio } from '../../src/validation/verification/calibration.ts';
import { cllr, shareOf, type Sides } from '../../src/validation/verification/measures.ts';
import { bounded, type Validation } from '../../src/validation/verification/validation.ts';
import { drawCase, population } from '../populations.ts';
import type { Suite } from '../suite.ts';
import { REFERENCED, answersIn, isTrue } from '../verification-cases.ts';
import { saveWeights } from './save.ts';

const MOST_SUSPECTS = 10;
/** A draw's outsiders, and the reference authors that the suspects must leave it. */
const OTHERS = 5 + 12;
/** A smaller one costs about the same, and gives more outsiders a ratio over 10. */
const PENALTIES = [0.02, 0.1, 0.5];

/** A later text against a suspect, with its ratio under each penalty before any bound. */
interface Trial {
  readonly corpus: string;
  readonly isTrue: boolean;
  readonly logs: readonly number[];
  readonly bounds: Validation['bounds'];
}

async function trialsOf(name: string): Promise<Trial[]> {
  const own = population(name);
  const trials: Trial[] = [];
  const drawn = drawCase(own, Math.min(MOST_SUSPECTS, own.writers.length - OTHERS), seeded(7));
  const answers = (await answersIn(drawn, serial)).filter(isWeighed);
  for (const [{ validation }, answered] of groupBy(answers, ({ cohort }) => cohort)) {
    const calibrations = PENALTIES.map((penalty) => calibrate(validation.trials, penalty));
    for (const answer of answered) {
      const logs = calibrations.map((calibration) => logRatio(calibration, answer.scores));
      trials.push({ corpus: own.corpus, isTrue: isTrue(answer), logs, bounds: validation.bounds });
    }
  }
  return trials;
}

function sidesUnder(penalty: number, trials: readonly Trial[]): Sides {
  const [same, different] = [true, false].map((side) =>
    trials
      .filter((trial) => trial.isTrue === side)
      .map(({ logs, bounds }) => bounded(logs[PENALTIES.indexOf(penalty)], bounds)),
  );
  return { same, different };
}

/** The penalty with the least mean Cllr over the corpora. */
function bestFor(corpora: readonly (readonly Trial[])[]): number {
  return PENALTIES[argMax(PENALTIES.map((one) => -mean(corpora.map((own) => cllr(sidesUnder(one, own))))))];
}

export const fitPenalty: Suite = {
  name: 'fit-penalty',
  async *run() {
    const trials: Trial[] = [];
    for (const name of REFERENCED) trials.push(...(await trialsOf(name)));
    const corpora = [...groupBy(trials, ({ corpus }) => corpus).values()];
    await saveWeights('src/validation/verification/penalty.json', { penalty: bestFor(corpora) });
    for (const own of corpora) {
      const penalty = bestFor(corpora.filter((other) => other !== own));
      const sides = sidesUnder(penalty, own);
      const [same, different] = [sides.same, sides.different].map((logs) =>
        percent(shareOf(logs, (log) => log > 1)),
      );
      yield {
        what: `${own[0].corpus} left out: penalty ${penalty}`,
        measured: `Cllr ${cllr(sides).toFixed(3)}, over 10 for ${same} of true and ${different} of others`,
      };
    }
  },
};
