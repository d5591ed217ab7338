import { range } from '../../math/lists.ts';
import { halvedSimilaritiesOf } from '../../methods/similarity/similarities.ts';
import { countWords } from '../../text/scanner.ts';
import { levelled } from './levelled.ts';
import { LEAST_CONTEXT, linksIn, type Links } from './links.ts';
import { LEAST_WORDS, openingOf, type Kind, type Pile } from './pile.ts';
import type { Hands } from './shipped.ts';

export interface Link {
  /** The numbers of two items. */
  readonly first: number;
  readonly second: number;
  readonly log: number;
  readonly probability: number;
}

/** A pair of texts by reference authors, who are given by their numbers. */
export interface Trial {
  readonly authors: readonly [number, number];
  readonly log: number;
  readonly isGrouped: boolean;
}

export type Obstacle = 'a copy' | 'too little text' | 'too few texts of its kind';

export interface Linking {
  /** The items of each group, the largest group first. An item that is linked to none is a group by itself. */
  readonly groups: readonly (readonly number[])[];
  /** The strongest first. Items of different kinds have none. */
  readonly links: readonly Link[];
  /** Why an item was compared with no other. */
  readonly obstacles: ReadonlyMap<number, Obstacle>;
  readonly trials: readonly Trial[];
  /** Whether too many strangers among the trials got a high ratio, so that none here may pass {@link CEILING}. */
  readonly isCapped: boolean;
}

/** A test pile has two texts by each of up to so many reference authors, and needs the least number. */
export const TEST_AUTHORS = { least: 8, most: 15 };
export const CEILING = 1;
const MOST_MISLED = 0.03;

const pairsOf = (count: number): [number, number][] =>
  range(count).flatMap((b) => range(b).map((a): [number, number] => [a, b]));

/** The reference authors go through the same method, with texts from the two ends of their writing. */
function trialsOf({ reference, words }: Kind, link: (texts: readonly string[]) => Links): Trial[] {
  const authors = reference.filter((own) => own.words >= 2 * words);
  if (authors.length < TEST_AUTHORS.least) return [];
  const piles = Math.ceil(authors.length / TEST_AUTHORS.most);
  return range(piles).flatMap((pile) => {
    const own = range(authors.length).filter((at) => at % piles === pile);
    const { logs, groups } = link(
      own.flatMap((at) => [0, authors[at].words - words].map((from) => openingOf(authors[at], words, from))),
    );
    return pairsOf(2 * own.length).map(([a, b]) => ({
      authors: [own[a >> 1], own[b >> 1]] as const,
      log: logs[a][b],
      isGrouped: groups[a] === groups[b],
    }));
  });
}

export function linkingOf({ items, kinds, copyings }: Pile, hands: Hands): Linking {
  const comparable = kinds.filter(
    (kind) => kind.items.length > 1 && kind.items.length + kind.reference.length >= LEAST_CONTEXT,
  );
  const linker =
    ({ language }: Kind) =>
    (texts: readonly string[], asked = texts.length): Links =>
      linksIn(halvedSimilaritiesOf(levelled(texts), language, hands.terms), asked, hands.links);
  const largest = comparable.toSorted((a, b) => b.items.length - a.items.length).at(0);
  const trials = largest ? trialsOf(largest, linker(largest)) : [];
  const strangers = trials.filter(({ authors: [a, b] }) => a !== b);
  const isCapped = strangers.filter(({ log }) => log > CEILING).length > MOST_MISLED * strangers.length;

  const found = comparable.map((kind) => {
    const texts = [
      ...kind.items.map((at) => items[at].own),
      ...kind.reference.map((own) => openingOf(own, kind.words)),
    ];
    return { members: kind.items, ...linker(kind)(texts, kind.items.length) };
  });
  const links = found.flatMap(({ members, logs, probabilities }) =>
    pairsOf(members.length).map(([a, b]): Link => {
      const [log, probability] = [isCapped ? Math.min(CEILING, logs[a][b]) : logs[a][b], probabilities[a][b]];
      const odds = (probability / (1 - probability)) * 10 ** (log - logs[a][b]);
      return { first: members[a], second: members[b], log, probability: odds / (1 + odds) };
    }),
  );
  const grouped = found.flatMap(({ members, groups }) =>
    [...new Set(groups)].map((group) => members.filter((_, at) => groups[at] === group)),
  );
  const compared = new Set(grouped.flat());
  const obstacles = new Map(
    range(items.length)
      .filter((at) => !compared.has(at))
      .map((at): [number, Obstacle] => [
        at,
        copyings.some(({ text, isCopy }) => isCopy && text === at)
          ? 'a copy'
          : countWords(items[at].own) < LEAST_WORDS
            ? 'too little text'
            : 'too few texts of its kind',
      ]),
  );
  return {
    groups: [
      ...grouped.sort((a, b) => b.length - a.length || a[0] - b[0]),
      ...[...obstacles.keys()].map((at) => [at]),
    ],
    links: links.sort((a, b) => b.log - a.log || b.probability - a.probability),
    obstacles,
    trials,
    isCapped,
  };
}
