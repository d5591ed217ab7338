import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { folderOf, publius } from './files.ts';
import { mbox, eml, zip } from './saved.ts';
import { written } from './writers.ts';

const TEXTS = range(8).map((at) => ({
  at,
  author: at % 2 ? 'Bo' : 'Ann',
  text: written(at, 300, { habit: at % 2 ? 'whilst' : 'while' }),
}));
const BY_BO = written(20, 300, { habit: 'whilst' });
const named = (path) => Object.fromEntries(TEXTS.map((each) => [path(each), each.text]));
const FOLDERS = named(({ author, at }) => `known/${author}/${at}.txt`);
const NUMBERED = named(({ at }) => `known/${at}.txt`);
const rows = (row) => TEXTS.map(row).join('\n');
const QUICK = ['--method', 'naive-bayes', '--features', 'lexical.words', '--threads', '1'];

test.each<[string, object, string]>([
  ['folders', FOLDERS, '--known known'],
  ['Author_Title', named(({ author, at }) => `known/${author}_${at}.txt`), '--known known'],
  ['an archive', { 'a.zip': zip(FOLDERS) }, '--known a.zip'],
  [
    "JGAAP's corpus",
    { ...NUMBERED, 'a.csv': `${rows(({ author, at }) => `${author},known/${at}.txt,T`)}\n,q.txt,T` },
    '--known a.csv --questioned a.csv',
  ],
  [
    'a PAN problem',
    { ...named(({ author, at }) => `p/${author}/known${at}.txt`), 'p/unknown/q.txt': BY_BO },
    '--known p --questioned p/unknown',
  ],
  [
    'a metadata table',
    { ...NUMBERED, 'a.csv': `file,author\n${rows(({ author, at }) => `${at}.txt,${author}`)}` },
    '--known known --metadata a.csv',
  ],
  [
    'chosen columns',
    { 'a.csv': `a,b,c\n${rows(({ author, text }) => `x,"${text}",${author}`)}` },
    '--known a.csv --text-column b --author-column C',
  ],
  [
    'a mailbox',
    { 'a.mbox': mbox(TEXTS.map(({ author, text }) => eml(`${author} <${author}@example.org>`, text))) },
    '--known a.mbox',
  ],
  [
    'a chat',
    { 'a.txt': rows(({ author, text }) => `13/10/2024, 18:01 - ${author}: ${text}`) },
    '--known a.txt',
  ],
  [
    'one long file',
    { 'a.txt': rows(({ author, text }) => `\n* * *\n\nby ${author}\n\n${text}`) },
    '--known a.txt --split-at ^\\*',
  ],
])('attribute takes %s', (_, files, flags) => {
  const given = `${flags}${flags.includes('--questioned') ? '' : ' --questioned q.txt'}`.split(' ');
  const { stdout, stderr } = publius(
    folderOf({ ...files, 'q.txt': BY_BO }),
    'attribute',
    ...given,
    ...QUICK,
    '--format',
    'csv',
  );
  expect(stdout).toMatch(/^file,author,.*\nq.txt,Bo,.*\n$/);
  expect(stderr).not.toMatch(/left out|cannot be matched/i);
});

describe('--test', () => {
  const files = { ...FOLDERS, 'held/1.txt': BY_BO, 'held/2.txt': written(21, 300, { habit: 'while' }) };
  const evaluate = (more, ...flags) =>
    publius(
      folderOf({ ...files, ...more }),
      'evaluate',
      '--known',
      'known',
      '--test',
      'held',
      ...QUICK,
      '--format',
      'json',
      ...flags,
    );

  test('without authors is refused', () => {
    expect(evaluate({})).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/No text of "held" has an author.*--truth/),
    });
  });

  test('takes them from --truth', () => {
    const scored = (truth) =>
      JSON.parse(evaluate({ 't.csv': `file,author\n${truth}` }, '--truth', 't.csv').stdout).accuracy;
    expect([scored('1.txt,Bo\n2.txt,Ann'), scored('1.txt,Bo\n2.txt,Bo')]).toEqual([1, 0.5]);
    expect(scored('1.txt,BO\n2.txt,ann')).toBe(1);
  });

  test.each([
    ['file,answer\n1.txt,Bo\n2.txt,Ann', /names no authors.*Its columns are: file, answer/],
    ['file,author\n1.txt,Bo\n2.txt,Ann\n1.txt,Ann', /rows that disagree about 1.txt/],
  ])('says what is wrong with the answers %j', (table, message) => {
    expect(evaluate({ 't.csv': table }, '--truth', 't.csv').stderr).toMatch(message);
  });
});

test('a warning of the checks comes with the result, and --mask-names ends it', () => {
  const folder = folderOf({ ...FOLDERS, 'q.txt': `${BY_BO}\n\nYours, Ann` });
  const said = (...flags) =>
    publius(folder, 'attribute', '--known', 'known', '--questioned', 'q.txt', ...QUICK, ...flags).stderr;
  expect(said()).toMatch(/Mask the names.*\(--mask-names\).*candidate Ann appears in 1 text: q.txt/s);
  expect(said('--mask-names')).not.toMatch(/candidate Ann/);
});

describe('text', () => {
  const files = {
    'Ann/a.txt': 'He said "No" to Zoë.\n\nSent from my iPad',
    'Bo/b.txt': iconv.encode('Да, мы идём', 'koi8-r'),
  };

  test.each([
    ['Ann/a.txt', 'He said "No" to Zoë.\n'],
    ['Ann/a.txt --words', 'he\nsaid\nno\nto\nzoë\n'],
    ['Ann/a.txt --exclude-quotations', 'He said to Zoë.\n'],
    ['Ann/a.txt --no-exclusions', 'He said "No" to Zoë.\nSent from my iPad\n'],
    ['Ann/a.txt --excluded', 'file,reason,start,end,text\na.txt,signature,22,39,Sent from my iPad\n'],
    ['Bo/b.txt --encoding KOI8-R', 'Да, мы идём\n'],
    [
      '. --list',
      'file,role,author,words,format,encoding,language\nAnn/a.txt,known,Ann,5,text,utf-8,und\nBo/b.txt,known,Bo,3,text,koi8-r,und\n',
    ],
  ])('%s', (flags, stdout) => {
    expect(publius(folderOf(files), 'text', ...flags.split(' '))).toMatchObject({ status: 0, stdout });
  });

  test.each([
    ['gone.txt', 1, /no file or folder "gone.txt"/],
    ['empty.txt', 1, /empty.txt was left out: it is empty/],
    ['empty.txt --encoding klingon', 2, /no such encoding/],
    ['empty.txt --split-at (', 2, /not a regular expression/],
  ])('%s fails with its cause', (flags, status, cause) => {
    expect(publius(folderOf({ 'empty.txt': '' }), 'text', ...flags.split(' '))).toMatchObject({
      status,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
  });
});
