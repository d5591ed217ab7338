import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { compareRuns, differencesOf } from '../../src/case/compare.ts';
import { arrange } from '../../src/case/edits.ts';
import { rework } from '../../src/case/rework.ts';
import { listRuns, readRun, saveRun } from '../../src/case/runs.ts';
import { ask, keepRun } from '../../src/case/study.ts';
import { serial } from '../../src/core/compute.ts';
import { openPool } from '../../src/jobs/pool.ts';
import { QUESTION, add, filledCase, run, washington } from './cases.ts';

const staleness = async (open) =>
  (await listRuns(open.folder, await open.read())).runs.map(({ stale }) => stale);
const withTop = (top) => ({ ...QUESTION, options: { ...QUESTION.options, top } });

test('a run is kept with its settings, seed and inputs; a lookup is not', async () => {
  const open = await filledCase();
  const { run: id, ...result } = await ask(open, QUESTION, run);
  await ask(open, { study: 'check', options: {} }, run);
  expect(await readRun(open.folder, id)).toMatchObject({
    id: 1,
    study: 'attribute',
    options: { method: 'naive-bayes', prior: 'equal' },
    seed: 1,
    inputs: { known: { texts: 4 }, questioned: { texts: 1 } },
    result,
  });
  expect(result.tables[0].rows).toMatchObject([{ file: 'letter.txt', nearest: 'Bob' }]);
  expect(readdirSync(join(open.folder, 'runs'))).toEqual(['1.json']);
});

test('a run at 100 words and one at 200 are both kept, and the first repeats after its texts are gone', async () => {
  const open = await filledCase();
  await ask(open, withTop(100), run);
  await open.edit(arrange({ kind: 'remove', ids: ['1'] }));
  await ask(open, withTop(200), run);
  await open.edit(arrange({ kind: 'remove', ids: ['2', '3', '4', '5'] }));
  expect((await keepRun(open, { repeat: 1 }, run)).repeats).toEqual({ id: 1, identical: true });
  const { tables } = await run(compareRuns, { folder: open.folder, first: 1, second: 2 });
  expect(tables[0].rows.length).toBeGreaterThan(0);
  expect(tables[1].rows).toEqual([{ setting: 'top', first: '100', second: '200' }]);
  expect(tables[2].rows).toMatchObject([{ file: 'Ann/1.txt', second: 'absent' }]);
});

test('a repeat says when a number differs, however slightly', async () => {
  const open = await filledCase();
  const { sha256, version, id, ...made }: any = await keepRun(open, QUESTION, run);
  const result = structuredClone(made.result);
  result.tables[0].rows[0].probability -= 1e-12;
  await saveRun(open.folder, { ...made, result });
  expect((await keepRun(open, { repeat: 2 }, run)).repeats).toEqual({ id: 2, identical: false });
  expect(differencesOf(made.result, result)).toMatchObject([{ where: 'Answers: letter.txt' }]);
});

test('another questioned text reuses the trained model, and a repeat does not', async () => {
  const open = await filledCase();
  const pool = openPool({ threads: 1 });
  // One model ranks the candidates, and one weighs an outsider.
  let [asked, made] = [0, 0];
  const remember = (key, make) => {
    const isModel = Number(key.startsWith('trained'));
    asked += isModel;
    return pool.remember(key, () => ((made += isModel), make()));
  };
  const warm = async (task, input) => task.run(input, { ...serial, remember });
  await ask(open, QUESTION, warm);
  await add(open, 'questioned', { 'second.txt': washington(2) });
  await ask(open, QUESTION, warm);
  await keepRun(open, { repeat: 2 }, warm);
  expect([asked, made]).toEqual([4, 2]);
  expect(readdirSync(join(open.folder, 'inputs')), '3 imports, and the known texts once').toHaveLength(3 + 3);
});

test('the same question on the same texts takes the result over, until anything differs', async () => {
  const open = await filledCase();
  const first = await keepRun(open, QUESTION, run);
  const idle = async (task, input) => task.run(input, { ...serial, map: vi.fn(), remember: vi.fn() });
  expect(await keepRun(open, QUESTION, idle)).toMatchObject({ id: 2, takenFrom: 1, result: first.result });
  expect((await keepRun(open, QUESTION, idle)).takenFrom).toBe(1);
  const fresh = [await keepRun(open, { repeat: 1 }, run), await keepRun(open, withTop(100), run)];
  await open.edit(arrange({ kind: 'remove', ids: ['1'] }));
  const { sha256, version, id, ...made }: any = await keepRun(open, QUESTION, run);
  expect([...fresh, made].map(({ takenFrom }) => takenFrom)).toEqual([undefined, undefined, undefined]);
  await saveRun(open.folder, { ...made, build: 'another', options: { ...made.options, top: 50 } });
  expect((await keepRun(open, withTop(50), run)).takenFrom).toBeUndefined();
});

test('a run is stale just while the texts that it used are not as they were', async () => {
  const open = await filledCase();
  await ask(open, QUESTION, run);
  const exclude = (active) =>
    rework(open, { kind: 'exclude', id: '5', exclusion: { start: 0, end: 9, active } }, run);
  for (const change of [
    () => open.edit(arrange({ kind: 'move', ids: ['1'], author: 'Bob' })),
    () => open.edit(arrange({ kind: 'move', ids: ['1'], role: 'reference' })),
    () => add(open, 'questioned', { 'second.txt': 'More words.' }),
    () => exclude(true),
  ]) {
    await change();
    expect(await staleness(open)).toEqual([true]);
    await open.reverse('undo');
    expect(await staleness(open)).toEqual([false]);
  }
  await exclude(true);
  await exclude(false);
  await open.setNotes('A note.', '');
  expect(await staleness(open)).toEqual([false]);
  await add(open, 'reference', { 'other.txt': 'Words by someone else.' });
  expect(await staleness(open)).toEqual([true]);
});

test('texts that no method can use are named and left out, and a failed run is not kept', async () => {
  const open = await filledCase();
  await open.edit(arrange({ kind: 'move', ids: ['1'], author: '' }));
  expect((await ask(open, QUESTION, run)).warnings).toContain('Left out 1 text with no author: Ann/1.txt.');
  await open.edit(arrange({ kind: 'remove', ids: ['2'] }));
  await expect(ask(open, QUESTION, run)).rejects.toThrow(/Bob/);
  expect(await staleness(open)).toHaveLength(1);
  await expect(readRun(open.folder, 2)).rejects.toThrow('no run 2');
});

test('two rankings are compared author by author', () => {
  const columns = [
    { key: 'file' },
    { key: 'rank', format: 'integer' },
    { key: 'author' },
    { key: 'share', format: 'share' },
  ];
  const ranking = (...rows): any => ({
    summary: {},
    tables: [
      {
        id: 'candidates',
        title: 'Ranked',
        columns: columns.map((column) => ({ ...column, label: column.key })),
        rows: rows.map(([author, share], at) => ({ file: 'q.txt', rank: at + 1, author, share })),
      },
    ],
  });
  expect(
    differencesOf(ranking(['Ann', 0.6], ['Bo', 0.4]), ranking(['Bo', 0.7], ['Ann', 0.3])).map(Object.values),
  ).toEqual([
    ['Ranked: q.txt, Bo', 'rank', 2, 1],
    ['Ranked: q.txt, Bo', 'share', 0.4, 0.7],
    ['Ranked: q.txt, Ann', 'rank', 1, 2],
    ['Ranked: q.txt, Ann', 'share', 0.6, 0.3],
  ]);
});
