import { expect, test } from 'vitest';
import { arrange } from '../../src/case/edits.ts';
import { rework } from '../../src/case/rework.ts';
import { serial } from '../../src/core/compute.ts';
import { loadDocuments } from '../../src/corpus/load.ts';
import { hasSender } from '../../src/corpus/document.ts';
import { add, analysed, emptyCase, run, stored } from './cases.ts';

const LONG = 'I will bring the van round to the yard before seven';
/** With no day past the twelfth, this export leaves open which number is the month. */
const EARLY = [
  `03/04/2024, 09:15 - Ann: ${LONG}`,
  '03/04/2024, 09:16 - Bo: ok',
  '03/04/2024, 09:16 - Ann: ok',
  '03/04/2024, 09:16 - Ann: ok',
].join('\n');
const LATER = `${EARLY}\n21/04/2024, 09:16 - Ann: ok\n21/04/2024, 10:00 - Bo: Where were you`;
const ALL = [`Ann: ${LONG}`, 'Bo: ok', 'Ann: ok', 'Ann: ok', 'Ann: ok', 'Bo: Where were you'];
const mail = (hour, more = '') =>
  `From: Ann <ann@example.org>\nDate: Wed, 3 Apr 2024 ${hour}:15:00 +0000\nSubject: Van\n${more}\n${LONG}\n`;

const said = (documents) => documents.map(({ author, text }) => `${author}: ${text}`);
const load = (files, role) =>
  loadDocuments(
    Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    role,
    'files',
    serial,
  );

test('a later export of a chat adds only what is new, and the log says so', async () => {
  const open = await emptyCase();
  await add(open, 'known', { 'chat.txt': EARLY });
  expect(await add(open, 'known', { 'chat.txt': LATER })).toMatchObject({ added: 2, held: 4 });
  expect(said(await analysed(open))).toEqual(ALL);
  expect((await stored(open)).log.at(-1).did).toBe(
    'Left out 4 messages of "texts/chat.txt" that the case has from another file',
  );
  expect(await add(open, 'known', { 'a.txt': EARLY, 'chat.txt': LATER })).toMatchObject({ added: 0 });
  expect(said(await analysed(open))).toEqual(ALL);
  expect(await add(open, 'known', { 'chat.txt': `${EARLY}\n` })).toMatchObject({ added: 0, held: 4 });
});

test('it undoes no renaming, move or exclusion', async () => {
  const open = await emptyCase();
  await add(open, 'known', { 'chat.txt': EARLY });
  await open.edit(arrange({ kind: 'rename-author', role: 'known', from: 'Ann', to: 'Ann Lee' }));
  await open.edit(arrange({ kind: 'move', ids: ['2'], role: 'reference' }));
  await rework(open, { kind: 'exclude', id: '1', exclusion: { start: 0, end: 7, active: true } }, run);
  expect(await add(open, 'known', { 'chat.txt': LATER })).toMatchObject({ added: 2, held: 4 });
  expect(said(await analysed(open)).slice(-2)).toEqual(['Ann Lee: ok', 'Bo: Where were you']);
});

test('another person’s stock reply in the same minute is another message', async () => {
  const open = await emptyCase();
  await add(open, 'known', { 'chat.txt': EARLY });
  const other = '03/04/2024, 09:16 - Cy: ok\n03/04/2024, 09:16 - Di: no\n03/04/2024, 09:17 - Bo: ok';
  expect(await add(open, 'known', { 'other.txt': other })).toEqual({ added: 3, held: 0 });
});

test('two exports at once give each message once, with or without a case', async () => {
  const files = { 'a.txt': EARLY, 'b.txt': LATER };
  const open = await emptyCase();
  expect(await add(open, 'known', files)).toEqual({ added: 6, held: 0, repeated: 4 });
  expect(said(await analysed(open))).toEqual(ALL);
  const { documents, warnings } = await load(files, 'known');
  expect(said(documents)).toEqual(ALL);
  expect(warnings.join()).toContain('Left out 4 texts that another file has too');
});

test('a mail in two folders counts once, unless each is in question', async () => {
  const files = {
    'Ann/sent/1.eml': mail(10),
    'Ann/all/7.eml': mail(10, 'X-Folder: all\n'),
    'Ann/all/8.eml': mail(11),
  };
  expect((await load(files, 'known')).documents).toHaveLength(2);
  expect((await load(files, 'questioned')).documents).toHaveLength(3);
  const open = await emptyCase();
  expect(await add(open, 'known', files)).toMatchObject({ added: 2 });
  expect(await add(open, 'questioned', { 'disputed.eml': mail(10, 'X-Copy: 1\n') })).toMatchObject({
    added: 1,
  });
});

test('messages are pooled by sender though the day cannot be told from the month', async () => {
  const { documents } = await load({ 'chat.txt': EARLY }, 'questioned');
  expect(documents[0].metadata).toEqual({ stamp: '03/04/2024 09:15:00' });
  expect(documents.map(hasSender)).toEqual([true, true, true, true]);
});

test('the third of May is not the fifth of March, where the files say which is which', async () => {
  const table = (day) => `author,date,text\nAnn,2024-${day} 10:00,${LONG}`;
  const open = await emptyCase();
  await add(open, 'known', { 'a.csv': table('03-05') });
  expect(await add(open, 'known', { 'b.csv': table('05-03') })).toMatchObject({ added: 1 });
  expect((await load({ 'a.csv': table('03-05'), 'b.csv': table('05-03') }, 'known')).documents).toHaveLength(
    2,
  );
});

test('two backups of a phone give its owner’s messages once', async () => {
  const backup = (...bodies) =>
    `<smses>${bodies.map((body, at) => `<sms address="1" type="2" date="170954640000${at}" body="${body}"/>`).join('')}</smses>`;
  const files = { 'a.xml': backup('ok'), 'b.xml': backup('ok', 'no') };
  expect((await load(files, 'known')).documents.map(({ text }) => text)).toEqual(['ok', 'no']);
  const open = await emptyCase();
  await add(open, 'known', { 'a.xml': files['a.xml'] });
  await open.edit(
    arrange({ kind: 'rename-author', role: 'known', from: (await analysed(open))[0].author, to: 'Ann' }),
  );
  expect(await add(open, 'known', { 'b.xml': files['b.xml'] })).toMatchObject({ added: 1, held: 1 });
});
