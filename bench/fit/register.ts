import { percent } from '../../src/core/wording.ts';
import { compareStrings, groupBy } from '../../src/math/lists.ts';
import { mean } from '../../src/math/statistics.ts';
import {
  areAlike,
  isMachineLike,
  machineExcess,
  registerDistance,
  registerFrom,
  type Discriminants,
  type Projection,
  type Register,
  type RegisterModel,
} from '../../src/validation/register/register.ts';
import { isLanguageFree, type TermRates } from '../../src/validation/register/terms.ts';
import type { Figure, Suite } from '../suite.ts';
import { exceededBy } from './limits.ts';
import { discriminants, logisticDirection } from './projections.ts';
import { kinds, machineTexts, ratesAtLengths, type Kind } from './registers.ts';
import { saveWeights } from './save.ts';

const TERMS = { register: 1200, machine: 3000 };
/** At this, held-out texts of 50, 120 and more words are equally far from their authors. */
const NOISE_WORDS = 600;
/** The shares that the limits may flag wrongly, in corpora that the fit has not seen. */
const FALSE_ALARMS = { authors: 0.03, text: 0.005, machine: 0.01 };
/** Machine texts, and people's on the same subjects, count this many times. */
const MATCHED_WEIGHT = 3;
const COMPARED_WRITERS = 40;

interface Generated {
  readonly source: string;
  readonly genre: string;
  /** Each whole, and cut short. */
  readonly texts: readonly (readonly TermRates[])[];
}

interface Data {
  readonly kinds: readonly Kind[];
  readonly generated: readonly Generated[];
}

/** The terms that most writers use, with every register weighing the same. */
function widespread(english: readonly Kind[]): string[] {
  const shares = new Map<string, number>();
  for (const { writers } of english)
    for (const { known } of writers)
      for (const term of known.terms) shares.set(term, (shares.get(term) ?? 0) + 1 / writers.length);
  return [...shares].sort(([a, ofA], [b, ofB]) => ofB - ofA || compareStrings(a, b)).map(([term]) => term);
}

const notShortest = (texts: readonly TermRates[]): TermRates[] => texts.filter((_, at) => at % 3 < 2);

function machineProjection({ kinds: human, generated }: Data, terms: readonly string[]): Projection {
  const ofPeople = human.flatMap(({ name, writers }) => {
    const weight = generated.some(({ genre }) => genre === name) ? MATCHED_WEIGHT : 1;
    return writers.flatMap(({ texts }) =>
      notShortest(texts).map((text) => ({ text, isPositive: false, weight })),
    );
  });
  const ofMachines = generated.flatMap(({ texts }) =>
    texts.flatMap(notShortest).map((text) => ({ text, isPositive: true, weight: MATCHED_WEIGHT })),
  );
  return logisticDirection([...ofPeople, ...ofMachines], terms);
}

/** The projections, fitted without some corpora. The limits are still to be set. */
function fitted({ kinds: all, generated }: Data, without: readonly string[]): RegisterModel {
  const english = all.filter(({ isEnglish, corpus }) => isEnglish && !without.includes(corpus));
  const kept = generated.filter(({ genre }) => !without.includes(genre));
  const terms = widespread(english);
  const groups = english.map(({ writers }) => writers.map(({ known }) => known));
  const spaceOf = (own: readonly string[]): Discriminants => ({
    noiseWords: NOISE_WORDS,
    limits: { authors: Infinity, text: Infinity },
    projection: discriminants(groups, own),
  });
  const commonest = terms.slice(0, TERMS.register);
  const projection = machineProjection({ kinds: english, generated: kept }, terms.slice(0, TERMS.machine));
  return {
    english: spaceOf(commonest),
    other: spaceOf(commonest.filter(isLanguageFree)),
    machine: { limit: Infinity, projection },
  };
}

interface Placed {
  readonly known: Register;
  readonly texts: readonly Register[];
}

function placed({ writers }: Kind, model: RegisterModel, isEnglish: boolean): Placed[] {
  return writers.slice(0, COMPARED_WRITERS).map(({ known, texts }) => ({
    known: registerFrom(known, isEnglish, model),
    texts: texts.map((text) => registerFrom(text, isEnglish, model)),
  }));
}

const pairsOf = (a: readonly Placed[], b: readonly Placed[]): Register[][] =>
  a.flatMap((one) => b.filter((other) => other !== one).map((other) => [one.known, other.known]));
const ownTexts = (writers: readonly Placed[]): Register[][] =>
  writers.flatMap(({ known, texts }) => texts.map((text) => [text, known]));

/** Gives the model that is fitted without some corpora. Its limits come from every corpus, each left out in turn. */
export function registerFitter(data: Data = registerData()): (...without: string[]) => RegisterModel {
  const models = new Map<string, RegisterModel>();
  const modelWithout = (...without: string[]): RegisterModel => {
    const key = [...new Set(without)].sort().join();
    return models.get(key) ?? models.set(key, fitted(data, without)).get(key)!;
  };
  const measured = (
    isEnglish: boolean,
    pairs: (writers: Placed[]) => Register[][],
    measure: (a: Register, b: Register, model: RegisterModel) => number,
  ): number[][] =>
    data.kinds
      .filter((kind) => kind.hasAuthors && (kind.isEnglish || !isEnglish))
      .map((kind) => {
        const model = modelWithout(kind.corpus);
        return pairs(placed(kind, model, isEnglish)).map(([a, b]) => measure(a, b, model));
      });
  const distance = (a: Register, b: Register, model: RegisterModel): number =>
    registerDistance(a, b, model).distance;
  const [english, other] = [true, false].map((isEnglish): Discriminants['limits'] => ({
    authors: exceededBy(
      measured(isEnglish, (writers) => pairsOf(writers, writers), distance),
      FALSE_ALARMS.authors,
    ),
    text: exceededBy(measured(isEnglish, ownTexts, distance), FALSE_ALARMS.text),
  }));
  const limit = exceededBy(measured(true, ownTexts, machineExcess), FALSE_ALARMS.machine);
  return (...without) => {
    const model = modelWithout(...without);
    return {
      english: { ...model.english, limits: english },
      other: { ...model.other, limits: other },
      machine: { ...model.machine, limit },
    };
  };
}

function registerData(): Data {
  const texts = machineTexts().filter(({ source }) => source !== 'human');
  const generated = [...groupBy(texts, ({ source, genre }) => `${source} ${genre}`).values()].map((own) => ({
    ...own[0],
    texts: own.map(({ text }) => ratesAtLengths(text)),
  }));
  return { kinds: kinds(), generated };
}

function* heldOutFigures(data: Data, fit: ReturnType<typeof registerFitter>): Generator<Figure> {
  const share = (pairs: Register[][], test: (a: Register, b: Register) => boolean): number =>
    mean(pairs.map(([a, b]) => Number(test(a, b))));
  const authored = data.kinds.filter(({ hasAuthors }) => hasAuthors);
  for (const kind of authored) {
    const model = fit(kind.corpus);
    const writers = placed(kind, model, kind.isEnglish);
    const measured = [
      `pairs of authors ${percent(share(pairsOf(writers, writers), (a, b) => !areAlike(a, b, 'authors', model)))}`,
      `own texts ${percent(share(ownTexts(writers), (a, b) => !areAlike(a, b, 'text', model)))}`,
      `as machine-like ${percent(share(ownTexts(writers), (a, b) => isMachineLike(a, b, model)))}`,
    ];
    yield { what: `${kind.name}, flagged wrongly`, measured: measured.join('; ') };
  }
  const english = authored.filter(({ isEnglish }) => isEnglish);
  for (const isEnglish of [true, false]) {
    const found = english.flatMap((first, at) =>
      english.slice(0, at).map((second) => {
        const model = fit(first.corpus, second.corpus);
        const [a, b] = [first, second].map((kind) => placed(kind, model, isEnglish));
        const texts = a.flatMap(({ texts: own }, writer) =>
          own.map((text) => [text, b[writer % b.length].known]),
        );
        return [
          share(pairsOf(a, b), (one, other) => !areAlike(one, other, 'authors', model)),
          share(texts, (one, other) => !areAlike(one, other, 'text', model)),
        ];
      }),
    );
    yield {
      what: `Two registers told apart, ${isEnglish ? 'in English' : 'without words'}`,
      measured: `authors ${percent(mean(found.map(([own]) => own)))}; texts ${percent(mean(found.map(([, own]) => own)))}`,
    };
  }
  for (const { source, genre, texts } of data.generated) {
    const model = fit(genre);
    const people = placed(
      data.kinds.find(({ name }) => name === genre)!,
      model,
      true,
    );
    const pairs = texts.map(([text], at) => [
      registerFrom(text, true, model),
      people[at % people.length].known,
    ]);
    yield {
      what: `${source}, ${genre}, flagged with the genre left out`,
      measured: percent(share(pairs, (a, b) => isMachineLike(a, b, model))),
    };
  }
}

export const fitRegister: Suite = {
  name: 'fit-register',
  async *run() {
    const data = registerData();
    const fit = registerFitter(data);
    await saveWeights('src/validation/register/weights.json', fit());
    yield* heldOutFigures(data, fit);
  },
};
