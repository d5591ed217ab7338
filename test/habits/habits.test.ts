import { expect, test } from 'vitest';
import { arrange } from '../../src/case/edits.ts';
import { ask } from '../../src/case/study.ts';
import { range } from '../../src/math/lists.ts';
import { consistencyOf, isDistinctive, sideOf } from '../../src/methods/contrast/habits.ts';
import { add, emptyCase, publius, run, stored } from '../case/cases.ts';
import { documentOf, rowsOf, study } from '../studies/documents.ts';

const lines = (line, count = 6) =>
  range(count)
    .map((at) => `${line} number ${at}`)
    .join('\n');
const ANN = lines('Well u dont ring the front desk');
const BO = lines("Well you don't phone the office");
const NOTE = 'So u dont ring the front desk, do u';
const documents = [
  documentOf('known', 'Ann', 'ann.txt', ANN),
  documentOf('known', 'Bo', 'bo.txt', BO),
  documentOf('questioned', '', 'note.txt', NOTE),
];
const reference = range(10).map((at) =>
  documentOf('reference', `R${at}`, `${at}.txt`, lines(at ? 'Are you in' : 'Are u in', 3)),
);
const sides = (result, author) =>
  rowsOf(result, 'comparison')
    .filter((row) => row.author === author)
    .map(({ side, habit }) => `${side} ${habit}`)
    .sort();

test('counts each variant out of its chances, for each candidate and questioned text', async () => {
  const result = await study('habits', documents);
  expect(result.tables[0].columns.slice(0, 5).map(({ key }) => key)).toEqual([
    'habit',
    'variant',
    'author',
    'count',
    'chances',
  ]);
  expect(
    rowsOf(result)
      .filter(({ habit }) => habit === 'you')
      .map(({ variant, author, count, chances }) => [variant, author, count, chances]),
  ).toEqual([
    ['u', 'Ann', 6, 6],
    ['u', 'Bo', 0, 6],
    ['u', 'note.txt', 2, 2],
    ['you', 'Ann', 0, 6],
    ['you', 'Bo', 6, 6],
    ['you', 'note.txt', 0, 2],
  ]);
});

test('a habit points both ways, and an apostrophe is counted once', async () => {
  const result = await study('habits', [...documents, ...reference]);
  expect(sides(result, 'Ann')).toEqual(['for Apostrophe in contractions', 'for you']);
  expect(sides(result, 'Bo')).toEqual(['against Apostrophe in contractions', 'against you']);
  expect(rowsOf(result, 'comparison').filter(({ author }) => author === 'Ann')).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        variant: 'u',
        in_text: '2 of 2',
        in_known: '6 of 6',
        in_rivals: '0 of 6',
        in_reference: '1 of 10',
      }),
      expect.objectContaining({ variant: 'left out', note: 'as in “dont”' }),
    ]),
  );
  expect(rowsOf(result, 'phrases')).toMatchObject([
    { author: 'Ann', phrase: 'u dont ring the front desk', in_known: 6, in_reference: '0 of 10' },
  ]);
});

test('a choice that no candidate makes points away from them all, whatever other texts are asked about', async () => {
  const stranger = documentOf('questioned', '', 'other.txt', 'Did yu see that, did yu');
  const alone = await study('habits', [...documents.slice(0, 2), stranger]);
  expect([sides(alone, 'Ann'), sides(alone, 'Bo')]).toEqual([['against you'], ['against you']]);
  const together = rowsOf(await study('habits', [...documents, stranger]), 'comparison');
  expect(together.filter(({ file }) => file === 'other.txt')).toEqual(rowsOf(alone, 'comparison'));
});

test('every count is the number of lines in its concordance', async () => {
  const options = { add: ['ring|phone'] };
  const rows = rowsOf(await study('habits', documents, options));
  expect(rows.length).toBeGreaterThan(20);
  for (const { habit, variant: item, author, role, count } of rows) {
    const { summary } = await study('concordance', documents, {
      ...options,
      habit,
      item,
      role,
      authors: [author],
    });
    expect(summary.lines, `${habit} ${item} ${author}`).toBe(count);
  }
});

test('uncorrected OCR shows no habits', async () => {
  const scan = { ...documents[2], metadata: { 'read by': 'OCR, uncorrected' } };
  const result = await study('habits', [...documents.slice(0, 2), scan]);
  expect(rowsOf(result).filter(({ role }) => role === 'questioned')).toEqual([]);
  expect(result.warnings[0]).toContain('note.txt');
});

test('consistency and distinctiveness need enough chances, and twice the rate', () => {
  expect(
    [
      [4, 0],
      [5, 0],
      [8, 2],
      [7, 3],
    ].map(([a, b]) =>
      consistencyOf(
        new Map([
          ['a', a],
          ['b', b],
        ]),
      ),
    ),
  ).toEqual(['too few chances', 'always', 'mostly', 'varies']);
  const rate = (count, chances) => ({ count, chances });
  expect(isDistinctive(rate(400, 1000), rate(190, 1000))).toBe(true);
  expect(isDistinctive(rate(400, 1000), rate(210, 1000))).toBe(false);
  expect(isDistinctive(rate(4, 5), rate(1, 5))).toBe(false);
  const others = { rivals: [rate(0, 200)], reference: rate(0, 0) };
  expect(sideOf(rate(2, 7), rate(40, 100), others)).toBe('for');
  expect(sideOf(rate(2, 200), rate(1, 100), others)).toBeUndefined();
});

test('a habit is late though the questioned text was taken out for it', async () => {
  const open = await emptyCase();
  await add(open, 'questioned', { 'note.txt': NOTE });
  await open.reverse('undo');
  await open.edit(arrange({ kind: 'add-habit', variants: ['ring', 'phone'] }));
  expect((await stored(open)).habits.added).toEqual([{ variants: ['ring', 'phone'], isPostHoc: true }]);
});

test('a case keeps the analyst’s habits, marks the late ones, and tells what a rejected one showed', async () => {
  const open = await emptyCase();
  await add(open, 'known', { 'Ann/1.txt': ANN, 'Bo/1.txt': BO });
  await open.edit(arrange({ kind: 'add-habit', variants: ['ring', 'phone'] }));
  await add(open, 'questioned', { 'note.txt': NOTE });
  expect((await publius('case', 'add-habit', open.folder, 'desk', 'office')).code).toBe(0);
  expect(
    (await publius('case', 'reject-habit', open.folder, 'YOU', '--reason', 'Set by the phone')).out,
  ).toBe('Rejected the habit "you".\n');
  const result = await ask(open, { study: 'habits', options: {} }, run);
  expect(sides(result, 'Ann')).toEqual([
    'for Apostrophe in contractions',
    'for desk | office',
    'for ring | phone',
  ]);
  expect(
    rowsOf(result, 'comparison')
      .filter(({ note }) => String(note).includes('after seeing'))
      .map(({ habit }) => habit),
  ).toEqual(['desk | office', 'desk | office']);
  expect(rowsOf(result, 'balance')).toMatchObject([
    { author: 'Ann', for: 2, against: 0 },
    { author: 'Bo', for: 0, against: 2 },
  ]);
  expect(rowsOf(result, 'rejected')).toEqual([
    {
      habit: 'you',
      reason: 'Set by the phone',
      when: 'after seeing the questioned text',
      shown: 'for Ann in note.txt and against Bo in note.txt',
    },
  ]);
  expect((await stored(open)).log.at(-1).did).toBe('Rejected the habit "you"');
  for (const [words, cause] of [
    [['add-habit', open.folder, 'ring'], 'at least two variants'],
    [['add-habit', open.folder, 'phone', 'ring'], 'already'],
    [['reject-habit', open.folder, 'nonesuch'], 'There is no habit'],
  ])
    expect(await publius('case', ...words)).toMatchObject({
      code: 1,
      said: expect.stringContaining(String(cause)),
    });
});
