import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exportCase, importCase } from '../../src/case/archive.ts';
import { readReconciliation } from '../../src/case/imports.ts';
import { eml, mbox, zip } from '../corpus/saved.ts';
import { folderWith } from '../folders.ts';
import { add, emptyCase, integrity, publius, run, scratch, stored } from './cases.ts';

const ANN = 'Ann <ann@example.org>';
const FILES = {
  '.DS_Store': 'x',
  'box.mbox': mbox([eml(ANN, 'Yes.\n\n> Will you?'), eml(ANN, '-----BEGIN PGP MESSAGE-----'), eml(ANN, '')]),
  'empty.txt': '',
  'more.zip': zip({ 'Thumbs.db': 'x', 'rows.csv': 'author,text\nAnn,One\nBo,RT @ann: One\nBo,\nBo,Two' }),
  'odd.json': '{"a":1}',
};
const HEADLINE =
  '6 files: 2 read, 2 excluded, 2 unreadable. In them, 7 texts and messages: 3 read, 3 excluded, 1 unreadable.';

test('the command line accounts for every file and message', async () => {
  const folder = folderWith(join(scratch(), 'given'), FILES);
  const rows = async (...flags) =>
    (await publius('reconcile', folder, '--format', 'csv', ...flags)).out.trim().split(/\r?\n/);
  expect(await rows()).toEqual([
    'file,outcome,format,found,read,excluded,unreadable,why',
    'empty.txt,unreadable,,0,0,0,0,it is empty',
    expect.stringMatching(/^odd.json,unreadable,.*shape that is not known/),
    expect.stringMatching(/^.DS_Store,excluded,.*hidden/),
    expect.stringMatching(/^more.zip\/Thumbs.db,excluded/),
    'box.mbox,read,mbox,3,1,1,1,"it is encrypted (1), no text (1); passages excluded: quoted reply (1)"',
    'more.zip/rows.csv,read,csv,4,2,2,0,"no text (1), retweet (1)"',
  ]);
  expect(await rows('--show', 'left-out')).toEqual([
    'file,place,outcome,why,begins',
    'box.mbox,2,unreadable,it is encrypted,',
    expect.stringMatching(/^box.mbox,3,excluded,no text,/),
    'more.zip/rows.csv,row 3,excluded,no text,Bo',
    'more.zip/rows.csv,2,excluded,retweet,RT @ann: One',
  ]);

  const open = await emptyCase();
  expect((await publius('case', 'add', open.folder, '--known', folder)).said).toContain(HEADLINE);
  expect((await publius('case', 'imports', open.folder, '--format', 'csv')).out).toContain(HEADLINE);
  expect((await publius('case', 'reconciliation', open.folder, '1')).out).toContain(HEADLINE);
  expect(await publius('case', 'reconciliation', open.folder, '2')).toMatchObject({
    code: 1,
    said: expect.stringContaining('those of 1 import'),
  });
});

test('a case keeps it, with what the analyst left out, through an export and under the integrity check', async () => {
  const open = await emptyCase();
  const importing = () => add(open, 'known', FILES, { corrections: [{ texts: [2], leaveOut: true }] });
  await importing();
  const file = join(scratch(), 'sent.zip');
  await exportCase(open.folder, file, run);
  const folder = await importCase(file, file, scratch(), run);
  const { summary, tables } = await readReconciliation(folder, await stored({ folder }), 1);
  expect(summary).toMatchObject({ textsRead: 2, textsExcluded: 4 });
  expect(tables[1].rows.at(-1)).toMatchObject({ place: '3', why: 'left out by the analyst' });

  const [{ sha256 }] = (await stored(open)).imports;
  writeFileSync(join(open.folder, 'inputs', sha256), '{}');
  expect((await integrity(open)).headline).toContain('The reconciliation of import 1 (altered)');
  await importing();
  expect((await integrity(open)).summary.faults).toBe(0);
  expect((await stored(open)).imports).toHaveLength(1);
});
