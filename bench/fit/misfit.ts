import { percent } from '../../src/core/wording.ts';
import { proseOf } from '../../src/corpus/document.ts';
import { groupBy } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { dot } from '../../src/math/statistics.ts';
import { registerDepartures, usageDepartures } from '../../src/validation/verification/fit/departures.ts';
import { divisionOf } from '../../src/validation/verification/fit/kinds.ts';
import {
  areEnglish,
  misfitOf,
  type Limits,
  type Misfit,
  type MisfitModel,
  type Regression,
} from '../../src/validation/verification/fit/misfit.ts';
import { profileOf, type Profile } from '../../src/validation/verification/fit/profile.ts';
import { shareOf } from '../../src/validation/verification/measures.ts';
import { POPULATIONS, opening, population, some } from '../populations.ts';
import type { Suite } from '../suite.ts';
import { exceededBy } from './limits.ts';
import { minimise } from './minimise.ts';
import { registerFitter } from './register.ts';
import { saveWeights } from './save.ts';

type Role = 'known' | 'questioned';

/** The shares of fitting texts that the limits may flag, and of references of one kind, in corpora that the fit has not seen. */
const FALSE_ALARMS = {
  known: { doubtful: 0.06, unfit: 0.015 },
  questioned: { doubtful: 0.05, unfit: 0.015 },
  wary: 0.2,
  together: 0.1,
  apart: 0.02,
};
const GROUP_SIZES = [4, 7, 10, 10, 13, 16, 20, 20, 20, 20, 30, 30];
const LEAST_REFERENCE = 10;
const MOST_WRITERS = 60;
/** How many writers are set against each group: of its own population, and of each other one. */
const TRIED = { own: 20, other: 4 };
const PENALTY = 0.002;

interface Profiled {
  readonly name: string;
  readonly corpus: string;
  readonly language: string;
  /** Each writer's known texts, all and a few, and later texts at three lengths. */
  readonly writers: readonly Record<Role, Profile[]>[];
}

interface Example {
  readonly reference: Profiled;
  readonly authors: number;
  readonly source: Profiled;
  /** Shared by the texts of one writer against one group. */
  readonly trial: symbol;
  readonly role: Role;
  readonly usage: readonly number[];
  readonly register?: readonly number[];
}

function profiled(name: string): Profiled {
  const { corpus, writers } = population(name);
  const random = seeded(1);
  const profile = (texts: readonly string[]): Profile => profileOf(texts.map(proseOf));
  return {
    name,
    corpus,
    language: proseOf(writers[0].known[0]).language,
    writers: some(writers, MOST_WRITERS, random).map(({ known, later }) => ({
      known: [7, 3].map((count) => profile(some(known, count, random))),
      questioned: [2000, 120, 50].map((words) => profile([opening(some(later, 1, random)[0], words)])),
    })),
  };
}

/** The registers of an example come from a model that has seen neither of its corpora. */
function drawnFrom(
  all: readonly Profiled[],
  registersWithout: ReturnType<typeof registerFitter>,
): { examples: Example[]; groups: Map<Profiled, Profile[][]> } {
  const random = seeded(2);
  const groups = new Map(all.map((own): [Profiled, Profile[][]] => [own, []]));
  const examples = all.flatMap((reference) =>
    GROUP_SIZES.flatMap((size, number) => {
      const people = some(reference.writers, Infinity, random);
      const members = people.splice(0, Math.min(size, people.length - 4));
      const group = members.map(({ known }) => known[number % 4 === 3 ? 1 : 0]);
      if (group.length >= LEAST_REFERENCE) groups.get(reference)!.push(group);
      const usage = usageDepartures(group);
      const sources = all.filter(({ language }) => language === reference.language);
      return sources.flatMap((source) => {
        const register = registerDepartures(group, registersWithout(reference.corpus, source.corpus));
        const tried =
          source === reference ? people.slice(0, TRIED.own) : some(source.writers, TRIED.other, random);
        return tried.flatMap((writer) => {
          const trial = Symbol();
          return (['known', 'questioned'] as const).flatMap((role) =>
            writer[role].map((own) => ({
              reference,
              authors: group.length,
              source,
              trial,
              role,
              usage: usage(own),
              register: areEnglish(own, group) ? register(own) : undefined,
            })),
          );
        });
      });
    }),
  );
  return { examples, groups };
}

const isForeign = ({ reference, source }: Example): boolean => reference !== source;

/** A logistic regression in which both classes weigh the same, and so does every population within each. */
function weightsFrom(
  examples: readonly Example[],
  inputsOf: (example: Example) => readonly number[],
): number[] {
  const cells = [...groupBy(examples, isForeign).values()].flatMap((side) => {
    const lists = [...groupBy(side, ({ reference }) => reference).values()];
    return lists.map((own) => ({
      rows: own.map(inputsOf),
      sign: isForeign(own[0]) ? 1 : -1,
      share: 0.5 / lists.length / own.length,
    }));
  });
  const point = minimise(
    (weights, gradient) => {
      let loss = 0;
      for (const { rows, sign, share } of cells)
        for (const departures of rows) {
          const odds = Math.exp(-sign * dot(weights, departures));
          loss += share * Math.log1p(odds);
          const slope = (-sign * share) / (1 + 1 / odds);
          for (let at = 0; at < departures.length; at++) gradient[at] += slope * departures[at];
        }
      return loss;
    },
    new Float64Array(inputsOf(examples[0]).length),
    PENALTY,
  );
  return Array.from(point, (weight) => Number(weight.toFixed(4)));
}

interface Fitter {
  /** The model that is fitted without some corpora. Its limits come from every corpus, each left out in turn. */
  readonly without: (...corpora: string[]) => MisfitModel;
  /** With references that are large enough to verify with. */
  readonly examples: readonly Example[];
}

export function misfitFitter(): Fitter {
  const all = POPULATIONS.map(profiled);
  const registersWithout = registerFitter();
  const { examples, groups } = drawnFrom(all, registersWithout);
  const fitted = new Map<string, Regression['weights']>();
  const weightsWithout = (...corpora: string[]): Regression['weights'] => {
    const key = [...new Set(corpora)].sort().join();
    const isKept = ({ reference, source }: Example): boolean =>
      !corpora.includes(reference.corpus) && !corpora.includes(source.corpus);
    if (!fitted.has(key)) {
      const kept = examples.filter(isKept);
      fitted.set(key, {
        english: weightsFrom(
          kept.filter(({ register }) => register),
          ({ usage, register }) => [...usage, ...register!],
        ),
        other: weightsFrom(kept, ({ usage }) => usage),
      });
    }
    return fitted.get(key)!;
  };
  const regressionWithout = (...corpora: string[]): Regression => ({
    weights: weightsWithout(...corpora),
    registers: registersWithout(...corpora),
  });
  const usable = examples.filter(({ authors }) => authors >= LEAST_REFERENCE);
  const fitting = [
    ...groupBy(
      usable.filter((own) => !isForeign(own)),
      ({ reference }) => reference.corpus,
    ).values(),
  ];
  const misfitsOf = (tried: readonly Example[], role: Role): Misfit[] =>
    tried
      .filter((own) => own.role === role)
      .map(({ reference, usage, register }) =>
        misfitOf({ weights: weightsWithout(reference.corpus) }, usage, register),
      );
  const limitOf = (role: Role, share: number): number =>
    exceededBy(
      fitting.map((own) => misfitsOf(own, role).map(({ odds }) => odds)),
      share,
    );
  const sums = fitting.map((ofCorpus) =>
    [...groupBy(ofCorpus, ({ trial }) => trial).values()].flatMap((own) =>
      misfitsOf(own, 'known').flatMap((known) =>
        misfitsOf(own, 'questioned').map((text) => known.excess + text.excess),
      ),
    ),
  );
  const limitsOf = (role: Role): Limits => ({
    doubtful: limitOf(role, FALSE_ALARMS[role].doubtful),
    unfit: limitOf(role, FALSE_ALARMS[role].unfit),
  });
  const divisions = [...groupBy(all, ({ corpus }) => corpus)].map(([corpus, own]) =>
    own
      .flatMap((one) => groups.get(one)!)
      .map((group) => divisionOf(group, regressionWithout(corpus)).misfit),
  );
  const limits = {
    known: limitsOf('known'),
    questioned: limitsOf('questioned'),
    wary: limitOf('questioned', FALSE_ALARMS.wary),
    together: exceededBy(sums, FALSE_ALARMS.together),
    apart: exceededBy(divisions, FALSE_ALARMS.apart),
  };
  return { without: (...corpora) => ({ ...regressionWithout(...corpora), ...limits }), examples: usable };
}

export const fitMisfit: Suite = {
  name: 'fit-misfit',
  async *run() {
    const { without, examples } = misfitFitter();
    await saveWeights('src/validation/verification/fit/weights.json', { ...without(), registers: undefined });
    for (const [{ name, corpus }, own] of groupBy(examples, ({ reference }) => reference)) {
      const model = without(corpus);
      const flagged = (role: Role, foreign: boolean): string => {
        const misfits = own
          .filter((example) => example.role === role && isForeign(example) === foreign)
          .map(({ usage, register }) => misfitOf(model, usage, register).odds);
        return misfits.length ? percent(shareOf(misfits, (misfit) => misfit > model[role].doubtful)) : 'none';
      };
      yield {
        what: `${name} as the reference, left out: known and questioned texts flagged`,
        measured: `its own ${flagged('known', false)}, ${flagged('questioned', false)}; of other kinds ${flagged('known', true)}, ${flagged('questioned', true)}`,
      };
    }
  },
};
