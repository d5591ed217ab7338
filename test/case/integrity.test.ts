import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arrange } from '../../src/case/edits.ts';
import { OpenCase } from '../../src/case/open-case.ts';
import { listRuns } from '../../src/case/runs.ts';
import { ask } from '../../src/case/study.ts';
import { KNOWN, QUESTION, add, filledCase, integrity, run, sha256, stored } from './cases.ts';

async function usedCase() {
  const open = await filledCase();
  await ask(open, QUESTION, run);
  await ask(open, QUESTION, run);
  return open;
}

function replaceIn({ folder }, file, from, to) {
  writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
}

test('names an altered exhibit and a missing one that only a run still uses; adding them again mends both', async () => {
  const open = await usedCase();
  await open.edit(arrange({ kind: 'remove', ids: ['3'] }));
  replaceIn(open, `exhibits/${sha256(KNOWN['Ann/2.txt'])}`, 'the', 'a');
  rmSync(join(open.folder, 'exhibits', sha256(KNOWN['Bob/1.txt'])));
  const { headline, summary } = await integrity(open);
  expect(headline).toContain('Ann/2.txt (altered)');
  expect(headline).toContain('Bob/1.txt (missing)');
  expect(summary).toMatchObject({ faults: 2, fingerprint: null });
  await add(open, 'known', KNOWN);
  expect((await integrity(open)).summary.faults).toBe(0);
});

test('finds one changed letter in any file of a case', async () => {
  const open = await usedCase();
  const files = ['exhibits', 'texts', 'inputs', 'runs'].flatMap((folder) =>
    readdirSync(join(open.folder, folder)).map((name) => `${folder}/${name}`),
  );
  expect(files).toHaveLength(5 + 2 + 4 + 2);
  for (const file of [...files, 'case.json']) {
    const bytes = readFileSync(join(open.folder, file));
    replaceIn(open, file, /Ann|naive|letter|the/, (word) => word.toUpperCase());
    expect(new Set((await integrity(open)).tables[0].rows.map((row) => row.file))).toEqual(new Set([file]));
    writeFileSync(join(open.folder, file), bytes);
  }
  expect((await integrity(open)).headline).toContain('The case is intact');
});

test('a change to case.json from outside stays on record after the next save', async () => {
  const open = await filledCase();
  replaceIn(open, 'case.json', '"author":"Ann"', '"author":"Bob"');
  await (await OpenCase.at(open.folder)).setNotes('Later.', '');
  expect((await stored(open)).log.at(-1).did).toContain('changed outside Publius');
  expect((await integrity(open)).summary.faults).toBe(1);
});

test('an altered run is named in the list, and the others are still shown', async () => {
  const open = await usedCase();
  replaceIn(open, 'runs/1.json', '"seed":1', '"seed":2');
  expect(await listRuns(open.folder, await open.read())).toMatchObject({
    runs: [{ id: 2 }],
    faults: [expect.stringMatching(/^Run 1: .*altered/)],
  });
});

test('a deleted run shows: as a gap, or in the fingerprint if it was the last', async () => {
  const open = await usedCase();
  await ask(open, QUESTION, run);
  const before = (await integrity(open)).summary.fingerprint;
  rmSync(join(open.folder, 'runs/3.json'));
  expect((await integrity(open)).summary.fingerprint).not.toBe(before);
  rmSync(join(open.folder, 'runs/1.json'));
  expect((await integrity(open)).headline).toContain('Run 1 (missing)');
});

test('no study runs on altered words', async () => {
  const open = await filledCase();
  await add(open, 'questioned', { 'note.txt': 'Pay ten pounds.' });
  replaceIn(open, `texts/${(await stored(open)).documents[5].analysed.at[0]}`, 'ten', 'six');
  await expect(ask(open, QUESTION, run)).rejects.toThrow('was altered');
});
