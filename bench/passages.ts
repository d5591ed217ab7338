import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, range, runsOfSize } from '../src/math/lists.ts';
import { normalise } from '../src/text/normalise.ts';
import { countWords } from '../src/text/scanner.ts';
import { sentencesOf } from '../src/text/sentences.ts';
import { endOf, tokenise } from '../src/text/text.ts';
import { corpus } from './places.ts';
import { linesOf, population } from './populations.ts';
import { rowsOf } from './process.ts';

// Many people's writing in paragraphs, from which texts, piles and spliced documents of any length are made.

export interface Shelf {
  readonly name: string;
  /** The shelves of one corpus are left out together. */
  readonly corpus: string;
  readonly language: string;
  /** Each writer's paragraphs, in the order in which they were written. */
  readonly writers: readonly (readonly string[])[];
}

const LONGEST_PARAGRAPH = 200;
const MOST_WORDS = 3600;

const read = (...path: string[]): string => readFileSync(corpus(...path), 'utf8');
const namesIn = (...path: string[]): string[] => readdirSync(corpus(...path)).sort();

function sentencesIn(paragraph: string): string[] {
  const text = tokenise(paragraph);
  return sentencesOf(text).map(({ first, last }) => paragraph.slice(text.starts[first], endOf(text, last)));
}

/** The first paragraphs of some texts. A long one is parted between sentences. */
export function paragraphsOf(texts: readonly string[], most = MOST_WORDS): string[] {
  const paragraphs: string[] = [];
  let words = 0;
  for (const text of texts) {
    for (const whole of normalise(text).split('\n')) {
      const parts =
        countWords(whole) > LONGEST_PARAGRAPH
          ? runsOfSize(sentencesIn(whole), countWords, LONGEST_PARAGRAPH / 2)
          : [[whole]];
      for (const paragraph of parts.map((own) => own.join(' ')).filter(countWords)) {
        if (words >= most) return paragraphs;
        paragraphs.push(paragraph);
        words += countWords(paragraph);
      }
    }
  }
  return paragraphs;
}

const byAuthor = (rows: readonly Readonly<Record<string, string>>[]): string[][] =>
  [...groupBy(rows, ({ author }) => author).values()].map((own) => own.map(({ text }) => text));

/** Each author's texts of a problem of PAN 2017. */
export function pan17Problems(): { language: string; folder: string; authors: string[][] }[] {
  const info = JSON.parse(read('pan17-clustering', 'info.json')) as { language: string; folder: string }[];
  return info.map(({ language, folder }) => {
    const truth = JSON.parse(read('pan17-clustering', 'truth', folder, 'clustering.json')) as {
      document: string;
    }[][];
    return {
      language: language === 'gr' ? 'el' : language,
      folder: corpus('pan17-clustering', folder),
      authors: truth.map((own) => own.map(({ document }) => document)),
    };
  });
}

export const styleChangeProblems = (): { paragraphs: string[]; changes: number[] }[] =>
  linesOf('pan-style-change', 'problems.jsonl');

/** A text of PAN 2014 may stand in several problems, which are then one writer's. */
function pan14Writers(set: string): string[][] {
  const writers: Set<string>[] = [];
  const truth = read('pan14-verification', set, 'truth.txt')
    .replace(/^\ufeff/, '')
    .trim()
    .split(/\r?\n/);
  for (const [problem, answer] of truth.map((line) => line.trim().split(/\s+/))) {
    const names = namesIn('pan14-verification', set, problem).filter(
      (name) => answer === 'Y' || name.startsWith('known'),
    );
    const texts = names.map((name) => read('pan14-verification', set, problem, name));
    const same = writers.filter((own) => texts.some((text) => own.has(text)));
    for (const own of same) writers.splice(writers.indexOf(own), 1);
    writers.push(new Set([...same.flatMap((own) => [...own]), ...texts]));
  }
  return writers.map((own) => [...own]).filter(({ length }) => length > 1);
}

/** Stretches from several places in each book. */
function novelists(): string[][] {
  const shelves = groupBy(namesIn('novels'), (file) => file.split('_')[0]);
  return [...shelves.values()].map((files) =>
    files.flatMap((file) => {
      const text = read('novels', file);
      return range(3).map((at) =>
        text
          .slice(((at + 1) * text.length) >> 2)
          .slice(0, 20_000)
          .replace(/^[^]*?\n\s*\n/, ''),
      );
    }),
  );
}

const FAN_FICTION = { pan18: 'en', 'pan18-fr': 'fr', 'pan18-it': 'it', 'pan18-pl': 'pl', 'pan18-es': 'es' };

const shelf = (name: string, from: string, language: string, writers: string[][], most?: number): Shelf => ({
  name,
  corpus: from,
  language,
  writers: writers.map((own) => paragraphsOf(own, most)).filter(({ length }) => length > 1),
});

export const everydayShelf = (name: string, most?: number): Shelf =>
  shelf(name, name, name.endsWith('-es') ? 'es' : 'en', byAuthor(linesOf('everyday', `${name}.jsonl`)), most);

export function shelves(): Shelf[] {
  const filed = (name: string): string[][] =>
    population(name).writers.map(({ known, later }) => [...known.slice(0, 6), ...later]);
  const papers = namesIn('federalist', 'known').map((author) =>
    namesIn('federalist', 'known', author).map((file) => read('federalist', 'known', author, join(file))),
  );
  return [
    ...['chat', 'irc', 'mail', 'mail-2002', 'qa', 'speeches-es'].map((name) => everydayShelf(name)),
    shelf('sms', 'sms', 'en', byAuthor(rowsOf(read('sms', 'messages.csv')))),
    shelf('c50', 'c50', 'en', filed('c50'), 5000),
    ...Object.entries(FAN_FICTION).map(([name, language]) =>
      shelf(name, 'pan18', language, filed(name), 6000),
    ),
    shelf('essays', 'pan14', 'en', pan14Writers('en_essays')),
    shelf('essays-nl', 'pan14', 'nl', pan14Writers('du_essays')),
    shelf('reviews-nl', 'pan14', 'nl', pan14Writers('du_reviews')),
    shelf('novels', 'books', 'en', novelists(), 22_000),
    shelf('federalist', 'books', 'en', papers, 25_000),
  ];
}
