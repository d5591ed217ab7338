import { range } from '../../src/math/lists.ts';
import { written } from '../corpus/writers.ts';

/** Made-up writers, each with a favourite word and a way of ending sentences. */
const TYPISTS = [
  { habit: 'whilst', type: (text) => text },
  { habit: 'u', type: (text) => text.toLowerCase().replaceAll('.', '...') },
  { habit: 'perhaps', type: (text) => text.replaceAll('.', '!!') },
  { habit: "don't", type: (text) => text.replaceAll('.', ' ;') },
];

export const typed = (writer, seed, words = 250) =>
  TYPISTS[writer].type(written(1000 * writer + seed, words, TYPISTS[writer]));

/** Three texts by each, named 0a.txt to 3c.txt. */
export const PILE = Object.fromEntries(
  range(4).flatMap((writer) =>
    [...'abc'].map((letter, seed) => [`${writer}${letter}.txt`, typed(writer, seed)]),
  ),
);

/** Paragraphs of 50 words: the second writer has the 21st to the 32nd. */
export const SPLICED = [typed(0, 11, 1000), typed(1, 12, 600), typed(0, 13, 1400)].join('\n\n');
