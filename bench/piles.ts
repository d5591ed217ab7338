import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, runsOfSize } from '../src/math/lists.ts';
import { shuffled, type Random } from '../src/math/random.ts';
import { sum } from '../src/math/statistics.ts';
import { normalise } from '../src/text/normalise.ts';
import { countWords } from '../src/text/scanner.ts';
import { pan17Problems, styleChangeProblems, type Shelf } from './passages.ts';
import { opening, some } from './populations.ts';

// Piles of anonymous texts, and documents by one hand or several, whose answers are known.

interface Drawn {
  readonly shelf: string;
  readonly corpus: string;
  readonly language: string;
  /** What kind of case it is. */
  readonly shape: string;
  readonly texts: readonly string[];
  readonly authors: readonly number[];
}

export interface Pile extends Drawn {
  /** A text by each of some other people. */
  readonly reference: readonly string[];
}
/** Its texts are its paragraphs. */
export type Splice = Drawn;

type Writer = Shelf['writers'][number];

export const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];
const about = ({ name, corpus, language }: Shelf): Pick<Drawn, 'shelf' | 'corpus' | 'language'> => ({
  shelf: name,
  corpus,
  language,
});

const lengths = new WeakMap<Writer, number[]>();
const lengthsOf = (writer: Writer): number[] =>
  lengths.get(writer) ?? lengths.set(writer, writer.map(countWords)).get(writer)!;

/** Consecutive paragraphs of about so many words, from somewhere in one of a writer's equal parts. */
function runOf(writer: Writer, words: number, random: Random, [part, parts] = [0, 1]): string[] {
  const sizes = lengthsOf(writer);
  const share = sum(sizes) / parts;
  const start = part * share + random() * Math.max(0, share - words);
  let passed = 0;
  return writer.filter((_, at) => {
    const middle = (passed += sizes[at]) - sizes[at] / 2;
    return middle >= start && middle < start + Math.min(words, share);
  });
}

const withWords = ({ writers }: Shelf, least: number): Writer[] =>
  writers.filter((own) => sum(lengthsOf(own)) >= least);

const textOf = (writer: Writer, words: number, random: Random, part?: [number, number]): string =>
  opening(runOf(writer, 1.2 * words + 60, random, part).join('\n'), Math.round(words));

/** @param sizes How many texts each writer gives. Writers who have too little are passed over, so there may be fewer. */
export function drawPile(
  shelf: Shelf,
  shape: string,
  { sizes, words, spread = 1 }: { sizes: readonly number[]; words: number; spread?: number },
  random: Random,
  reference?: { readonly shelf: Shelf; readonly authors: number },
): Pile {
  const writers = shuffled(withWords(shelf, words), random);
  const drawn = writers.splice(0, sizes.length).flatMap((writer, author) => {
    const count = Math.min(sizes[author], Math.floor(sum(lengthsOf(writer)) / (1.2 * words + 60)) || 1);
    return range(count).map((part) => ({
      author,
      text: textOf(writer, words * spread ** (2 * random() - 1), random, [part, count]),
    }));
  });
  const others = !reference ? [] : reference.shelf === shelf ? writers : withWords(reference.shelf, words);
  const texts = drawn.filter(({ text }) => countWords(text) >= 20);
  return {
    ...about(shelf),
    shape,
    texts: texts.map(({ text }) => text),
    authors: texts.map(({ author }) => author),
    reference: some(others, reference?.authors ?? 0, random)
      .map((writer) => textOf(writer, words, random))
      .filter(Boolean),
  };
}

/** Strangers who write two kinds of text, which a pile of two writers resembles. */
export function drawMixed(kinds: readonly Shelf[], each: number, words: number, random: Random): Pile {
  const parts = kinds.map((own) =>
    drawPile(own, 'mixed', { sizes: range(each).map(() => 1), words }, random),
  );
  const texts = parts.flatMap((own) => own.texts);
  return { ...parts[0], texts, authors: range(texts.length) };
}

export const pan17Piles = (): Pile[] =>
  pan17Problems().map(({ language, folder, authors }) => ({
    ...{ shelf: `pan17-${language}`, corpus: 'pan17', language, shape: 'pan17', reference: [] },
    texts: authors.flat().map((file) => normalise(readFileSync(join(folder, file), 'utf8'))),
    authors: authors.flatMap((own, author) => own.map(() => author)),
  }));

/** @param parts Each part's writer, as 0, 1 or 2, and its words. Paragraphs are joined until they have `least` words. */
export function drawSplice(
  shelf: Shelf,
  shape: string,
  parts: readonly (readonly [author: number, words: number])[],
  least: number,
  random: Random,
): Splice | undefined {
  const needs = range(1 + Math.max(...parts.map(([author]) => author))).map((wanted) =>
    sum(parts.map(([author, words]) => (author === wanted ? words : 0))),
  );
  const writers = some(withWords(shelf, 0.9 * needs[0]), needs.length, random);
  if (writers.length < needs.length) return undefined;
  const supplies = writers.map((writer, author) =>
    runsOfSize(runOf(writer, needs[author] + (needs[0] < 1000 ? 200 : 0), random), countWords, least).map(
      (run) => run.join(' '),
    ),
  );
  const drawn = parts.flatMap(([author, words]) => {
    const [taken = []] = runsOfSize(supplies[author], countWords, words);
    return supplies[author].splice(0, taken.length).map((text) => ({ author, text }));
  });
  return {
    ...about(shelf),
    shape,
    texts: drawn.map(({ text }) => text),
    authors: drawn.map(({ author }) => author),
  };
}

export const styleChangeSplices = (): Splice[] =>
  styleChangeProblems().map(({ paragraphs, changes }) => ({
    ...{ shelf: 'pan-style-change', corpus: 'pan-style-change', language: 'en', shape: 'pan' },
    texts: paragraphs.map((own) => normalise(own).replaceAll('\n', ' ')),
    authors: paragraphs.map((_, at) => sum(changes.slice(0, at))),
  }));

/** 600 words by another writer somewhere in 2,400. */
export function insertion(random: Random, host = 2400, words = 600): [number, number][] {
  const before = host * (0.05 + 0.9 * random());
  return [
    [0, before],
    [1, words],
    [0, host - before],
  ];
}
