import { proseOf, type Document, type Prose, type Role } from '../../src/corpus/document.ts';
import { range } from '../../src/math/lists.ts';
import { seeded, type Random } from '../../src/math/random.ts';
import { POPULATIONS, novelists, population, some } from '../populations.ts';
import type { Population, Writer } from '../populations.ts';
import { bySubject, planter, vocabularyOf, type Vocabulary } from '../subjects.ts';
import { LARGE, usualPlan, variedPlan, type Plan } from './plans.ts';
import { machineTexts } from './registers.ts';

// The cases on which the probabilities are fitted. They vary in all that real cases do.

/** `usual`: 2 to 5 suspects with seven texts each. `confounded`: two of three have texts from another corpus.
 * `large`: 40 suspects with all their texts. `subject`: the outsiders write on a subject that one suspect alone has.
 * `planted`: the words of such a subject are put into their texts and that suspect's. */
export type Situation = 'usual' | 'referenced' | 'varied' | 'confounded' | 'large' | 'subject' | 'planted';

/** Who wrote a questioned text: a candidate, an outsider of the same kind, someone from another corpus, or a machine. */
export type Source = 'candidate' | 'outsider' | 'foreign' | 'machine';

export interface Drawn {
  readonly population: string;
  /** The corpora whose texts are the known ones. */
  readonly corpora: readonly string[];
  readonly situation: Situation;
  readonly method: string;
  readonly documents: readonly Document[];
  readonly questioned: readonly { readonly text: Document; readonly source: Source }[];
}

/** Cases for each corpus. Those with several populations share them out. */
const COUNTS: Readonly<Record<Situation, number>> = {
  usual: 45,
  referenced: 12,
  varied: 110,
  confounded: 14,
  large: 4,
  subject: 30,
  planted: 30,
};
const OUTSIDERS = 10;

const proses = new Map<string, Prose>();

function documentOf(text: string, role: Role, author: string): Document {
  const prose = proses.get(text) ?? proses.set(text, proseOf(text)).get(text)!;
  return { ...prose, id: prose.hash, name: prose.hash, role, author, metadata: {} };
}

const textsOf = (plan: Plan, writers: readonly Writer[], role: Role): Document[] =>
  writers.flatMap((writer) => plan.known(writer).map((text) => documentOf(text, role, writer.name)));

const askedOf = (plan: Plan, source: Source, later: readonly string[], author = ''): Drawn['questioned'] =>
  plan.asked(later).map((text) => ({ source, text: documentOf(text, 'questioned', author) }));

function drawn(
  own: Population,
  situation: Situation,
  plan: Plan,
  foreign: Population | undefined,
  machine: readonly string[],
  random: Random,
): Drawn {
  const people = some(own.writers, Infinity, random);
  const isConfounded = situation === 'confounded';
  const suspects = people.splice(0, isConfounded ? 1 : Math.min(plan.candidates, people.length - 2));
  const outsiders = people.splice(0, Math.max(5, Math.min(OUTSIDERS, people.length - plan.reference)));
  const strangers = some(foreign?.writers ?? [], 5, random).map((one) => ({ ...one, name: `x${one.name}` }));
  const rivals = isConfounded ? strangers.splice(0, Math.min(plan.candidates, 3) - 1 || 1) : [];
  return {
    population: own.name,
    corpora: [own.corpus, ...(isConfounded ? [foreign!.corpus] : [])],
    situation,
    method: plan.method,
    documents: [
      ...textsOf(plan, [...suspects, ...rivals], 'known'),
      ...textsOf(plan, people.slice(0, plan.reference), 'reference'),
    ],
    questioned: [
      ...suspects
        .slice(0, plan === LARGE ? Infinity : 9)
        .flatMap(({ later, name }) =>
          askedOf(plan, 'candidate', some(later, plan === LARGE ? 10 : 3, random), name),
        ),
      ...outsiders.flatMap(({ later }) =>
        askedOf(plan, 'outsider', some(later, situation === 'varied' ? 2 : 1, random)),
      ),
      ...strangers
        .slice(0, isConfounded ? 0 : 2)
        .flatMap(({ later }) => askedOf(plan, 'foreign', some(later, 1, random))),
      ...some(machine, foreign ? 2 : 0, random).flatMap((text) => askedOf(plan, 'machine', [text])),
    ],
  };
}

function onOneSubject(own: Population, plan: Plan, vocabulary: Vocabulary, random: Random): Drawn {
  const [suspect, ...people] = some(own.writers, Infinity, random);
  const known = plan.known(suspect);
  const { near, far } = bySubject(people, known.join('\n'), vocabulary);
  const rest = some(far, Infinity, random);
  const rivals = rest.splice(0, plan.candidates - 1);
  return {
    population: own.name,
    corpora: [own.corpus],
    situation: 'subject',
    method: plan.method,
    documents: [
      ...known.map((text) => documentOf(text, 'known', suspect.name)),
      ...textsOf(plan, rivals, 'known'),
      ...textsOf(plan, rest.slice(0, plan.reference), 'reference'),
    ],
    questioned: [
      ...[suspect, ...rivals].flatMap(({ later, name }) =>
        askedOf(plan, 'candidate', some(later, 3, random), name),
      ),
      ...askedOf(plan, 'outsider', near),
    ],
  };
}

function withPlantedSubject(own: Population, plan: Plan, vocabulary: Vocabulary, random: Random): Drawn {
  const [source, ...writers] = some(own.writers, Infinity, random);
  const plant = planter(source.known, vocabulary, random);
  const { documents, questioned, ...rest } = drawn(
    { ...own, writers },
    'planted',
    plan,
    undefined,
    [],
    random,
  );
  const planted = (text: Document): Document =>
    ['', documents[0].author].includes(text.author)
      ? documentOf(plant(text.text), text.role, text.author)
      : text;
  return {
    ...rest,
    documents: documents.map(planted),
    questioned: questioned.map((one) => ({ ...one, text: planted(one.text) })),
  };
}

export function* fittingCases(): Generator<Drawn> {
  const all = [...POPULATIONS.map(population), novelists()];
  const english = all.filter(({ writers }) => proseOf(writers[0].known[0]).language === 'en');
  const machine = machineTexts().flatMap(({ source, text }) => (source === 'human' ? [] : text));
  for (const [seed, own] of all.entries()) {
    const random = seeded(seed + 1);
    const others = english.includes(own) ? english.filter((other) => other !== own) : [];
    const sharing = all.filter(({ corpus }) => corpus === own.corpus).length;
    // A population of few writers would give the same few pairs over and over.
    const share = Math.min(1, Math.sqrt(own.writers.length / 40)) / Math.sqrt(sharing);
    const vocabulary = vocabularyOf(own.writers);
    for (const [situation, count] of Object.entries(COUNTS) as [Situation, number][]) {
      if (situation === 'confounded' && others.length === 0) continue;
      for (const number of range(Math.round(share * count))) {
        if (situation === 'subject' || situation === 'planted') {
          const draw = situation === 'subject' ? onOneSubject : withPlantedSubject;
          yield draw(own, usualPlan(number, number % 2 ? 20 : 0, random), vocabulary, random);
          continue;
        }
        const plan =
          situation === 'large'
            ? LARGE
            : situation === 'varied'
              ? variedPlan(random)
              : usualPlan(number, situation === 'referenced' ? 20 : 0, random);
        yield drawn(own, situation, plan, others.at(number % others.length), machine, random);
      }
    }
    proses.clear();
  }
}
