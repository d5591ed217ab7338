import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { proposeLayout } from '../../src/corpus/layout.ts';
import { loadPath } from '../../src/corpus/load-path.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { folderOf, messagesOf, readFiles, readOne } from './files.ts';
import { eml, mbox, xlsx, zip } from './saved.ts';

const texts = (...paths) => Object.fromEntries(paths.map((path) => [path, `The words of ${path}`]));

/** The authors of the texts of a role, by name. */
async function authors(files, { at = '', role = 'known', ...options }: Record<string, any> = {}) {
  const { documents } = await loadPath(join(folderOf(files), at), role, serial, options);
  return Object.fromEntries(documents.map(({ name, author }) => [name, author]));
}

test.each<Record<string, string>>([
  { 'Ann/a.txt': 'Ann', 'Ann/2020/May/b.txt': 'Ann', 'Bo/Cy_a.txt': 'Bo' },
  { 'Austen_Emma.txt': 'Austen', 'Austen_Sense_1.txt': 'Austen', 'Eliot_Mill.TXT': 'Eliot' },
  { 'de_Vries_1.txt': 'de_Vries', 'de_Groot_1.txt': 'de_Groot' },
  { 'Ann Lee - A tale.txt': 'Ann Lee', 'Bo - Notes.txt': 'Bo' },
  { 'Austen.txt': 'Austen', 'Eliot.txt': 'Eliot' },
  { 'Zoe\u0308/a.txt': 'Zoë', 'Zoë/b.txt': 'Zoë', '=1+1/a.txt': '=1+1' },
])('paths name their authors: %j', async (expected) => {
  const files = texts(...Object.keys(expected));
  expect(await authors(files)).toEqual(expected);
  expect(await authors({ 'all.zip': zip(files) }, { at: 'all.zip' })).toEqual(expected);
});

test('the folder that an archive was made of is no author', async () => {
  for (const files of [
    texts('corpus/Ann/a.txt', 'corpus/Bo/a.txt'),
    texts('corpus/Ann_a.txt', 'corpus/Bo_a.txt'),
  ])
    expect(Object.values(await authors({ 'all.zip': zip(files) }, { at: 'all.zip' }))).toEqual(['Ann', 'Bo']);
});

test('a lone folder of folders is taken for an author, and that is told', async () => {
  const { warnings } = await loadPath(folderOf(texts('Ann/May/a.txt', 'Ann/June/a.txt')), 'known', serial);
  expect(warnings).toEqual([expect.stringMatching(/"A folder for each author": Ann. If that is wrong/)]);
});

test("one author's folder is that author's", async () => {
  expect(await authors(texts('Ann/letter1.txt', 'Ann/letter2.txt'), { at: 'Ann' })).toEqual({
    'letter1.txt': 'Ann',
    'letter2.txt': 'Ann',
  });
  expect(await authors(texts('Ann/letter1.txt', 'Ann/letter2.txt'))).toEqual({
    'Ann/letter1.txt': 'Ann',
    'Ann/letter2.txt': 'Ann',
  });
});

/** Each file's role and author, when its folder is dropped on Known. */
async function proposed(...paths) {
  const { entries } = proposeLayout((await readFiles(texts(...paths))).readings, 'known');
  return Object.fromEntries(entries.map(({ name, role, author }) => [name, `${role} ${author}`.trim()]));
}

test.each<Record<string, string>>([
  { 'Ann Lee/holiday.txt': 'known Ann Lee', 'Ann Lee/bank.txt': 'known Ann Lee' },
  { 'Austen/Emma.txt': 'known Austen', 'Austen/Persuasion.txt': 'known Austen' },
  { 'ann/letter.txt': 'known ann', 'ann/diary.txt': 'known ann' },
  { 'Ann/letter_bank.txt': 'known Ann', 'Ann/note_Bo.txt': 'known Ann' },
  { 'Ann/2020/a.txt': 'known Ann', 'Ann/emails/b.txt': 'known Ann' },
  { 'Ann/training/a.txt': 'known Ann', 'Ann/b.txt': 'known Ann' },
  { 'Ann/test/a.txt': 'known Ann', 'Ann/b.txt': 'known Ann' },
  { 'Corpus/Austen.txt': 'known Austen', 'Corpus/Eliot.txt': 'known Eliot' },
  { 'victorians/eliot.txt': 'known eliot', 'victorians/hardy.txt': 'known hardy' },
  { 'Victorians/Eliot_Mill.txt': 'known Eliot', 'Victorians/Hardy_Tess.txt': 'known Hardy' },
  { 'Smith/Ann/a.txt': 'known Ann', 'Smith/Bo/a.txt': 'known Bo' },
  { 'Ann/a.txt': 'known Ann', 'Ann/training/b.txt': 'known Ann', 'Bo/test/c.txt': 'known Bo' },
  { 'Ann/a.txt': 'known Ann', 'Bo/a.txt': 'known Bo', 'training/a.txt': 'known training' },
  { 'Ann/training/a.txt': 'known Ann', 'Bo/a.txt': 'known Bo', 'unknown/q.txt': 'questioned' },
  { 'Ann/known/a.txt': 'known Ann', 'Bo/a.txt': 'known Bo' },
  { 'train/Ann/a.txt': 'known Ann', 'train/Bo/a.txt': 'known Bo', 'q.txt': 'questioned' },
  { 'training/Ann/test/a.txt': 'known Ann', 'test/Bo/a.txt': 'questioned Bo' },
  { 'Ann/train/a.txt': 'known Ann', 'Ann/test/a.txt': 'questioned Ann', 'Bo/train/a.txt': 'known Bo' },
  { 'Ann/a.txt': 'known Ann', 'Bo/a.txt': 'known Bo', 'test/q.txt': 'questioned' },
])('a chance name makes no author and no role: %j', async (expected) => {
  expect(await proposed(...Object.keys(expected))).toEqual(expected);
});

test('a guess from file names is shown, and another layout can be chosen', async () => {
  const files = texts('Ann_Lee_1.txt', 'Bo_Day_1.txt');
  const { warnings } = await loadPath(folderOf(files), 'known', serial);
  expect(warnings).toEqual([
    expect.stringMatching(/Author_Title": Ann and Bo. If that is wrong, give --layout/),
  ]);
  expect(proposeLayout((await readFiles(files)).readings, 'known').choices.map(({ id }) => id)).toContain(
    'long-names',
  );
  expect(Object.values(await authors(files, { layout: 'long-names' }))).toEqual(['Ann_Lee', 'Bo_Day']);
  expect(
    Object.values(await authors(texts('poems/Ann/a.txt', 'tales/Bo/a.txt'), { layout: 'inner-folders' })),
  ).toEqual(['Ann', 'Bo']);
});

test('what systems and editors leave behind is passed over without a word', async () => {
  const files = texts(
    'Ann/a.txt',
    'Ann/.DS_Store',
    'Ann/Thumbs.db',
    'Ann/~$draft.docx',
    '__MACOSX/Ann/a.txt',
    '.git/HEAD',
  );
  for (const path of [folderOf(files), join(folderOf({ 'a.zip': zip(files) }), 'a.zip')]) {
    const { documents, warnings } = await loadPath(path, 'known', serial);
    expect([documents.map(({ name }) => name), warnings]).toEqual([['Ann/a.txt'], []]);
  }
});

test.each<[string, object, object, object]>([
  [
    'a PAN attribution problem',
    {
      ...texts('candidate1/known1.txt', 'candidate2/known1.txt', 'unknown/unknown1.txt'),
      'problem-info.json': '{"unknown-folder":"unknown"}',
      'fandom-info.json': '[{"known-text":"known1.txt","fandom":"Some Series"}]',
      'ground-truth.json': '{"ground_truth":[{"unknown-text":"unknown1.txt","true-author":"<UNK>"}]}',
    },
    { 'candidate1/known1.txt': 'candidate1', 'candidate2/known1.txt': 'candidate2' },
    { 'unknown/unknown1.txt': '<UNK>' },
  ],
  [
    'PAN verification problems',
    texts('EN1/known01.txt', 'EN1/unknown.txt', 'truth.txt'),
    { 'EN1/known01.txt': 'EN1' },
    { 'EN1/unknown.txt': '' },
  ],
  [
    "stylo's two sets",
    texts(
      'primary_set/Ann_a.txt',
      'primary_set/Bo_a.txt',
      'secondary_set/Ann_b.txt',
      'secondary_set/Bo_b.txt',
    ),
    { 'primary_set/Ann_a.txt': 'Ann', 'primary_set/Bo_a.txt': 'Bo' },
    { 'secondary_set/Ann_b.txt': 'Ann', 'secondary_set/Bo_b.txt': 'Bo' },
  ],
  [
    'a table with blank authors',
    { 'a.csv': 'author,text\nAnn,one\n,two\nBo,three' },
    { 'a.csv#1': 'Ann', 'a.csv#3': 'Bo' },
    { 'a.csv#2': '' },
  ],
])('%s holds both roles', async (_, files, known, questioned) => {
  expect([await authors(files), await authors(files, { role: 'questioned' })]).toEqual([known, questioned]);
});

describe('a table of files', () => {
  const files = texts('texts/a.txt', 'texts/b.txt', 'texts/q.txt');

  test.each([
    'Ann,texts/a.txt,First\nBo,texts/b.txt,Second\n,texts/q.txt,Third',
    ',./texts/q.txt,Third\r\nAnn,./texts/a.txt,First\r\nBo,./texts/b.txt,Second\r\n',
    'Ann,C:\\work\\texts\\a.txt\nBo,C:\\work\\texts\\b.txt\n,C:\\work\\texts\\q.txt',
    'author,path,title\nAnn,texts/a.txt,First\nBo,texts/b.txt,Second\n,texts/q.txt,Third',
  ])("in JGAAP's form, given alone or in its folder: %j", async (table) => {
    for (const at of ['corpus.csv', '']) {
      const all = { ...files, 'corpus.csv': table };
      expect(Object.values(await authors(all, { at }))).toEqual(['Ann', 'Bo']);
      expect(Object.keys(await authors(all, { at, role: 'questioned' }))).toEqual([
        expect.stringMatching(/q\.txt$/),
      ]);
    }
  });

  const rows = [
    ['File', 'Author', 'Genre'],
    ['A.TXT', 'Ann', 'poem'],
    ['b', 'Bo', 'tale'],
    ['texts/q.txt', 'ANN', 'tale'],
    ['gone.txt', 'Cy', 'tale'],
  ];
  test.each([
    ['metadata.csv', rows.map((row) => row.join(';')).join('\n')],
    ['metadata.xlsx', xlsx({ Sheet1: rows })],
  ])('as %s gives authors and other columns, and names what it cannot find', async (name, table) => {
    const { documents, warnings } = await loadPath(folderOf({ ...files, [name]: table }), 'known', serial);
    expect(documents.map(({ author, metadata }) => [author, metadata])).toEqual([
      ['Ann', { Genre: 'poem' }],
      ['Bo', { Genre: 'tale' }],
      ['Ann', { Genre: 'tale' }],
    ]);
    expect(warnings).toEqual([
      `${name} names 1 file that cannot be matched to one text: gone.txt.`,
      '"Ann" and "ANN" were taken for one author, Ann.',
    ]);
  });
});

describe('mail', () => {
  const [ann, bo] = [eml('Ann <ann@example.org>', 'One.'), eml('Bo <bo@example.org>', 'Two.')];

  test('goes by its senders, and not by the folders of a mail program', async () => {
    expect(
      Object.values(await authors({ 'inbox/1.eml': ann, 'inbox/2.eml': bo, 'sent/3.eml': ann })),
    ).toEqual(['Ann', 'Bo', 'Ann']);
  });

  test('goes by folders that already part the senders', async () => {
    expect(Object.values(await authors({ 'Lee/1.eml': ann, 'Day/2.eml': bo }))).toEqual(['Day', 'Lee']);
  });

  test('from one address is by one author', async () => {
    const box = mbox([
      eml('ann@example.org', 'Three.'),
      ann,
      bo,
      eml('"Lee, Ann" <ANN@example.org>', 'Four.'),
      ann,
    ]);
    expect(Object.values(await authors({ 'all.mbox': box }))).toEqual(['Ann', 'Ann', 'Bo', 'Ann', 'Ann']);
  });
});

describe('one long file', () => {
  const parts = ['Ann Lee', 'Bo Day', 'Ann Lee'].map(
    (name, at) => `LETTER ${'I'.repeat(at + 1)}.\n\nBy ${name}\n\nDear reader,\n\nthese are words ${at}.`,
  );
  const book = `Collected letters\n\n${parts.join('\n\n')}`;
  const SPLIT = [
    ['Ann Lee', 'these are words 0.'],
    ['Bo Day', 'these are words 1.'],
    ['Ann Lee', 'these are words 2.'],
  ];

  test.each([undefined, 'auto', '^LETTER'])(
    'is split, with the heading %s, into the texts of its bylines',
    async (heading) => {
      expect(messagesOf(await readOne('a.txt', book, { heading }))).toEqual(SPLIT);
    },
  );

  test('stays whole when that is asked for, or no line matches', async () => {
    expect((await readOne('a.txt', book, { heading: '' })).extracts).toHaveLength(1);
    expect((await readOne('a.txt', book, { heading: '^Chapter' })).notes).toEqual([
      'No line matches the heading, so the file was kept whole.',
    ]);
  });

  test("of one author's chapters is split only when asked", async () => {
    const novel = [1, 2, 3].map((number) => `Chapter ${number}\n\nthese are words ${number}.`).join('\n\n');
    const { extracts, proposedHeading } = await readOne('a.txt', novel);
    expect(extracts).toHaveLength(1);
    const split = await readOne('a.txt', novel, { heading: proposedHeading });
    expect(split.extracts.map(({ part }) => part)).toEqual(['Chapter 1', 'Chapter 2', 'Chapter 3']);
  });

  test.skipIf(!hasShared)("Project Gutenberg's Federalist gives its 85 papers", async () => {
    const { documents } = await loadPath(sharedPath('corpora/federalist/gutenberg.txt'), 'known', serial);
    const by = (name) => documents.filter(({ author }) => author === name).length;
    expect([documents.length, by('HAMILTON'), by('MADISON'), by('JAY')]).toEqual([85, 51, 26, 5]);
    expect(
      documents.filter(({ text }) => /Gutenberg|FEDERALIST No\. \d|To the People of the State/.test(text)),
    ).toEqual([]);
    const edited = readFileSync(sharedPath('corpora/federalist/known/Jay/paper-02.txt'), 'utf8');
    expect(documents[1].text.split(/\s+/)).toEqual(edited.trim().split(/\s+/));
  });
});
