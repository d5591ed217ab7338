import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importCase } from '../../src/case/archive.ts';
import { textsAt } from '../../src/case/contents.ts';
import { arrange } from '../../src/case/edits.ts';
import { OpenCase } from '../../src/case/open-case.ts';
import { listRuns, readRun } from '../../src/case/runs.ts';
import { keepRun } from '../../src/case/study.ts';
import { publius } from '../corpus/files.ts';
import { analysed, integrity, run, scratch, sha256 } from './cases.ts';

/**
 * Stands for the cases that users hold. It, its export and the study files were written by the build of commit 48d1136,
 * and are never made anew: if a test of them fails, mend the program.
 */
const FIXTURE = join(import.meta.dirname, '../fixtures/Version 1.publius');
const FINGERPRINT = 'b59c1fc0cebcd60a88da144c083823b5149556f61168040c59d0da2b7f1e39c9';

function copy() {
  const folder = join(scratch(), 'Version 1.publius');
  cpSync(FIXTURE, folder, { recursive: true });
  return OpenCase.at(folder);
}

test('a version 1 case opens whole', async () => {
  const open = await copy();
  const content = await open.read();
  expect(content).toMatchObject({
    name: 'Version 1',
    notes: 'Received by hand.',
    excludeQuotations: true,
    log: { length: 10 },
  });
  const texts = await analysed(open);
  expect(texts.map(({ id, role, author }) => `${id} ${role} ${author}`)).toEqual([
    '1 known Washington',
    '2 known Washington',
    '3 known Wilson',
    '4 known Wilson',
    '5 questioned ',
    '7 reference Sender One',
    '8 reference Zoë',
    '9 reference Sender One',
    '10 reference Zoë',
  ]);
  expect([texts[4].metadata.subject, texts[8].text]).toEqual(['Re: accounts', 'Ok 👍🏽']);
  const { original, exclusions } = content.documents[4];
  const [letter] = await textsAt(open.folder, [original]);
  expect(exclusions.map(({ start, end, active }) => [letter.slice(start, end), active])).toEqual([
    [expect.stringContaining('Accounts Office'), true],
    [expect.stringContaining('Everything is in hand'), false],
    ['and again in May', true],
    ['“next week”', true],
  ]);
  expect(await listRuns(open.folder, content)).toMatchObject({
    runs: [{ stale: true }, { stale: true, repeats: { id: 1, identical: true } }, { stale: false }],
    faults: [],
  });
  expect((await readRun(open.folder, 1)).result.tables[0].rows[1]).toMatchObject({
    file: 'windows-1252.txt',
    words: 64,
  });
  expect((await integrity(open)).summary).toEqual({
    faults: 0,
    exhibits: 7,
    runs: 3,
    fingerprint: FINGERPRINT,
  });
});

test('its export is imported whole', async () => {
  const folder = await importCase(join(FIXTURE, '../Version 1.zip'), 'sent.zip', scratch(), run);
  expect((await integrity({ folder })).summary).toMatchObject({
    faults: 0,
    runs: 3,
    fingerprint: FINGERPRINT,
  });
});

test.each([
  ['attribute', /^reply-gmail\.eml,.*,closed set/m],
  ['evaluate', /^accuracy,/m],
  ['tree', /^Washington\/1790\.txt,Washington,1/m],
  ['zeta', /^word,zeta,/],
])('a study file of that time for %s is repeated', async (study, output) => {
  const folder = scratch();
  cpSync(join(FIXTURE, '../studies'), join(folder, 'studies'), { recursive: true });
  for (const { role, name, exhibit } of (await (await copy()).read()).documents)
    cpSync(join(FIXTURE, 'exhibits', exhibit.sha256), join(folder, role === 'known' ? role : '', name));
  const { status, stdout } = publius(folder, study, '--study', `studies/${study}.json`, '--format', 'csv');
  expect([status, stdout]).toEqual([0, expect.stringMatching(output)]);
});

test('its runs can be repeated and its texts edited', async () => {
  const open = await copy();
  expect((await keepRun(open, { repeat: 1 }, run)).result.tables[0].rows).toHaveLength(2);
  await open.edit(arrange({ kind: 'remove', ids: ['1'] }));
  expect((await integrity(open)).summary).toMatchObject({ faults: 0, runs: 4 });
});

test('its fingerprint can be worked out from the manual alone', () => {
  const seals = ['case.json', 'runs/1.json', 'runs/2.json', 'runs/3.json'].map((name) => {
    const [first, ...rest] = readFileSync(join(FIXTURE, name), 'utf8').split('\n');
    const seal = sha256(rest.join('\n'));
    expect(first).toBe(`{"sha256":"${seal}",`);
    return `${seal}\n`;
  });
  expect(sha256(seals.join(''))).toBe(FINGERPRINT);
});
