import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arrange } from '../../src/case/edits.ts';
import { rework } from '../../src/case/rework.ts';
import { KNOWN, add, analysed, emptyCase, filledCase, integrity, run, sha256, stored } from './cases.ts';

const table = (...rows) => ({ 'chat.csv': ['author,text', ...rows].join('\n') });
const lines = async (open) => (await analysed(open)).map(({ author, text }) => `${author}: ${text}`);

test('a folder that is added again doubles no text and undoes no edit', async () => {
  const open = await filledCase();
  await rework(open, { kind: 'exclude', id: '1', exclusion: { start: 0, end: 9, active: true } }, run);
  await open.edit(arrange({ kind: 'move', ids: ['2'], role: 'reference' }));
  await open.edit(arrange({ kind: 'rename-author', role: 'known', from: 'Bob', to: 'Ann' }));
  await rework(open, { kind: 'encoding', id: '3', encoding: 'utf-16le' }, run);
  const before = await stored(open);
  expect(await add(open, 'known', KNOWN)).toMatchObject({ added: 0, held: 4 });
  expect(await stored(open)).toEqual(before);
});

test('a new text follows its author’s merge, but not the move of other texts', async () => {
  const open = await filledCase();
  await open.edit(arrange({ kind: 'rename-author', role: 'known', from: 'Bob', to: 'Ann' }));
  await open.edit(arrange({ kind: 'move', ids: ['1', '2'], author: 'Cy' }));
  await add(open, 'known', { ...KNOWN, 'Ann/3.txt': 'One more.', 'Bob/3.txt': 'Another.' });
  expect((await lines(open)).slice(5)).toEqual(['Ann: One more.', 'Ann: Another.']);
});

test('a file by itself mends its exhibit, and the fingerprint is as before', async () => {
  const open = await filledCase();
  const { summary } = await integrity(open);
  writeFileSync(join(open.folder, 'exhibits', sha256(KNOWN['Ann/2.txt'])), 'altered');
  expect(await add(open, 'questioned', { 'copy.txt': KNOWN['Ann/2.txt'] })).toEqual({
    added: 0,
    held: 1,
    note: '"copy.txt" is its text 2, "Ann/2.txt" (known, Ann).',
  });
  expect((await integrity(open)).summary).toEqual(summary);
});

test('a file is the same exhibit in any folder, and under another name is another', async () => {
  const open = await filledCase();
  const text = KNOWN['Ann/2.txt'];
  for (const name of ['2.txt', 'Downloads/2 (1).TXT'])
    expect(await add(open, 'known', { [name]: text })).toMatchObject({ added: 0, held: 1 });
  expect(await add(open, 'questioned', { 'threat.txt': text })).toEqual({ added: 1, held: 0 });
});

test('equal messages are different texts, and one that was left out can be added later', async () => {
  const open = await emptyCase();
  const chat = table('Ann,Ok', 'Bo,Ok', 'Ann,Ok');
  await add(open, 'known', chat, { corrections: [{ texts: [0], leaveOut: true }] });
  expect(await add(open, 'known', chat)).toEqual({ added: 1, held: 2 });
  expect((await stored(open)).documents.map(({ part }) => part)).toEqual([1, 2, 0]);
});

test('messages that an earlier reader missed are added, and no other', async () => {
  const open = await emptyCase();
  const chat = table('Ann,One', 'Bo,Ok', 'Ann,Ok', 'Ann,Two');
  await add(open, 'known', chat, { corrections: [{ texts: [1], leaveOut: true }] });
  await open.edit(({ documents }) => ({
    did: 'Numbered as by a reader that misses Bo',
    documents: documents.map((text, part) => ({ ...text, part, name: `chat.csv#${part + 1}` })),
  }));
  await add(open, 'known', chat);
  expect(await lines(open)).toEqual(['Ann: One', 'Ann: Ok', 'Ann: Two', 'Bo: Ok']);
});

test('another split of a file adds nothing, and another column of a table does', async () => {
  const open = await emptyCase();
  const book = { 'book.txt': 'Chapter 1\n\nOne word.\n\nChapter 2\n\nTwo words.' };
  await add(open, 'known', book);
  expect(await add(open, 'known', book, { settings: { heading: '^Chapter' } })).toMatchObject({ added: 0 });
  for (const text of ['asked', 'answered'])
    await add(
      open,
      'known',
      { 'a.csv': 'asked,answered\nWho is it,It is me' },
      { settings: { tables: [{ text }] } },
    );
  expect((await stored(open)).documents).toHaveLength(3);
});

test('the log names unreadable files, and what was chosen and corrected', async () => {
  const open = await emptyCase();
  const files = { ...KNOWN, 'Bob/3.txt': 'More.', 'Bob/empty.txt': '' };
  const more = {
    settings: { encoding: 'utf-8', unsent: [{ path: 'locked.txt', cause: 'it cannot be opened' }] },
    corrections: [
      { texts: [0, 1], author: 'Anna' },
      { texts: [2], author: '', role: 'questioned' },
      { texts: [3], leaveOut: true },
    ],
  };
  await add(open, 'known', files, more);
  await add(open, 'known', files, more);
  expect((await stored(open)).log.slice(1).map(({ did, texts }) => [did, texts])).toEqual([
    ['Added 4 texts', '1-4'],
    ['Imported with the encoding utf-8', '1-4'],
    ['Renamed "Ann" to "Anna" at import', '1-2'],
    ['Changed the author of "Bob/1.txt" from "Bob" to none at import', '3'],
    ['Changed the role of "Bob/1.txt" from "known" to "questioned" at import', '3'],
    ['Left out "Bob/2.txt" at import', undefined],
    ['Could not read "locked.txt": it cannot be opened', undefined],
    ['Could not read "texts/Bob/empty.txt": it is empty', undefined],
  ]);
  expect(readdirSync(open.folder).sort()).toEqual(['case.json', 'exhibits', 'inputs', 'texts']);
});
