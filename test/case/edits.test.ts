import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from '../../src/case/edits.ts';
import { OpenCase } from '../../src/case/open-case.ts';
import { rework } from '../../src/case/rework.ts';
import { authorsOf } from '../../src/figures/authors.ts';
import { INPUTS, add, addPaths, analysed, emptyCase, filledCase, run, stored } from './cases.ts';

const wordsOf = async (open) => (await analysed(open)).map(({ text }) => text);

test('renames, merges, moves and removes, and logs which texts it touched', async () => {
  const open = await filledCase();
  await open.edit(arrange({ kind: 'rename-author', role: 'known', from: 'Ann', to: 'Anna' }));
  await open.edit(arrange({ kind: 'rename-author', role: 'known', from: 'Bob', to: 'Anna' }));
  await open.edit(arrange({ kind: 'move', ids: ['1', '2', '4'], role: 'reference' }));
  await open.edit(arrange({ kind: 'move', ids: ['1'], role: 'reference' }));
  await open.edit(arrange({ kind: 'remove', ids: ['5'] }));
  await add(open, 'questioned', { 'note.txt': 'A short note.' });
  const { documents, log } = await stored(open);
  expect(documents.map(({ id, role, author }) => `${id} ${role} ${author}`)).toEqual([
    '1 reference Anna',
    '2 reference Anna',
    '3 known Anna',
    '4 reference Anna',
    '6 questioned ',
  ]);
  expect(log.slice(3).map(({ did, texts }) => [did, texts])).toEqual([
    ['Renamed "Ann" to "Anna"', '1-2'],
    ['Merged "Bob" into "Anna"', '3-4'],
    ['Moved 3 texts to reference', '1-2, 4'],
    ['Removed "letter.txt"', '5'],
    ['Added "note.txt"', '6'],
  ]);
  await expect(open.edit(arrange({ kind: 'remove', ids: ['1', '5'] }))).rejects.toThrow(
    'no text with the id 5',
  );
});

test('undo passes back through every state of any edits, and redo forward again', async () => {
  const open = await filledCase();
  const ids = fc.subarray(['1', '2', '3', '4'], { minLength: 1 });
  const change = fc.oneof(
    fc.record({ kind: fc.constant('move'), ids, author: fc.constantFrom('Ann', 'Cy', '') }),
    fc.record({ kind: fc.constant('move'), ids, role: fc.constantFrom('known', 'reference') }),
    fc.record({ kind: fc.constant('quotations'), exclude: fc.boolean() }),
    fc.nat(999).map((start) => ({ kind: 'exclude', id: '5', exclusion: { start, end: 1000, active: true } })),
  );
  const state = () =>
    stored(open).then(({ documents, excludeQuotations }) => ({ documents, excludeQuotations }));
  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 6 }), async (changes: any[]) => {
      const states = [await state()];
      for (const each of changes)
        if (await (each.kind === 'move' ? open.edit(arrange(each)) : rework(open, each, run)))
          states.push(await state());
      for (const earlier of states.slice(0, -1).reverse()) {
        await open.reverse('undo');
        expect(await state()).toEqual(earlier);
      }
      for (const later of states.slice(1)) {
        await open.reverse('redo');
        expect(await state()).toEqual(later);
      }
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('undo is logged, keeps the notes, and never takes back another program’s change', async () => {
  const open = await filledCase();
  await open.setNotes('Mine', '');
  await open.reverse('undo');
  expect(await stored(open)).toMatchObject({ notes: 'Mine', documents: { length: 4 } });
  expect((await stored(open)).log.at(-1)).toMatchObject({ did: 'Undid: Added "letter.txt"', texts: '5' });
  await (await OpenCase.at(open.folder)).edit(arrange({ kind: 'remove', ids: ['1'] }));
  await expect(open.reverse('undo')).rejects.toThrow('Another program has changed this case');
  expect((await stored(open)).documents).toHaveLength(3);
});

test('notes that two programs write at once are both kept', async () => {
  const open = await emptyCase();
  await open.setNotes('First.', '');
  await (await OpenCase.at(open.folder)).setNotes('First. Theirs.', 'First.');
  await open.setNotes('First. Mine.', 'First.');
  expect((await stored(open)).notes).toBe('First. Theirs.\n\nMine.');
});

test('a passage is excluded and restored, counted in UTF-16 units', async () => {
  const open = await emptyCase();
  await add(open, 'questioned', { 'note.txt': '👍 One two three.' });
  const exclude = (start, end, active) =>
    rework(open, { kind: 'exclude', id: '1', exclusion: { start, end, active } }, run);
  await exclude(7, 10, true);
  expect(await wordsOf(open)).toEqual(['👍 One three.']);
  await exclude(7, 10, false);
  expect(await wordsOf(open)).toEqual(['👍 One two three.']);
  expect((await stored(open)).documents[0].exclusions).toEqual([
    { start: 7, end: 10, reason: 'selected by the analyst', active: false },
  ]);
  await expect(exclude(7, 99, true)).rejects.toThrow('not in the text');
});

test('the switch for quotations holds for texts that are added later', async () => {
  const open = await emptyCase();
  const text = 'She wrote, “the goods were never sent to us”, and left.';
  await add(open, 'questioned', { 'a.txt': text });
  await rework(open, { kind: 'quotations', exclude: true }, run);
  await add(open, 'questioned', { 'b.txt': text });
  expect((await wordsOf(open)).join()).not.toContain('goods');
  await rework(open, { kind: 'quotations', exclude: false }, run);
  expect(await wordsOf(open)).toEqual([text, text]);
});

test('the candidates’ names are masked', async () => {
  const open = await filledCase();
  await open.edit(arrange({ kind: 'rename-author', role: 'known', from: 'Ann', to: 'Ann Quill' }));
  await add(open, 'questioned', { 'note.txt': 'As Quill said to me.' });
  await rework(open, { kind: 'mask-names' }, run);
  expect((await wordsOf(open)).at(-1)).toBe('As said to me.');
});

test('another encoding reads every text of the file again, with the same columns', async () => {
  const open = await emptyCase();
  const table = 'writer,desk,text\nZoë,A,Le café est fermé\nZoë,B,Il est déjà tard\n';
  const settings = { encoding: 'windows-1252', tables: [{ text: 'text', author: 'writer' }] };
  await add(open, 'known', { 'table.csv': table }, { settings });
  expect((await analysed(open))[0]).toMatchObject({ author: 'ZoÃ«' });
  await rework(open, { kind: 'encoding', id: '1', encoding: 'utf-8' }, run);
  expect(await analysed(open)).toMatchObject([
    { author: 'Zoë', text: 'Le café est fermé', metadata: { desk: 'A' } },
    { author: 'Zoë', text: 'Il est déjà tard', metadata: { desk: 'B' } },
  ]);
});

test('an encoding that changes no letter keeps the analyst’s exclusions, and a wrong one is refused', async () => {
  const open = await emptyCase();
  await add(open, 'questioned', { 'note.txt': 'One two three.' });
  await addPaths(open, 'questioned', [join(INPUTS, 'letter/document.docx')]);
  await rework(open, { kind: 'exclude', id: '1', exclusion: { start: 0, end: 4, active: true } }, run);
  const read = (id, encoding) => rework(open, { kind: 'encoding', id, encoding }, run);
  await read('1', 'windows-1252');
  expect((await wordsOf(open))[0]).toBe('two three.');
  await expect(read('1', 'klingon')).rejects.toThrow('There is no encoding "klingon"');
  await expect(read('2', 'utf-8')).rejects.toThrow('has no encoding to choose');
});

test('the answer to whether someone else could be the author is kept, logged and undone', async () => {
  const open = await filledCase();
  expect((await open.read()).closedSet).toBeUndefined();
  await open.edit(arrange({ kind: 'assume', closedSet: true }));
  const saved = await (await OpenCase.at(open.folder)).read();
  expect([saved.closedSet, saved.log.at(-1).did]).toEqual([true, 'Assumed that a candidate is the author']);
  await open.reverse('undo');
  expect((await (await OpenCase.at(open.folder)).read()).closedSet).toBeUndefined();
});

test('another encoding keeps what the analyst excluded and restored, in every text of the file', async () => {
  const open = await emptyCase();
  const table =
    'author,text\nZoë,"Déjà vu, “so it was said to us”"\nZoë,Café fermé à clé. Voilà tout\nZoë,Ok';
  await add(open, 'known', { 'table.csv': table });
  await rework(open, { kind: 'quotations', exclude: true }, run);
  const [quotation] = (await stored(open)).documents[0].exclusions;
  await rework(open, { kind: 'exclude', id: '1', exclusion: { ...quotation, active: false } }, run);
  await rework(open, { kind: 'exclude', id: '2', exclusion: { start: 5, end: 17, active: true } }, run);
  const state = async () => (await stored(open)).documents.map(({ exclusions }) => exclusions);
  const before = await state();
  await rework(open, { kind: 'encoding', id: '1', encoding: 'iso-8859-2' }, run);
  expect((await wordsOf(open))[1]).toMatch(/^Caf\S+ Voil/);
  expect(new Set((await analysed(open)).map(({ author }) => author)).size).toBe(1);
  await rework(open, { kind: 'encoding', id: '1', encoding: 'utf-8' }, run);
  expect(await state()).toEqual(before);
});

test('an encoding in which an excluded passage cannot be found is refused', async () => {
  const open = await filledCase();
  await rework(open, { kind: 'exclude', id: '1', exclusion: { start: 0, end: 9, active: true } }, run);
  await expect(rework(open, { kind: 'encoding', id: '1', encoding: 'utf-16le' }, run)).rejects.toThrow(
    'excluded from "Ann/1.txt" cannot be found',
  );
});

test('authors keep their colours through renaming, merging, removing and undo', async () => {
  const open = await filledCase();
  await add(open, 'known', { 'Cy/1.txt': 'One.', 'Di/1.txt': 'Two.' });
  const places = async (...names) => {
    const { documents, colours } = await stored(open);
    return names.map((name) => authorsOf(documents, colours).get(name));
  };
  await open.edit(arrange({ kind: 'remove', ids: ['1', '2'] }));
  await open.edit(arrange({ kind: 'rename-author', role: 'known', from: 'Bob', to: 'Di' }));
  await open.edit(arrange({ kind: 'rename-author', role: 'known', from: 'Cy', to: 'Cyril' }));
  expect(await places('Cyril', 'Di')).toEqual([2, 3]);
  await open.reverse('undo');
  expect(await places('Ann', 'Bob', 'Cy', 'Di')).toEqual([0, 1, 2, 3]);
});
