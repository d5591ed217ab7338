import { serial } from '../../src/core/compute.ts';
import { memoised } from '../../src/core/memoised.ts';
import { proseOf } from '../../src/corpus/document.ts';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { argMax, mean } from '../../src/math/statistics.ts';
import { mask } from '../../src/methods/verification/masking.ts';
import { scoringOptions } from '../../src/methods/verification/options.ts';
import { prepareAll } from '../../src/methods/verification/preparation.ts';
import type { Comparison, Verifier } from '../../src/methods/verification/verifier.ts';
import { VERIFIERS } from '../../src/methods/verification/verifiers.ts';
import { stretch, writerOf } from '../../src/representation/writers.ts';
import { cohortOf } from '../../src/validation/verification/cohort.ts';
import { cllrMin } from '../../src/validation/verification/measures.ts';
import { population, some } from '../populations.ts';
import type { Suite } from '../suite.ts';
import { saveWeights } from './save.ts';

type Settings = NonNullable<Verifier['tuned']>;

const CORPORA = ['chat', 'qa', 'sms', 'mail', 'pan18'];
const AUTHORS = 16;
const SIZES = { text: 200, sample: 1200 };
/** A smaller fall in the mean Cllr is within the noise of so few trials, and a refit should not move every answer for it. */
const LEAST_GAIN = 0.01;

/** Each author's later texts against every author's sample. */
async function comparisonOf(name: string): Promise<Comparison> {
  const people = some(population(name).writers, AUTHORS, seeded(1));
  const writers = people.map(({ known }, at) => writerOf(String(at), known.map(proseOf), 1));
  const cohort = await cohortOf(writers, SIZES, scoringOptions.parse({}), serial);
  const tests = cohort.writers.flatMap((own, writer) =>
    people[Number(own.name)].later.slice(0, 3).map((text) => ({ writer, text: proseOf(text) })),
  );
  const openings = tests.map(({ text }) => stretch([text], 0, SIZES.text));
  const { samples } = cohort;
  return {
    texts: (await prepareAll(openings, cohort.rule, serial)).map((text) => mask(text, cohort.kept)),
    samples,
    references: samples.length,
    trials: tests.flatMap(({ writer }, text) =>
      range(samples.length).map((sample) => ({ text, sample, writer })),
    ),
    seed: 1,
  };
}

function costOf(verifier: Verifier, settings: Settings, comparison: Comparison): number {
  const scores = [...verifier.score(comparison, settings)];
  const isSame = comparison.trials.map(({ sample, writer }) => sample === writer);
  return cllrMin({
    same: scores.filter((_, at) => isSame[at]),
    different: scores.filter((_, at) => !isSame[at]),
  });
}

/** The settings themselves, and then with each constant in turn halved and doubled. */
function neighboursOf(settings: Settings): Settings[] {
  const changed = Object.entries(settings).flatMap(([key, value]) =>
    [value / 2, 2 * value].map((other) => ({ ...settings, [key]: other })),
  );
  return [settings, ...changed];
}

/** A local search, from the settings that are shipped until no neighbour gains enough. */
function search(start: Settings, cost: (settings: Settings) => number): Settings {
  const tried = neighboursOf(start);
  const gains = tried.map((own) => cost(start) - cost(own));
  return Math.max(...gains) < LEAST_GAIN ? start : search(tried[argMax(gains)], cost);
}

export const fitVerifiers: Suite = {
  name: 'fit-verifiers',
  async *run() {
    const comparisons: Comparison[] = [];
    for (const name of CORPORA) comparisons.push(await comparisonOf(name));
    const fitted = new Map<string, Settings>();
    for (const verifier of VERIFIERS) {
      const { id, tuned } = verifier;
      if (!tuned) continue;
      const costsOf = memoised((json: string) =>
        comparisons.map((own) => costOf(verifier, JSON.parse(json) as Settings, own)),
      );
      const bestWithout = (corpus?: number): Settings =>
        search(tuned, (own) => mean(costsOf(JSON.stringify(own)).filter((_, at) => at !== corpus)));
      fitted.set(id, bestWithout());
      const costs = CORPORA.map(
        (name, at) => `${name} ${costsOf(JSON.stringify(bestWithout(at)))[at].toFixed(3)}`,
      );
      yield {
        what: `${id}: ${JSON.stringify(fitted.get(id))}`,
        measured: `Cllr min, each corpus left out: ${costs.join(', ')}`,
      };
    }
    await saveWeights('src/methods/verification/tuning.json', fitted);
  },
};
