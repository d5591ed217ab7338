import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { OUTSIDER } from '../src/corpus/document.ts';
import { groupBy, range } from '../src/math/lists.ts';
import { shuffled, type Random } from '../src/math/random.ts';
import { panTruth, truthOf } from './accuracy.ts';
import { corpus } from './places.ts';

// Small cases as analysts meet them: a few suspects, and texts that may be by none of them.

export interface Writer {
  readonly name: string;
  readonly known: readonly string[];
  /** Written later, or on another topic. */
  readonly later: readonly string[];
}

/** Writers of one kind of text. */
export interface Population {
  readonly name: string;
  /** The populations of one corpus are left out together. */
  readonly corpus: string;
  readonly writers: readonly Writer[];
}

export interface Case {
  readonly known: ReadonlyMap<string, readonly string[]>;
  readonly reference: ReadonlyMap<string, readonly string[]>;
  /** An outsider's text has no author. */
  readonly questioned: readonly { readonly text: string; readonly author?: string }[];
}

const KNOWN_TEXTS = 7;
const LATER_TEXTS = 3;
const POOLED_WORDS = 250;
const SHORT_WORDS = 120;
const OUTSIDERS = 5;
const REFERENCE_AUTHORS = 20;

const textOf = (...path: string[]): string => readFileSync(join(...path), 'utf8');
const textsIn = (...path: string[]): string[] =>
  readdirSync(join(...path))
    .sort()
    .map((file) => textOf(...path, file));

export function linesOf<Row>(...path: string[]): Row[] {
  const lines = textOf(corpus(...path)).split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line) as Row);
}

/** Messages are pooled in their order. The first pools are known, and the last are asked about. */
function messageWriters(name: string): Writer[] {
  const messages = linesOf<{ author: string; text: string }>('everyday', `${name}.jsonl`);
  return [...groupBy(messages, ({ author }) => author)].map(([author, own]) => {
    const pools: string[] = [];
    let open = '';
    for (const { text } of own) {
      open += `${text}\n`;
      if (open.trim().split(/\s+/).length < POOLED_WORDS) continue;
      pools.push(open);
      open = '';
    }
    return {
      name: author,
      known: pools.slice(0, KNOWN_TEXTS),
      later: pools.slice(KNOWN_TEXTS).slice(-LATER_TEXTS),
    };
  });
}

function folderWriters(known: string, questioned: string, truth: ReadonlyMap<string, string>): Writer[] {
  return [...groupBy(truth, ([, author]) => author)]
    .filter(([author]) => author !== OUTSIDER && readdirSync(known).includes(author))
    .map(([name, own]) => ({
      name,
      known: textsIn(known, name),
      later: own.map(([file]) => textOf(questioned, file)),
    }));
}

const MESSAGES = ['chat', 'qa', 'mail', 'irc', 'mail-2002', 'speeches-es'];
/** The problems of PAN 2018 that have 20 candidates. */
const FAN_FICTION: Readonly<Record<string, string>> = {
  pan18: 'problem00001',
  'pan18-fr': 'problem00003',
  'pan18-it': 'problem00005',
  'pan18-pl': 'problem00007',
  'pan18-es': 'problem00009',
};

export const POPULATIONS = [...MESSAGES, 'sms', 'c50', ...Object.keys(FAN_FICTION)];

const CHAPTERS = 14;
const CHAPTER_CHARACTERS = 9000;

/** Passages of about 1,600 words, spread over a book. */
export function chaptersOf(file: string, count = CHAPTERS): string[] {
  const text = textOf(corpus('novels', file));
  const step = Math.floor(text.length / (count + 2));
  return range(count).map((at) => text.slice((at + 1) * step, (at + 1) * step + CHAPTER_CHARACTERS));
}

/** Each is known by one book, and asked about in another. */
export function novelists(): Population {
  const shelves = groupBy(readdirSync(corpus('novels')).sort(), (file) => file.split('_')[0]);
  const writers = [...shelves]
    .filter(([, files]) => files.length > 1)
    .map(([name, [first, second]]) => ({ name, known: chaptersOf(first), later: chaptersOf(second) }));
  return { name: 'novels', corpus: 'novels', writers };
}

export function population(name: string): Population {
  const problem = name in FAN_FICTION ? corpus('pan18', FAN_FICTION[name]) : undefined;
  const all = problem
    ? folderWriters(problem, join(problem, 'unknown'), panTruth(problem))
    : MESSAGES.includes(name)
      ? messageWriters(name)
      : folderWriters(corpus(name, 'known'), corpus(name, 'questioned'), truthOf(name));
  const writers = all.filter(({ known, later }) => known.length >= KNOWN_TEXTS && later.length > 0);
  return { name, corpus: problem ? 'pan18' : name, writers };
}

export const some = <T>(items: readonly T[], count: number, random: Random): T[] =>
  shuffled(items, random).slice(0, count);

/** A text's first words, as spaces part them. */
export const opening = (text: string, words: number): string =>
  new RegExp(`^(?:\\s*\\S+){1,${words}}`).exec(text)?.[0] ?? '';

/** Suspects, five outsiders and up to 20 reference authors, all different people. Half the questioned texts are short. */
export function drawCase({ writers }: Population, candidates: number, random: Random): Case {
  const people = some(writers, candidates + OUTSIDERS + REFERENCE_AUTHORS, random);
  const [suspects, outsiders] = [people.splice(0, candidates), people.splice(0, OUTSIDERS)];
  const questioned = [
    ...suspects.flatMap(({ name, later }) =>
      some(later, LATER_TEXTS, random).map((text) => ({ text, author: name })),
    ),
    ...outsiders.flatMap(({ later }) => some(later, 2, random).map((text) => ({ text }))),
  ].map((own, at) => (at % 2 === 1 ? { ...own, text: opening(own.text, SHORT_WORDS) } : own));
  const textsOf = (group: readonly Writer[]): Map<string, string[]> =>
    new Map(group.map(({ name, known }) => [name, some(known, KNOWN_TEXTS, random)]));
  return { known: textsOf(suspects), reference: textsOf(people), questioned };
}
