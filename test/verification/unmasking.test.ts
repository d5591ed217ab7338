import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { documentOf, rowsOf, study } from '../studies/documents.ts';

const WORDS = range(200).map((at) => `w${at.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`);

/** An author favours half of all the words, and a book adds a few of its own. */
function book(author, number, words = 5000) {
  const [taste, random] = [seeded(author + 1), seeded(100 * author + number + 50)];
  const pool = [
    ...WORDS,
    ...WORDS.filter(() => taste() < 0.5).flatMap((word) => [word, word]),
    ...range(30).map((at) => `hero${'abc'[at % 3]}${'abc'[number]}`),
  ];
  return range(words)
    .map(() => pool[Math.floor(random() * pool.length)])
    .join(' ');
}
const KNOWN = range(4).flatMap((author) =>
  [0, 1].map((number) => documentOf('known', `A${author}`, `${author}-${number}`, book(author, number))),
);
const asked = (words?) => documentOf('questioned', '', 'book', book(0, 2, words));

test('a book’s curve falls against its author alone', async () => {
  const result = await study('unmask', [...KNOWN, asked()]);
  expect(rowsOf(result).map(({ verdict }) => verdict)).toEqual([
    'degrades as for one author',
    ...Array(3).fill('holds up as for two authors'),
  ]);
  const curve = rowsOf(result, 'curves-1').filter((row) => row.curve === 'A0');
  expect(curve.map(({ removed }) => removed)).toEqual(range(10).map((round) => 6 * round));
  expect([curve[0].accuracy > 0.8, curve[9].accuracy < 0.7]).toEqual([true, true]);
});

test('a curve without others, or a short text, gets no verdict', async () => {
  expect(rowsOf(await study('unmask', [KNOWN[0], asked()]))).toMatchObject([
    { verdict: 'inconclusive', note: 'too few curves to compare with' },
  ]);
  expect(rowsOf(await study('unmask', [KNOWN[0], asked(4000)]))).toMatchObject([
    { accuracy: null, note: 'too little text' },
  ]);
});
