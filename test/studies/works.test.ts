import { expect, test } from 'vitest';
import { worksOf } from '../../src/corpus/works.ts';
import { documentOf } from '../../src/library.ts';
import { range } from '../../src/math/lists.ts';
import { written } from '../corpus/writers.ts';
import { rowsOf, study } from './documents.ts';

const named = (...names) =>
  names.map((name) => documentOf({ name, author: name.split(/[/_]/)[0], role: 'known', text: name }));
const countOf = (names) => new Set(worksOf(named(...names))?.keys ?? []).size;

test.each([
  [2, 'Ann/Emma_ch01.txt Ann/Emma_ch02.txt Ann/Persuasion_Ch_1.txt'],
  [2, 'Ann/Emma/chapter-1.txt Ann/Emma/chapter-2.txt Bo/Emma/chapter-1.txt'],
  [2, 'Caesar/bellum.txt#Liber_I Caesar/bellum.txt#Liber_II Livy/ab-urbe.txt#Liber_IV'],
  [4, 'Ann_Emma_1.txt Ann_Emma_2.txt Ann_Sense_1.txt Bo_Mill_1.txt Bo_Adam_1.txt Bo_Adam_2.txt'],
  [0, 'Ann/1.txt Ann/2.txt Bo/1.txt Bo/2.txt'],
  [0, 'Ann/paper_10.txt Ann/paper_11.txt Bo/paper_12.txt'],
  [0, 'Ann/letter1.txt Ann/letter2.txt Ann/mail1.txt Bo/letter1.txt Bo/mail1.txt'],
  [0, 'Ann/Ann-1.txt Ann/Ann-2.txt Bo/Bo-1.txt Bo/speech_1.txt Bo/speech_2.txt'],
  [0, 'Ann/letter(1).txt Ann/letter(2).txt Ann/note(1).txt Bo/post(1).txt Bo/post(2).txt'],
  [0, 'Ann/01_letter.txt Ann/02_letter.txt Ann/01_mail.txt Bo/01_letter.txt'],
  [0, 'Jay/2_Dangers.txt Jay/3_Dangers.txt Jay/64_Senate.txt Madison/18_Union.txt Madison/19_Union.txt'],
])('%i works are found in %s', (count, names) => {
  expect(countOf(names.split(' '))).toBe(count);
});

const BOOKS_OF = { Ann: ['Pride', 'Sense'], Bo: ['Adam', 'Mill'] };
test.each([
  '0N_T',
  'N. T',
  'Chapter N - T',
  'T (N)',
  'T [N of 3]',
  'T, chapter W',
  'Part W, T',
  'chN_T',
  'T/Chapter N - On W',
  'T_chN_draft',
])('the chapters of a book are found by the name %s', (form) => {
  const names = Object.entries(BOOKS_OF).flatMap(([author, titles]) =>
    titles.flatMap((T) =>
      ['one', 'two', 'twenty-three'].map(
        (W, at) => `${author}/${form.replace(/[NTW]/g, (sign) => ({ N: `${at + 1}`, T, W })[sign])}.txt`,
      ),
    ),
  );
  const { keys } = worksOf(named(...names));
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 0, 3, 3, 3, 6, 6, 6, 9, 9, 9]);
});

// Each book has a word of its own, and the authors have nothing.
const BOOKS = ['whale', 'moor', 'mill', 'abbey', 'island', 'tower', 'forest', 'harbour'];
const chapters = (nameOf, metadataOf = (_book): any => ({})) =>
  BOOKS.flatMap((habit, book) =>
    range(5).map((at) =>
      documentOf({
        role: 'known',
        author: 'AB'[book % 2],
        name: nameOf(habit, at),
        metadata: metadataOf(book),
        text: written(10 * book + at, 300, { habit }),
      }),
    ),
  );
const options = { method: 'naive-bayes', folds: 4 };

test('chapters of one book are held out together, and that is said', async () => {
  const texts = chapters((book, at) => `${book} chapter ${at}.txt`);
  const [byWork, byText] = [
    await study('evaluate', texts, options),
    await study('evaluate', texts, { ...options, groupBy: 'none' }),
  ];
  expect(byText.summary.accuracy).toBeGreaterThan(0.9);
  expect(byWork.summary.accuracy).toBeLessThan(0.7);
  expect(byWork.summary).toMatchObject({ scheme: '4-fold cross-validation by work', texts: 40 });
  expect(byWork.warnings[0]).toMatch(/each of the 8 works was held out whole/);
});

test.each(['evaluate', 'ablate', 'sweep'])('%s groups by any column, in any case', async (name) => {
  const texts = chapters(
    (book, at) => `${at}${book}`,
    (book) => ({ Shelf: BOOKS[book] }),
  );
  const own = name === 'sweep' ? { methods: ['naive-bayes'], top: [100], folds: 4 } : options;
  expect(JSON.stringify(await study(name, texts, { ...own, groupBy: 'shelf' }))).toContain(
    'cross-validation by Shelf',
  );
  await expect(study(name, texts, { ...own, groupBy: 'genre' })).rejects.toThrow(
    'no column "genre". They have Shelf',
  );
});

test('an author with one work is a rival, and is not tested', async () => {
  const texts = chapters((book, at) => `${book} part ${at}`).map((text, at) =>
    at < 5 ? { ...text, author: 'C' } : text,
  );
  const result = await study('evaluate', texts, options);
  expect(result.summary.texts).toBe(35);
  expect(result.warnings.join()).toContain('C could not be tested');
});

test('learning from one genre and testing on another shows the drop', async () => {
  const texts = chapters(
    (book, at) => `${at}${book}`,
    (book) => ({ genre: book < 4 ? 'Letter' : 'essay', year: `${1800 + book}` }),
  );
  const rows = rowsOf(await study('evaluate', texts, { ...options, across: 'Genre' }), 'across');
  expect(rows.map(({ learned, tested, texts: count }) => [learned, tested, count])).toEqual([
    ['Letter', 'essay', 20],
    ['essay', 'Letter', 20],
  ]);
  for (const { within, accuracy, drop } of rows)
    expect([within > 0.9, drop > 0.15, drop]).toEqual([true, true, within - accuracy]);
  const periods = rowsOf(await study('evaluate', texts, { ...options, across: 'year' }), 'across');
  expect(periods.map(({ learned }) => learned)).toEqual(['up to 1803', 'from 1804']);
});

test.each([{}, { groupBy: 'book' }])(
  'no accuracy within a genre comes from the chapters of one book: %j',
  async (own) => {
    const texts = chapters(
      (book, at) => `${book}_${at}`,
      (book) => ({ genre: book < 2 ? 'letter' : 'essay', ...('groupBy' in own && { book: BOOKS[book] }) }),
    );
    const result = await study('evaluate', texts, { ...options, ...own, across: 'genre' });
    const [essay, letter] = rowsOf(result, 'across');
    expect(letter).toMatchObject({ learned: 'letter', within: null, drop: null });
    expect(essay.within).toBeLessThan(0.8);
    expect(result.headline).toContain('Not every accuracy within one genre is given');
  },
);

test('Explore pools texts by author or by a column', async () => {
  const texts = chapters(
    (book, at) => `${at}${book}`,
    (book) => ({ book: BOOKS[book] }),
  );
  const names = async (poolBy) =>
    rowsOf(await study('frequencies', texts, { poolBy })).map(({ file, group }) => `${file} ${group}`);
  expect(await names('Author')).toEqual(['A A', 'B B']);
  expect(await names('book')).toEqual(BOOKS.map((book, at) => `${book} ${'AB'[at % 2]}`));
});
