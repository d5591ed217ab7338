import { z } from 'zod';
import { advised } from '../../core/advice.ts';
import { Problem } from '../../core/problem.ts';
import type { Document } from '../../corpus/document.ts';
import { knownTexts, authorNamed, ofAuthors } from '../../corpus/selection.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { mostellerWallace } from '../../methods/attribution/mosteller-wallace.ts';
import { itemsOf, type Item } from '../../representation/items.ts';

export const pairOptions = {
  first: z.string().optional().meta({
    title: 'First author',
    description: 'One of the two authors to compare. By default, the one with the most known words.',
  }),
  second: z.string().optional().meta({
    title: 'Second author',
    description: 'The other author. By default, the one with the next most.',
  }),
};
export type PairOptions = z.infer<z.ZodObject<typeof pairOptions>>;

export interface Pair {
  readonly names: readonly [string, string];
  /** The known texts of the two, in an order that owes nothing to their files. */
  readonly known: readonly Document[];
  readonly warnings: readonly string[];
}

export function pairOf(documents: readonly Document[], { first, second }: PairOptions): Pair {
  const all = knownTexts(documents);
  const authors = [...groupBy(all, ({ author }) => author)]
    .map(([name, own]) => ({ name, words: sum(own.map(({ words }) => words)) }))
    .sort((a, b) => b.words - a.words)
    .map(({ name }) => name);
  const given = [first, second].map((name) => (name === undefined ? name : authorNamed(name, authors)));
  if (given[0] !== undefined && given[0] === given[1])
    throw new Problem(`${given[0]} is both the first and the second author. Choose two different authors.`);
  const others = authors.filter((name) => !given.includes(name));
  const [a, b] = given.map((name) => name ?? (others.shift() as string));
  const isGuess = authors.length > 2 && given.includes(undefined);
  return {
    names: [a, b],
    known: all.filter(({ author }) => author === a || author === b),
    warnings: isGuess
      ? [`Of the ${authors.length} authors, ${a} and ${b} were compared. ${advised('authors')}.`]
      : [],
  };
}

/** The texts that take part in a study of two authors. */
export function ofPair(documents: readonly Document[], options: PairOptions): readonly Document[] {
  return ofAuthors(documents, pairOf(documents, options).names);
}

/** A pair's texts as rows, cut where they are long or few. Class 0 is the first author. */
export interface Samples extends Pair {
  readonly items: readonly Item[];
  readonly classes: Int32Array;
  readonly groups: Int32Array;
}

export function samplesOf(pair: Pair): Samples {
  const { authors, items, warnings, poolSize } = itemsOf(pair.known, mostellerWallace);
  return {
    ...pair,
    items,
    classes: Int32Array.from(items, ({ author }) => pair.names.indexOf(authors[author])),
    groups: Int32Array.from(items, ({ group }) => group),
    // The last warning then tells of pooling, which these studies leave to their models.
    warnings: [...pair.warnings, ...(poolSize > 1 ? warnings.slice(0, -1) : warnings)],
  };
}
