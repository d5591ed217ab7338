import { stringify } from 'csv-stringify/sync';
import { range } from '../../src/math/lists.ts';
import { written } from '../corpus/writers.ts';

const COMMON = 'the of and to in that it was with for they were from report week today people said'.split(
  ' ',
);
const TOPICS = {
  farming: 'wheat harvest tractor barley field'.split(' '),
  shipping: 'vessel harbour cargo tanker crew'.split(' '),
  banking: 'loan interest deposit credit branch'.split(' '),
};

/** A text about the topics that a cell names. */
export const story = (seed, cell) =>
  written(seed, 80, {
    vocabulary: [
      ...COMMON,
      ...cell
        .toLowerCase()
        .match(/\w+/g)
        .flatMap((topic) => TOPICS[topic]),
    ],
  });

/** A table without authors: `each` texts for each cell. */
export const storyTable = (cells, each = 10, from = 0) =>
  stringify([
    ['Topic', 'year', 'text'],
    ...cells.flatMap((cell, own) =>
      range(each).map((at) => [cell, 1990 + (at % 2), story(from + 100 * own + at, cell)]),
    ),
  ]);
