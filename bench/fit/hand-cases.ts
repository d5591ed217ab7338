import { range } from '../../src/math/lists.ts';
import { seeded, type Random } from '../../src/math/random.ts';
import type { Shelf } from '../passages.ts';
import {
  drawMixed,
  drawPile,
  drawSplice,
  insertion,
  pan17Piles,
  pick,
  styleChangeSplices,
  type Pile,
  type Splice,
} from '../piles.ts';
import { some } from '../populations.ts';

// The cases that Link and Changes learn from. Their mix is the prior of the probabilities.

/** Messages are what analysts most often meet, and these shelves have the most writers. */
export const EVERYDAY = ['chat', 'irc', 'mail', 'qa', 'sms', 'mail-2002', 'speeches-es'];
/** Kinds that a check may take for each other, so that a reference can be of the wrong one. */
const NEAR_KINDS = [
  ['chat', 'irc', 'sms'],
  ['mail', 'mail-2002', 'qa'],
];

const drawsFrom = ({ name }: Shelf, usual: number): number[] =>
  range(EVERYDAY.includes(name) ? 2 * usual : usual);

function anyPile(shelf: Shelf, all: readonly Shelf[], random: Random): Pile {
  const hasReference = random() < 0.3;
  const texts = pick(hasReference ? [2, 3, 4, 6, 10, 20] : [5, 7, 10, 14, 20, 20, 20, 28, 40], random);
  const most = Math.min(texts, shelf.writers.length);
  const authors = random() < 0.15 ? most : 1 + Math.floor(random() ** 1.5 * most * (texts < 8 ? 1 : 0.8));
  const shares = range(authors).map(() => Math.log(random()) + Math.log(random()));
  const sizes = range(authors).map(() => 1);
  for (let left = texts - authors; left > 0; left--) {
    const draws = shares.map((share) => Math.log(random()) / share);
    sizes[draws.indexOf(Math.min(...draws))]++;
  }
  const near = NEAR_KINDS.find((own) => own.includes(shelf.name));
  const other =
    near && random() < 0.3
      ? pick(
          all.filter(({ name }) => near.includes(name)),
          random,
        )
      : shelf;
  const lengths = {
    words: pick([35, 55, 55, 90, 150, 250, 250, 400, 700], random),
    spread: pick([1, 1.3, 2], random),
  };
  return drawPile(
    shelf,
    'any',
    { sizes, ...lengths },
    random,
    hasReference ? { shelf: other, authors: pick([6, 12, 20, 30], random) } : undefined,
  );
}

export function pilesToLearn(shelves: readonly Shelf[]): Pile[] {
  const random = seeded(1);
  const usable = shelves.filter(({ name, writers }) => writers.length >= 8 && name !== 'reviews-nl');
  return [
    ...usable.flatMap((shelf) => [
      ...drawsFrom(shelf, 70).map(() => anyPile(shelf, usable, random)),
      ...range(EVERYDAY.includes(shelf.name) || shelf.name === 'c50' ? 24 : 0).flatMap(() => [
        drawPile(shelf, 'strangers', { sizes: range(20).map(() => 1), words: 250 }, random),
        drawPile(shelf, 'five', { sizes: range(5).map(() => 4), words: 250 }, random),
      ]),
    ]),
    ...NEAR_KINDS.flatMap((names) =>
      range(45).map(() =>
        drawMixed(
          some(
            usable.filter(({ name }) => names.includes(name)),
            2,
            random,
          ),
          pick([5, 10, 10], random),
          pick([150, 250, 400], random),
          random,
        ),
      ),
    ),
    ...pan17Piles(),
  ].filter(({ texts, reference }) => texts.length > 1 && texts.length + reference.length >= 5);
}

function anySplice(shelf: Shelf, random: Random): Splice | undefined {
  const [words, least] = [pick([200, 300, 500, 900, 1600, 3000], random), pick([1, 12, 25, 50, 100], random)];
  const paragraph = Math.max(Math.min(least, words / 6), words / 120);
  const turns = range(pick([3, 4, 6], random));
  const shapes = {
    'one hand': [[0, words]],
    halves: [
      [0, words * (0.5 + 0.3 * random())],
      [1, words * (0.2 + 0.3 * random())],
    ],
    inserted: insertion(random, words, words * (0.1 + 0.3 * random())),
    turns: turns.map(
      (turn) => [turn % 2 ? pick([1, 1, 2], random) : 0, (words / turns.length) * (0.2 + random())] as const,
    ),
  } as const;
  const shape = pick(
    ['one hand', 'one hand', 'one hand', 'halves', 'inserted', 'turns', 'turns'] as const,
    random,
  );
  return drawSplice(shelf, shape, shapes[shape], paragraph, random);
}

export function splicesToLearn(shelves: readonly Shelf[]): Splice[] {
  const random = seeded(2);
  const drawn = shelves
    .filter(({ name }) => !name.endsWith('-nl'))
    .flatMap((shelf) => [
      ...drawsFrom(shelf, 60).map(() => anySplice(shelf, random)),
      ...drawsFrom(shelf, 25).flatMap(() => {
        const least = pick([25, 50, 80, 120], random);
        return [
          drawSplice(shelf, '3,000 by one', [[0, 3000]], least, random),
          drawSplice(shelf, '600 in 2,400', insertion(random), least, random),
        ];
      }),
    ]);
  return [...drawn.filter((own) => own !== undefined), ...styleChangeSplices()];
}
