import { readFileSync, readdirSync, renameSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { addTexts } from '../../src/case/addition.ts';
import { arrange } from '../../src/case/edits.ts';
import { MOST_JSON_BYTES, MOST_TEXTS, sealed } from '../../src/case/format.ts';
import { OpenCase } from '../../src/case/open-case.ts';
import { previewImport } from '../../src/case/proposal.ts';
import { recentCases, rememberCase } from '../../src/case/recent.ts';
import { openSample } from '../../src/case/sample.ts';
import { createCase, fileNameFor } from '../../src/case/store.ts';
import { LIMITS } from '../../src/corpus/limits.ts';
import { loadPath } from '../../src/corpus/load-path.ts';
import { serial } from '../../src/core/compute.ts';
import { folderWith } from '../folders.ts';
import {
  INPUTS,
  KNOWN,
  add,
  addPaths,
  analysed,
  emptyCase,
  filledCase,
  run,
  scratch,
  sha256,
  stored,
} from './cases.ts';

test('keeps each file’s bytes under their SHA-256, and gives the words that the files give without a case', async () => {
  const open = await emptyCase();
  await addPaths(open, 'questioned', [join(INPUTS, 'letter')]);
  const { documents } = await stored(open);
  expect(documents).toHaveLength(readdirSync(join(INPUTS, 'letter')).length);
  for (const { exhibit } of documents) {
    const bytes = readFileSync(join(INPUTS, exhibit.path));
    expect(readFileSync(join(open.folder, 'exhibits', sha256(bytes)))).toEqual(bytes);
    expect(exhibit.sha256).toBe(sha256(bytes));
  }
  const words = (texts) => Object.fromEntries(texts.map(({ name, text }) => [name, text]));
  const direct = await loadPath(join(INPUTS, 'letter'), 'questioned', serial);
  expect(words(await analysed(open))).toEqual(words(direct.documents));
  expect(readdirSync(open.folder).sort()).toEqual(['case.json', 'exhibits', 'inputs', 'texts']);
});

test('adds the same files once, and another file of the same name beside them', async () => {
  const open = await filledCase();
  expect(await add(open, 'known', { ...KNOWN, 'Bob/2.txt': 'Other words.' })).toEqual({ added: 1, held: 3 });
});

test('applies the corrections to a preview, unless the files changed since', async () => {
  const open = await emptyCase();
  const paths = [folderWith(join(scratch(), 'texts'), KNOWN)];
  const { digest } = await run(previewImport, { origins: { id: 'a', paths }, settings: { role: 'known' } });
  const corrections = [
    { texts: [0], leaveOut: true },
    { texts: [2, 3], author: 'Robert', role: 'reference' },
  ];
  await addPaths(open, 'known', paths, { digest, corrections });
  expect((await stored(open)).documents.map(({ role, author }) => `${role} ${author}`)).toEqual([
    'known Ann',
    'reference Robert',
    'reference Robert',
  ]);
  expect(readdirSync(join(open.folder, 'exhibits'))).toHaveLength(3);
  folderWith(paths[0], { 'Ann/0.txt': 'A new file.' });
  await expect(addPaths(open, 'known', paths, { digest, corrections })).rejects.toThrow('have changed');
});

test('names what it cannot add', async () => {
  const open = await filledCase();
  const before = await stored(open);
  await expect(addPaths(open, 'known', ['nowhere'])).rejects.toThrow('There is no file or folder "nowhere"');
  await expect(add(open, 'known', { 'a.txt': '' })).rejects.toThrow('a.txt was left out: it is empty');
  await expect(addPaths(open, 'known', [open.folder])).rejects.toThrow('is a case, not a folder of texts');
  expect(await stored(open)).toEqual(before);
});

test('goes on past a file that is too large and a loop of links', async () => {
  const open = await emptyCase();
  const folder = folderWith(join(scratch(), 'texts'), { ...KNOWN, 'Ann/huge.txt': '' });
  truncateSync(join(folder, 'Ann/huge.txt'), LIMITS.fileBytes + 1);
  symlinkSync(folder, join(folder, 'Ann/loop'), 'junction');
  expect(await addPaths(open, 'known', [folder])).toEqual({ added: 4, held: 0 });
});

test('refuses more texts, or a longer file, than it could open again', async () => {
  const open = await filledCase();
  const [text] = (await open.read()).documents;
  const many = Array(MOST_TEXTS - 4).fill({ ...text, exhibit: { sha256: 'other' } });
  await expect(
    open.edit(addTexts({ texts: many, written: [], remarks: [] }, new Map(), () => {})),
  ).rejects.toThrow('at most 200,000 texts');
  const megabytes = Array(MOST_JSON_BYTES / 2 ** 20 + 1).fill('x'.repeat(2 ** 20));
  expect(() => sealed(megabytes)).toThrow('500 MB');
});

test('finds a case by its folder, its bare name or its case.json', async () => {
  const { folder } = await emptyCase();
  for (const path of [`${folder}/`, folder.replace('.publius', ''), join(folder, 'case.json')])
    expect((await OpenCase.at(path)).folder).toBe(folder);
  await expect(OpenCase.at('Gone')).rejects.toThrow('There is no case at "Gone"');
  await expect(OpenCase.at('sent.zip')).rejects.toThrow('must be imported first');
  await expect(createCase(folder, 'Trial')).rejects.toThrow('exists already');
});

test.each([
  [
    'of a newer format',
    (json) => json.replace('"version": 1', '"version": 2'),
    'newer Publius, in format version 2',
  ],
  ['that is cut short', (json) => json.slice(0, -40), 'not complete JSON'],
  ['with a path for a hash', (json) => json.replace(/"original":\["\w+/, '"original":["../x'), 'is damaged'],
  ['with one id twice', (json) => json.replace('"id":"2"', '"id":"1"'), 'two texts have the id 1'],
])('refuses a case %s, and leaves it as it is', async (_, change, message) => {
  const open = await filledCase();
  const file = join(open.folder, 'case.json');
  const changed = change(readFileSync(file, 'utf8')).replace('"Trial"', '"Trial run"');
  writeFileSync(file, changed);
  await expect(OpenCase.at(open.folder)).rejects.toThrow(message);
  await expect(open.setNotes('Mine', '')).rejects.toThrow(message);
  expect(readFileSync(file, 'utf8')).toBe(changed);
});

test('keeps the fields that a later release added', async () => {
  const open = await filledCase();
  await open.edit(({ documents }) => ({
    did: 'Later',
    client: 'Acme',
    documents: documents.map((text) => ({ ...text, language: 'en' })),
  }));
  await (await OpenCase.at(open.folder)).edit(arrange({ kind: 'move', ids: ['1'], author: 'Cy' }));
  const content: any = await stored(open);
  expect([content.client, content.documents[0].language]).toEqual(['Acme', 'en']);
});

test('a case that was moved away does not reappear in part', async () => {
  const open = await filledCase();
  renameSync(open.folder, `${open.folder} old`);
  await expect(open.setNotes('Mine', '')).rejects.toThrow('moved or renamed');
  expect(readdirSync(dirname(open.folder))).toEqual(['Trial.publius old']);
});

test('renames the folder with the case, never over another', async () => {
  const open = await filledCase();
  await createCase(join(dirname(open.folder), 'R v. A-B.publius'), 'Other');
  await open.rename('R v. A/B');
  expect([basename(open.folder), (await stored(open)).name]).toEqual(['R v. A-B 2.publius', 'R v. A/B']);
  expect(['../up', 'CON', '...'].map(fileNameFor)).toEqual(['-up', '_CON', 'Case']);
});

test('a change of capitals keeps the folder, which Windows and macOS would find in its own way', async () => {
  const open = await emptyCase();
  await open.rename('TRIAL');
  expect([basename(open.folder), (await stored(open)).name]).toEqual(['Trial.publius', 'TRIAL']);
});

test('lists recent cases, the last first and without those that are gone', async () => {
  const [data, own, elsewhere] = [scratch(), await emptyCase(), await emptyCase()];
  await rememberCase(data, join(data, 'Gone.publius'), 'Gone');
  await rememberCase(data, elsewhere.folder, 'Elsewhere');
  expect(
    (await recentCases({ dataFolder: data, casesFolder: dirname(own.folder) })).map(({ name }) => name),
  ).toEqual(['Elsewhere', 'Trial']);
});

test('opens the same sample again, until the user has changed it', async () => {
  const parent = scratch();
  const first = await openSample(parent, run);
  expect((await openSample(parent, run)).folder).toBe(first.folder);
  await first.edit(arrange({ kind: 'remove', ids: ['1'] }));
  expect(basename((await openSample(parent, run)).folder)).toBe('Sample 2.publius');
});
