import { readFileSync, readdirSync } from 'node:fs';
import { proseOf } from '../../src/corpus/document.ts';
import { groupBy, runsOfSize } from '../../src/math/lists.ts';
import { openingOf, sampleOf } from '../../src/validation/register/register.ts';
import { termRatesOf, type TermRates } from '../../src/validation/register/terms.ts';
import { tokenise } from '../../src/text/text.ts';
import { corpus } from '../places.ts';
import { POPULATIONS, chaptersOf, linesOf, opening, population, type Writer } from '../populations.ts';

/** The term rates of a writer's known texts together, and of single later texts, whole and cut short. */
export interface Rated {
  readonly known: TermRates;
  readonly texts: readonly TermRates[];
}

/** Writers of one register. */
export interface Kind {
  readonly name: string;
  readonly corpus: string;
  readonly isEnglish: boolean;
  /** False where one writer's texts cannot be told from another's, so that a "writer" is several people. */
  readonly hasAuthors: boolean;
  readonly writers: readonly Rated[];
}

export interface MachineText {
  readonly source: string;
  readonly genre: string;
  readonly text: string;
}

const MOST_WRITERS = 80;
const LATER_TEXTS = 4;
const SHORT_WORDS = [120, 50];
const MEDLEY_CHARACTERS = 10_000;

export const machineTexts = (): MachineText[] => linesOf<MachineText>('machine', 'texts.jsonl');

export const ratesAtLengths = (text: string): TermRates[] =>
  [text, ...SHORT_WORDS.map((words) => opening(text, words))].map((own) =>
    termRatesOf(tokenise(openingOf(proseOf(own)))),
  );

function rated({ known, later }: Omit<Writer, 'name'>, most: number): Rated {
  return {
    known: termRatesOf(tokenise(sampleOf(known.map(proseOf)))),
    texts: later.slice(0, most).flatMap(ratesAtLengths),
  };
}

/** @param isMatched Whether machines wrote on the same subjects, which makes every text worth having. */
function medley(name: string, from: string, texts: readonly string[], isMatched = false): Kind {
  const runs = runsOfSize(texts, ({ length }) => length, MEDLEY_CHARACTERS).slice(0, MOST_WRITERS);
  const writers = runs.map((own) => rated({ known: own, later: own }, isMatched ? Infinity : LATER_TEXTS));
  return { name, corpus: from, isEnglish: true, hasAuthors: false, writers };
}

/** Every register that the corpora have. The Federalist Papers are left out, to serve as a check. */
export function kinds(): Kind[] {
  const filesIn = (...path: string[]): string[] => readdirSync(corpus(...path)).sort();
  const textOf = (...path: string[]): string => readFileSync(corpus(...path), 'utf8');
  const essays = filesIn('pan14-verification', 'en_essays')
    .filter((name) => name.startsWith('EE'))
    .map((name) => textOf('pan14-verification', 'en_essays', name, 'known01.txt'));
  const human = machineTexts().filter(({ source }) => source === 'human');
  return [
    ...POPULATIONS.map(population).map(({ name, corpus: from, writers }) => ({
      name,
      corpus: from,
      isEnglish: proseOf(writers[0].known[0]).language === 'en',
      hasAuthors: true,
      writers: writers.slice(0, MOST_WRITERS).map((own) => rated(own, LATER_TEXTS)),
    })),
    medley(
      'novels',
      'novels',
      filesIn('novels').flatMap((file) => chaptersOf(file, 4)),
    ),
    medley('essays', 'pan14', [...new Set(essays)]),
    medley(
      'papers',
      'summaries',
      linesOf<{ text: string }>('summaries', 'scisummnet.jsonl').map(({ text }) => text),
    ),
    medley(
      'forum',
      'pan-style-change',
      linesOf<{ paragraphs: string[] }>('pan-style-change', 'problems.jsonl').map(({ paragraphs }) =>
        paragraphs.join('\n'),
      ),
    ),
    ...[...groupBy(human, ({ genre }) => genre)].map(([genre, own]) =>
      medley(
        genre,
        genre,
        own.map(({ text }) => text),
        true,
      ),
    ),
  ];
}
