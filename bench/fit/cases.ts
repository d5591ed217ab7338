import { proseOf, type Document, type Prose, type Role } from '../../src/corpus/document.ts';
import { range } from '../../src/math/lists.ts';
import { seeded, type Random } from '../../src/math/random.ts';
import { POPULATIONS, novelists, opening, population, some } from '../populations.ts';
import type { Population, Writer } from '../populations.ts';
import { machineTexts } from './registers.ts';

// The cases on which the probabilities are fitted. They vary in all that real cases do.

/** `usual`: 2 to 5 suspects with seven texts each. `confounded`: two of three have texts from another corpus.
 * `large`: 40 suspects with all their texts. */
export type Situation = 'usual' | 'referenced' | 'varied' | 'confounded' | 'large';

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
};
const OUTSIDERS = 10;
const WHOLE = Infinity;
const CLASSICS = ['delta', 'cosine-delta', 'naive-bayes', 'svm', 'knn'];

const proses = new Map<string, Prose>();

function documentOf(text: string, role: Role, author: string): Document {
  const prose = proses.get(text) ?? proses.set(text, proseOf(text)).get(text)!;
  return { ...prose, id: prose.hash, name: prose.hash, role, author, metadata: {} };
}

const cut = (text: string, words: number): string => (words === WHOLE ? text : opening(text, words));

interface Plan {
  readonly candidates: number;
  readonly reference: number;
  readonly method: string;
  /** The known texts of one author. */
  known(writer: Writer): string[];
  /** Questioned texts made from some of one author's later ones. */
  asked(later: readonly string[]): string[];
}

function usualPlan(number: number, reference: number, random: Random): Plan {
  return {
    candidates: [2, 3, 5][number % 3],
    reference,
    method: 'auto',
    known: ({ known }) => some(known, 7, random),
    asked: (later) => later.flatMap((text) => [text, opening(text, 120)]),
  };
}

const LARGE: Plan = {
  candidates: 40,
  reference: 0,
  method: 'auto',
  known: ({ known }) => [...known],
  asked: (later) => [...later],
};

function variedPlan(random: Random): Plan {
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)];
  const amounts = [1, 1, 2, 2, 3, 4, 5, 7, 7, 14, 40];
  const [amount, areUnequal, isJoined] = [pick(amounts), random() < 0.3, random() < 0.12];
  const length = pick([WHOLE, WHOLE, WHOLE, WHOLE, 120, 50]);
  const many = amount > 7 || areUnequal ? [] : [15, 25];
  return {
    candidates: pick([2, 2, 3, 3, 4, 6, 9, 9, ...many]),
    reference: pick([0, 0, 0, 0, 0, 0, 2, 5, 10, ...many]),
    method: random() < 0.2 ? pick(CLASSICS) : 'auto',
    known({ known }) {
      const texts = some(known, areUnequal ? pick(amounts) : amount, random).map((text) => cut(text, length));
      return isJoined ? [texts.join('\n')] : texts;
    },
    asked: (later) => [
      ...later.map((text) => cut(text, pick([WHOLE, WHOLE, WHOLE, 200, 120, 60, 30]))),
      ...(later.length > 1 && random() < 0.5 ? [later.join('\n')] : []),
    ],
  };
}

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
  const textsOf = (writers: readonly Writer[], role: Role): Document[] =>
    writers.flatMap((writer) => plan.known(writer).map((text) => documentOf(text, role, writer.name)));
  const asked = (source: Source, later: readonly string[], author = ''): Drawn['questioned'] =>
    plan.asked(later).map((text) => ({ source, text: documentOf(text, 'questioned', author) }));
  return {
    population: own.name,
    corpora: [own.corpus, ...(isConfounded ? [foreign!.corpus] : [])],
    situation,
    method: plan.method,
    documents: [
      ...textsOf([...suspects, ...rivals], 'known'),
      ...textsOf(people.slice(0, plan.reference), 'reference'),
    ],
    questioned: [
      ...suspects
        .slice(0, plan === LARGE ? Infinity : 9)
        .flatMap(({ later, name }) => asked('candidate', some(later, plan === LARGE ? 10 : 3, random), name)),
      ...outsiders.flatMap(({ later }) =>
        asked('outsider', some(later, situation === 'varied' ? 2 : 1, random)),
      ),
      ...strangers
        .slice(0, isConfounded ? 0 : 2)
        .flatMap(({ later }) => asked('foreign', some(later, 1, random))),
      ...some(machine, foreign ? 2 : 0, random).flatMap((text) => asked('machine', [text])),
    ],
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
    for (const [situation, count] of Object.entries(COUNTS) as [Situation, number][]) {
      if (situation === 'confounded' && others.length === 0) continue;
      for (const number of range(Math.round(share * count))) {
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
