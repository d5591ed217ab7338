import { expect, test } from 'vitest';
import { tieCaps } from '../../src/validation/ties.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { written } from '../corpus/writers.ts';
import { documentOf, known, questioned, rowsOf, study } from './documents.ts';

const KNOWN = known({ Ann: 10, Bo: 10, Cy: 10 });
const NOTE = documentOf('questioned', '', 'note.txt', 'Whilst whilst whilst the river.');
const TEXTS = [...questioned(['Ann', 'Ed']), NOTE];

test.each([
  ['attribute', {}, 'open set'],
  ['attribute', { openSet: true }, 'open set'],
  ['attribute', { closedSet: true }, 'closed set'],
  ['attribute', { openSet: false }, 'closed set'],
  ['attribute', { preset: 'topic' }, 'closed set'],
  ['attribute', { oneAgainstRest: 'Ann' }, 'closed set'],
  ['evidence', {}, 'open set'],
  ['rolling', {}, 'open set'],
  ['rolling', { closedSet: true }, 'closed set'],
  ['evaluate', { folds: 2 }, 'closed set'],
  ['evaluate', { folds: 2, openSet: true }, 'open set'],
  ['ablate', { folds: 2, depth: 'families' }, 'closed set'],
  ['classify', {}, 'closed set'],
])('%s %o states that it assumes a %s', async (name, options, assumption) => {
  const { headline, summary } = await study(name, [...KNOWN, TEXTS[0]], {
    features: ['lexical.words'],
    ...options,
  });
  expect(summary.assumption).toBe(assumption);
  expect(headline).toContain(`(${assumption})`);
});

test('the command gives its columns in order, takes reference texts without authors, and refuses both sets at once', () => {
  const folder = folderOf({
    ...Object.fromEntries(KNOWN.map(({ author, name, text }) => [`known/${author}/${name}`, text])),
    'others/a.txt': written(71),
    'note.txt': NOTE.text,
  });
  const attribute = (...flags) =>
    publius(folder, 'attribute', '--known', 'known', '--questioned', 'note.txt', '--format', 'csv', ...flags);
  const [head, row] = attribute('--reference', 'others').stdout.split(/\r?\n/);
  expect(head).toBe(
    'file,author,probability,verdict,runner_up,words,validated_accuracy,nearest,nearest_probability,assumption,note',
  );
  expect(row).toMatch(/^note\.txt,,,too little text,,5,[\d.]*,(Ann|Bo|Cy),[\d.e-]+,open set,/);
  expect(attribute('--open-set', '--closed-set')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not both'),
  });
});

test.each([true, false])('with closedSet %s, every study gives a text the same answer', async (closedSet) => {
  const [documents, options] = [[...KNOWN, ...TEXTS], { closedSet, features: ['lexical.function-words'] }];
  const result = await study('attribute', documents, options);
  for (const { file, author, probability, verdict, nearest, nearest_probability, note } of rowsOf(result)) {
    const answer = { author, probability, verdict, nearest, nearest_probability, note };
    const first = rowsOf(result, 'candidates').find((row) => row.file === file);
    expect(first).toMatchObject({ author: nearest, probability: nearest_probability });
    expect(probability).toBe(author === nearest ? nearest_probability : null);
    for (const name of ['evidence', 'agreement'])
      expect((await study(name, documents, { ...options, text: file })).summary).toMatchObject(answer);
  }
});

test('the other methods only rank, and say that this is no answer', async () => {
  const result = await study('agreement', [...KNOWN, NOTE]);
  expect(result.tables[0].columns.map(({ key }) => key)).toEqual(['method', 'nearest', 'agrees']);
  expect(result.headline).toMatch(/^For note\.txt, there is too little text to say\..*That is no answer\.$/);
});

test('a label is withheld as a name is', async () => {
  const [row] = rowsOf(await study('classify', [...KNOWN, NOTE]));
  expect(row).toMatchObject({
    label: null,
    probability: null,
    verdict: 'too little text',
    nearest: expect.any(String),
  });
});

test('no accuracy is claimed for a length that was not tested', async () => {
  const texts = [TEXTS[0], documentOf('questioned', '', 'long', written(77, 9000, { habit: 'whilst' }))];
  const [usual, long] = rowsOf(await study('attribute', [...KNOWN, ...texts], { closedSet: true }));
  expect(usual.validated_accuracy).toBeGreaterThan(0.8);
  expect(usual.validated_accuracy).toBeLessThanOrEqual(1);
  expect(long).toMatchObject({ nearest: 'Ann', validated_accuracy: null });
});

test('candidates who score the same are a tie', () => {
  const capsFor = (...scores) =>
    tieCaps({ scores: Float64Array.from(scores), ranking: [1, 2, 0] }, ['Ann', 'Bo', 'Cy']);
  expect(capsFor(0, 2, 2)).toMatchObject([{ most: 0.5, cause: 'a tie between Bo and Cy' }]);
  expect(capsFor(0, 2, 1)).toEqual([]);
});
