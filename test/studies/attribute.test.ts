import { expect, onTestFinished, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { OUTSIDER } from '../../src/corpus/document.ts';
import { openPool } from '../../src/jobs/pool.ts';
import { range } from '../../src/math/lists.ts';
import { FRENCH, written } from '../corpus/writers.ts';
import { clerk } from '../verification/clerks.ts';
import { documentOf, known, questioned, rowsOf, study } from './documents.ts';

const KNOWN = known({ Ann: 10, Bo: 10, Cy: 10, Di: 10 });

test('an open set names no outsider and rules some out, and no candidate is taken for one', async () => {
  const documents = [
    ...['Ann', 'Bo', 'Cy', 'Di'].flatMap((author, writer) =>
      range(10).map((at) => documentOf('known', author, `${author} ${at}`, clerk(writer, at, 300))),
    ),
    ...[0, 3, 4, 5, 6, 7, 8, 9].map((writer) =>
      documentOf('questioned', '', `${writer}`, clerk(writer, 50, 300)),
    ),
  ];
  const rows = rowsOf(await study('attribute', documents));
  const authors = rows.map(({ author }) => author);
  expect(authors.slice(0, 2)).toEqual(['Ann', 'Di']);
  expect(new Set([null, ...authors.slice(2)])).toEqual(new Set([null, OUTSIDER]));
  for (const outsider of rows.slice(2)) {
    expect(outsider.probability).toBeNull();
    expect(outsider.nearest_probability).toBeLessThan(0.5);
  }
  const closed = rowsOf(await study('attribute', documents, { closedSet: true }));
  expect(rows[0].probability).toBeLessThanOrEqual(closed[0].probability);
});

test('a closed set warns of a text that resembles no candidate', async () => {
  const stranger = documentOf('questioned', '', 'lettre.txt', written(1, 300, { vocabulary: FRENCH }));
  const result = await study('attribute', [...KNOWN, stranger], { closedSet: true });
  expect(rowsOf(result)[0].verdict).toBe('resembles no candidate');
  expect(result.warnings).toContainEqual(expect.stringContaining('No candidate writes like lettre.txt'));
});

test('a few words are too little to say', async () => {
  const short = documentOf('questioned', '', 'note.txt', 'Whilst whilst whilst the river.');
  const result = await study('attribute', [...KNOWN, short]);
  expect(result.headline).toContain('For note.txt, there is too little text to say.');
});

test.each([
  ['attribute', {}],
  ['attribute', { method: 'cosine-delta' }],
  ['evaluate', { folds: 2 }],
  ['ablate', { split: [2, 0, 1], depth: 'families' }],
])('%s %o gives the same numbers on one thread and on two', async (name, options) => {
  // Enough for several batches of counts and several blocks of the kernel.
  const documents = [...known({ Ann: 99, Bo: 99, Cy: 99, Di: 99 }, 150), ...questioned(['Ann', 'Bo'])];
  const pool = openPool({ threads: 2 });
  onTestFinished(() => pool.close());
  expect(await study(name, documents, options, pool)).toEqual(await study(name, documents, options));
});

test('another questioned text needs no training', async () => {
  const stages = new Set();
  const pool = openPool({ threads: 1, onProgress: ({ stage }) => stages.add(stage) });
  const [first, second] = questioned(['Ann', 'Bo']);
  await study('attribute', [...KNOWN, first], {}, pool);
  expect(stages).toContain('Weighing features');
  stages.clear();
  expect(rowsOf(await study('attribute', [...KNOWN, first, second], {}, pool))[1].author).toBe('Bo');
  expect(stages).not.toContain('Weighing features');
});

test('a job that cannot fit in memory is refused with advice, before any counting', async () => {
  const stages = [];
  const map = (task, inputs, stage) => (stages.push(stage), serial.map(task, inputs, stage));
  const small = { ...serial, map, memory: 100_000 };
  await expect(study('attribute', [...KNOWN, ...questioned(['Ann'])], {}, small)).rejects.toThrow(
    /would need about .* GB of memory.*Keep fewer items/,
  );
  expect(stages).not.toContain('Weighing features');
});

test.each([
  [[...known({ Ann: 3 }), ...questioned(['Ann'])], /All the known texts are by Ann/],
  [KNOWN, /no questioned text/],
  [questioned(['Ann']), /no known texts/],
])('says what is missing: %#', async (documents, message) => {
  await expect(study('attribute', documents)).rejects.toThrow(message);
});

test('thousands of authors are refused by a method that compares every two texts', async () => {
  const [text] = known({ Ann: 1 }, 10);
  const crowd = Array.from({ length: 15_005 }, (_, at) => ({ ...text, id: `${at}`, author: `${at % 3001}` }));
  await expect(study('evidence', [...crowd, ...questioned(['Ann'])])).rejects.toThrow(
    /3,001 authors are too many/,
  );
});

test('a setting out of range is named as the window names it', async () => {
  await expect(study('attribute', KNOWN, { minShare: 2 })).rejects.toThrow(
    /“Least share of texts”.*at most 1\.$/,
  );
});

test('texts that hardly differ in the chosen features still get scores', async () => {
  const features = ['stylistic.sentence-length', 'stylistic.capitalisation'];
  const result = await study('attribute', [...known({ Ann: 20, Bo: 20 }), ...questioned(['Ann'])], {
    features,
  });
  expect(rowsOf(result, 'candidates').map(({ score }) => Number.isFinite(score))).toEqual([true, true]);
});
