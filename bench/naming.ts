import { percent } from '../src/core/wording.ts';
import { OUTSIDER, type Role } from '../src/corpus/document.ts';
import { documentOf, run, type Document } from '../src/library.ts';
import { range } from '../src/math/lists.ts';
import { seeded, type Random } from '../src/math/random.ts';
import { mean } from '../src/math/statistics.ts';
import { machineTexts } from './fit/registers.ts';
import { drawCase, population, some, type Case, type Population, type Writer } from './populations.ts';
import { planter, vocabularyOf } from './subjects.ts';
import type { Suite } from './suite.ts';

// Whom `attribute` names with no option set, in small cases where the author may be none of the suspects.

export interface Naming {
  readonly truth?: string;
  readonly named?: string;
  readonly isSure: boolean;
}

type Scenario = (own: Case, foreign: Case, random: Random) => Case;

const CORPORA = ['chat', 'qa', 'sms', 'c50', 'mail', 'pan18'];
const CASES = 24;

/** Two things that people do to hide their style. Real disguises are more varied. */
const DISGUISES: readonly ((text: string) => string)[] = [
  (text) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}\s.]/gu, '')
      .replace(/\byou\b/g, 'u')
      .replace(/\b(the|a|an) /g, ''),
  (text) =>
    text
      .replace(/[:;]-?[()DP]/g, '')
      .replace(/n['’]t\b/g, ' not')
      .replace(/\s*[.,;:!?]+\s+(\p{L})/gu, (_, letter: string) => `. ${letter.toUpperCase()}`)
      .replace(/\bi\b/g, 'I'),
];

const alone = (own: Case): Case => ({ ...own, reference: new Map() });

/** A subject from another corpus, in the known texts of the first suspect and in every questioned text. */
function planted({ known, reference, questioned }: Case, foreign: Case, random: Random): Case {
  const writers = [...known.values(), ...reference.values()].map((texts) => ({ known: texts }));
  const plant = planter([...foreign.known.values()][0], vocabularyOf(writers), random);
  const [[suspect, texts]] = known;
  return {
    known: new Map(known).set(suspect, texts.map(plant)),
    reference,
    questioned: questioned.map((own) => ({ ...own, text: plant(own.text) })),
  };
}

export const SCENARIOS = {
  alone,
  referenced: (own) => own,
  'planted subject': planted,
  confounded: (own, foreign) => ({
    known: new Map([
      [...own.known][0],
      ...[...foreign.known].slice(0, 2).map(([name, texts]) => [`x${name}`, texts] as const),
    ]),
    reference: new Map(),
    questioned: own.questioned.filter(({ author }) => !author),
  }),
  'machine-written': (own, _, random) => ({
    ...alone(own),
    questioned: some(
      machineTexts().filter(({ source }) => source !== 'human'),
      10,
      random,
    ).map(({ text }) => ({ text })),
  }),
  disguised: (own) => ({
    ...alone(own),
    questioned: own.questioned.flatMap(({ text, author }) =>
      author ? DISGUISES.map((of) => ({ text: of(text), author })) : [],
    ),
  }),
} satisfies Record<string, Scenario>;

/** The beats that several reporters of `c50` share. */
const BEATS = [/\bChin(?:a|ese)\b/, /\bCzech\b/, /\bAustralia/, /\bCanad/, /\bBrit(?:ain|ish)\b/];

/** One suspect covers a beat, and no other suspect or reference author does. The outsiders cover it too. */
function subjectCases({ writers }: Population): Case[] {
  const random = seeded(8);
  return BEATS.flatMap((beat) => {
    const shareOf = ({ known }: Writer): number => mean(known.map((text) => Number(beat.test(text))));
    const [covering, others] = [
      writers.filter((own) => shareOf(own) > 0.6),
      writers.filter((own) => shareOf(own) < 0.2),
    ];
    const textsOf = (group: readonly Writer[]): Case['known'] =>
      new Map(group.map(({ name, known }) => [name, some(known, 7, random)]));
    return some(covering, covering.length > 1 ? 4 : 0, random).map((suspect) => {
      const rest = some(others, 23, random);
      const outsiders = covering.filter((own) => own !== suspect).flatMap(({ later }) => later);
      return {
        known: textsOf([suspect, ...rest.slice(0, 3)]),
        reference: textsOf(rest.slice(3)),
        questioned: some(outsiders, 20, random).map((text) => ({ text })),
      };
    });
  });
}

async function namingsIn({ known, reference, questioned }: Case): Promise<Naming[]> {
  const textsOf = (role: Role, writers: Case['known']): Document[] =>
    [...writers].flatMap(([author, own]) =>
      own.map((text, at) => documentOf({ role, author, text, name: `${author} ${at}` })),
    );
  const asked = questioned.map(({ text }, at) => documentOf({ role: 'questioned', text, name: String(at) }));
  const documents = [...textsOf('known', known), ...textsOf('reference', reference), ...asked];
  const { tables } = await run('attribute', documents, { threads: 1 });
  return tables[0].rows.map(({ file, author, probability }) => ({
    truth: questioned[Number(file)].author,
    named: author === null || author === OUTSIDER ? undefined : String(author),
    isSure: Number(probability) >= 0.95,
  }));
}

export async function namings(
  scenario: Scenario,
  own: Population,
  foreign: Population,
  cases: number,
): Promise<Naming[]> {
  const random = seeded(7);
  const all = [];
  for (const number of range(cases)) {
    const [mine, theirs] = [own, foreign].map((writers) => drawCase(writers, [2, 3, 5][number % 3], random));
    all.push(...(await namingsIn(scenario(mine, theirs, random))));
  }
  return all;
}

export function ratesOf(all: readonly Naming[]): Record<string, number | undefined> {
  const isWrong = ({ named, truth }: Naming): boolean => named !== undefined && named !== truth;
  const share = (own: readonly Naming[], test: (naming: Naming) => boolean): number | undefined =>
    own.length > 0 ? mean(own.map((one) => Number(test(one)))) : undefined;
  const inside = all.filter(({ truth }) => truth);
  return {
    'outsiders named': share(
      all.filter(({ truth }) => !truth),
      isWrong,
    ),
    'true authors named': share(inside, ({ named, truth }) => named === truth),
    'given to another candidate': share(inside, isWrong),
    'sure answers wrong': share(
      all.filter(({ isSure }) => isSure),
      isWrong,
    ),
  };
}

export const naming: Suite = {
  name: 'naming',
  async *run() {
    const populations = CORPORA.map(population);
    const worded = (all: readonly Naming[]): string =>
      Object.entries(ratesOf(all))
        .flatMap(([what, share]) => (share === undefined ? [] : `${what} ${percent(share)}`))
        .join('; ');
    for (const [name, scenario] of Object.entries<Scenario>(SCENARIOS)) {
      const all = [];
      for (const [at, own] of populations.entries()) {
        const found = await namings(scenario, own, populations[(at + 1) % populations.length], CASES);
        all.push(...found);
        yield { what: `${name}, ${own.name}`, measured: worded(found) };
      }
      yield { what: `${name}, all ${all.length} texts`, measured: worded(all) };
    }
    const onSubject = [];
    for (const own of subjectCases(population('c50'))) onSubject.push(...(await namingsIn(own)));
    yield {
      what: `one suspect's subject, ${onSubject.length} texts`,
      measured: worded(onSubject).split(';')[0],
    };
  },
};
