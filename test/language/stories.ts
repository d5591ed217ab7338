import Papa from 'papaparse';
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
  Papa.unparse([
    ['Topic', 'year', 'text'],
    ...cells.flatMap((cell, own) =>
      range(each).map((at) => [cell, 1990 + (at % 2), story(from + 100 * own + at, cell)]),
    ),
  ]);

export const FINDING = 'In this report we show that the harbour at Leith lost cargo through the winter.';
/** Two sections of filler, and one sentence that says what it is all about. */
export const report = (seed) =>
  [
    'Background',
    written(seed, 200),
    `${written(seed + 1, 20)} ${FINDING} ${written(seed + 2, 20)}`,
    'Details',
    written(seed + 3, 200),
  ].join('\n\n');

export const pairTable = (count = 12) =>
  Papa.unparse([
    ['text', 'Summary'],
    ...range(count).map((at) => [report(10 * at), 'We show that the harbour at Leith lost cargo.']),
  ]);
