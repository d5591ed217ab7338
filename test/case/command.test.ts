import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { folderWith } from '../folders.ts';
import { KNOWN, add, emptyCase, filledCase, publius, scratch, sha256, stored, wilson } from './cases.ts';

const METHOD = ['--method', 'naive-bayes', '--features', 'lexical.words', '--format', 'csv'];
const rows = async (...words) =>
  Papa.parse((await publius('case', ...words, '--format', 'csv')).out, { header: true, skipEmptyLines: true })
    .data;

test('a case gives the answers that its files give, keeps the run, and travels as a zip', async () => {
  const home = folderWith(scratch(), { 'letter.txt': wilson(2) });
  const [folder, zip] = [join(home, 'Trial'), join(home, 'sent.zip')];
  const inputs = [
    '--known',
    folderWith(join(home, 'known'), KNOWN),
    '--questioned',
    join(home, 'letter.txt'),
  ];
  await publius('case', 'create', folder);
  expect((await publius('case', 'add', folder, ...inputs)).out).toBe(
    'Added 4 texts by Ann and Bob.\nAdded 1 text.\n',
  );
  const [kept, direct] = await Promise.all([
    publius('attribute', '--case', folder, ...METHOD),
    publius('attribute', ...inputs, ...METHOD),
  ]);
  expect(kept).toMatchObject({ code: 0, out: direct.out, said: expect.stringContaining('Kept as run 1.') });
  await publius('case', 'remove', folder, '5');
  expect((await publius('case', 'repeat', folder, '1')).out).toContain('Runs 1 and 2 have identical numbers');
  const [shown, runs, given] = await Promise.all([
    publius('case', 'show', folder, '1', '--format', 'csv'),
    rows('runs', folder),
    rows('inputs', folder, '1'),
    publius('case', 'export', folder, zip),
  ]);
  expect(shown).toMatchObject({ out: direct.out, said: expect.stringContaining('Run 1 is stale') });
  expect(runs).toMatchObject([{ state: 'stale' }, { repeats: '1: identical' }]);
  expect(given.at(-1)).toMatchObject({ file: 'letter.txt', sha256: sha256(wilson(2)) });

  const copy = (await publius('case', 'import', zip, '--into', join(home, 'new folder'))).out.trim();
  appendFileSync(join(copy, 'exhibits', sha256(wilson(2))), ' ');
  expect(await Promise.all([folder, copy].map((each) => publius('case', 'check', each)))).toMatchObject([
    { code: 0, out: expect.stringMatching(/Fingerprint: [0-9a-f]{64}/) },
    { code: 1, out: expect.stringContaining('letter.txt (altered)') },
  ]);
});

test('the command line makes the window’s edits', async () => {
  const open = await filledCase();
  await add(open, 'questioned', { 'note.txt': 'Pay (ten)\r\npounds by noon, or by one.' });
  const edit = (name, ...words) => publius('case', name, open.folder, ...words);
  await Promise.all([
    edit('rename-author', 'Ann', 'Anna'),
    edit('move', '3', '4', '--role', 'reference', '--author', 'Cy'),
    edit('exclude', '6', '--passage', '(ten) pounds'),
    edit('notes', '--add', 'By hand.'),
    edit('quotations', 'exclude'),
  ]);
  expect((await edit('text', '6')).out).toBe('Pay by noon, or by one.\n');
  await edit('restore', '6', '--number', '1');
  expect(await rows('exclusions', open.folder, '6')).toMatchObject([
    { state: 'restored', begins: '(ten) pounds' },
  ]);
  expect(await stored(open)).toMatchObject({
    notes: 'By hand.',
    excludeQuotations: true,
    documents: { 0: { author: 'Anna' }, 3: { author: 'Cy', role: 'reference' } },
  });
});

test('a JGAAP table brings in the files that it lists, the unnamed as questioned', async () => {
  const open = await emptyCase();
  const table = 'Ann,Ann/1.txt,One\nBob,Bob/1.txt,Two\n,Bob/2.txt,Three\n';
  await publius(
    'case',
    'add',
    open.folder,
    '--known',
    join(folderWith(scratch(), { ...KNOWN, 'corpus.csv': table }), 'corpus.csv'),
  );
  expect((await stored(open)).documents).toMatchObject([
    { role: 'known', author: 'Ann' },
    { role: 'known', author: 'Bob' },
    { role: 'questioned', author: '' },
  ]);
});

test('a problem exits 1 and wrong usage 2, each with its cause', async () => {
  const { folder } = await filledCase();
  const refusals = [
    [1, 'There is no case at', 'attribute', '--case', 'Gone'],
    [1, 'more than once', 'case', 'exclude', folder, '1', '--passage', 'the'],
    [2, 'cannot be used with', 'attribute', '--case', folder, '--known', folder],
    [2, 'give --role or --author', 'case', 'move', folder, '1'],
  ] as const;
  expect(await Promise.all(refusals.map(([, , ...words]) => publius(...words)))).toMatchObject(
    refusals.map(([code, cause]) => ({ code, said: expect.stringContaining(cause) })),
  );
});
