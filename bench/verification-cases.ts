import { serial, type Compute } from '../src/core/compute.ts';
import { percent } from '../src/core/wording.ts';
import { proseOf, type Document, type Role } from '../src/corpus/document.ts';
import { recentResults } from '../src/jobs/recent-results.ts';
import { groupBy } from '../src/math/lists.ts';
import { seeded, type Random } from '../src/math/random.ts';
import { caseTextsOf } from '../src/studies/verification/case-texts.ts';
import { caseOptions } from '../src/studies/verification/options.ts';
import { answersTo, isWeighed, type Answer } from '../src/validation/verification/answers.ts';
import type { MisfitModel } from '../src/validation/verification/fit/misfit.ts';
import { shareOf } from '../src/validation/verification/measures.ts';
import { batchesFor, questionsOf } from '../src/validation/verification/questions.ts';
import { misfitFitter } from './fit/misfit.ts';
import { machineTexts } from './fit/registers.ts';
import { drawCase, population, some, type Case, type Population } from './populations.ts';
import type { Figure, Suite } from './suite.ts';

// Small cases of verification, in which the reference, the known texts or the questioned text may be of another kind.

/** `mail-2002` has too few writers for a reference of its own, and so serves only as the other kind. */
const ENGLISH = ['chat', 'qa', 'sms', 'c50', 'mail', 'pan18', 'irc', 'mail-2002'];
export const REFERENCED = [...ENGLISH.slice(0, -1), 'speeches-es', 'pan18-fr'];
const SUSPECTS = 3;
const OPTIONS = caseOptions.parse({});

function documentsOf({ known, reference, questioned }: Case): Document[] {
  const documentOf = (role: Role, author: string, text: string): Document => {
    const prose = proseOf(text);
    return { ...prose, id: role + prose.hash, name: prose.hash, role, author, metadata: {} };
  };
  return [
    ...[...known].flatMap(([author, texts]) => texts.map((text) => documentOf('known', author, text))),
    ...[...reference].flatMap(([author, texts]) =>
      texts.map((text) => documentOf('reference', `r-${author}`, text)),
    ),
    ...questioned.map(({ text, author = '' }) => documentOf('questioned', author, text)),
  ];
}

export async function answersIn(drawn: Case, compute: Compute, model?: MisfitModel): Promise<Answer[]> {
  const questions = await questionsOf(caseTextsOf(documentsOf(drawn), OPTIONS), compute, model);
  return answersTo(questions, await batchesFor(questions, OPTIONS, compute), OPTIONS, compute);
}

export const isTrue = ({ text, candidate }: Answer): boolean => text.texts[0].author === candidate.name;

/** Each suspect alone, against their own texts and the outsiders'. */
async function oneByOne(drawn: Case, model: MisfitModel): Promise<Answer[]> {
  const compute = { ...serial, remember: recentResults(2 ** 30) };
  const answers: Answer[] = [];
  for (const [suspect, texts] of drawn.known) {
    const questioned = drawn.questioned.filter(({ author = suspect }) => author === suspect);
    answers.push(
      ...(await answersIn({ ...drawn, known: new Map([[suspect, texts]]), questioned }, compute, model)),
    );
  }
  return answers;
}

const first = <Key, Value>(map: ReadonlyMap<Key, Value>, count: number): [Key, Value][] =>
  [...map].slice(0, count);

/** Each makes a case from one of a population and one of another kind, which gives what the name says. */
const SCENARIOS: Readonly<Record<string, (own: Case, other: Case) => Case>> = {
  'reference half of another kind': (own, other) => ({
    ...own,
    known: new Map(first(own.known, 1)),
    reference: new Map([
      ...own.reference,
      ...[...other.reference].map(([name, texts]) => [`x${name}`, texts] as const),
    ]),
  }),
  'reference nearly all of another kind': (own, other) => ({
    ...own,
    known: new Map(first(own.known, 2)),
    reference: new Map([
      ...first(own.reference, 3),
      ...[...other.reference].map(([name, texts]) => [`x${name}`, texts] as const),
    ]),
  }),
  'known texts of another kind': (own, other) => ({
    ...own,
    known: new Map(first(other.known, 2)),
    questioned: own.questioned.filter(({ author }) => author === undefined),
  }),
  'questioned text of another kind': (own, other) => ({
    ...own,
    known: new Map(first(own.known, 1)),
    questioned: other.questioned.map(({ text }) => ({ text })),
  }),
};

/** A population of few writers gives all of them. */
const referenceFrom = ({ writers }: Population, random: Random): Case['reference'] =>
  new Map(some(writers, 20, random).map(({ name, known }) => [name, known.slice(0, 7)]));

/** What is kept of an answer. An inconclusive one counts as a ratio of 1. */
interface Outcome {
  readonly scenario: string;
  readonly population: string;
  readonly isTrue: boolean;
  readonly log: number;
}

function figureOf(what: string, outcomes: readonly Outcome[]): Figure {
  const sides = [true, false].flatMap((side) => {
    const logs = outcomes.filter((own) => own.isTrue === side).map(({ log }) => log);
    const share = (test: (log: number) => boolean): string => percent(shareOf(logs, test));
    return logs.length === 0
      ? []
      : `${logs.length} ${side ? 'true' : 'outsiders'}: ${share((log) => log > 1)} over 10, ${share((log) => log < 0)} under 1, ${share((log) => log < -1)} under 1/10, ${share((log) => log === 0)} inconclusive`;
  });
  return { what, measured: sides.join('; ') };
}

function machineCase(own: Case, random: Random): Case {
  const texts = machineTexts().filter(({ source }) => source !== 'human');
  const questioned = some(texts, 20, random).map(({ text }) => ({ text }));
  return { ...own, known: new Map(first(own.known, 1)), questioned };
}

/** The model of misfit has seen neither corpus of a case. */
export const verificationCases: Suite = {
  name: 'verification-cases',
  async *run() {
    const { without } = misfitFitter();
    const english = ENGLISH.map(population);
    const outcomes: Outcome[] = [];
    const random = seeded(1);
    for (const [at, own] of REFERENCED.map(population).entries()) {
      const record = async (scenario: string, drawn: Case, other: Population = own): Promise<void> => {
        for (const answer of await oneByOne(drawn, without(own.corpus, other.corpus))) {
          const log = isWeighed(answer) ? answer.log : 0;
          outcomes.push({ scenario, population: own.name, isTrue: isTrue(answer), log });
        }
      };
      const drawn = drawCase(own, SUSPECTS, random);
      await record('matched', drawn);
      await record('matched', drawCase(own, SUSPECTS, random));
      if (ENGLISH.includes(own.name)) {
        const other = english[(at + 1) % english.length];
        const foreign = { ...drawCase(other, 2, random), reference: referenceFrom(other, random) };
        for (const [scenario, mix] of Object.entries(SCENARIOS))
          await record(scenario, mix(drawn, foreign), other);
        for (const kind of english.filter(({ name }) => name !== own.name))
          await record(
            'reference of another kind',
            { ...drawCase(own, SUSPECTS, random), reference: referenceFrom(kind, random) },
            kind,
          );
        await record('machine-written', machineCase(drawn, random));
      }
      for (const scenario of ['matched', 'reference of another kind']) {
        const found = outcomes.filter((one) => one.population === own.name && one.scenario === scenario);
        if (found.length > 0) yield figureOf(`${own.name}, ${scenario}`, found);
      }
    }
    for (const [scenario, own] of groupBy(outcomes, (outcome) => outcome.scenario)) {
      const floor = scenario === 'matched' ? ', and at least 45% of true' : '';
      yield { ...figureOf(`All, ${scenario}`, own), target: `at most 3% of outsiders over 10${floor}` };
    }
  },
};
