import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { respellerOf } from '../../src/studies/common/spelling.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { written } from '../corpus/writers.ts';
import { documentOf, rowsOf, study } from './documents.ts';

const fileOf = (text) => ({ name: 'rules.csv', base64: Buffer.from(text).toString('base64') });

test.each([
  [
    'latin',
    'Arma virumque canō, Trojæ quī prīmus; ſed CÆSAR & poëta',
    'Arma uirumque cano, Troiae qui primus; sed CAESAR et poeta',
  ],
  ['latin', 'Iam Vergilius c&aelig;lum λόγος', 'Iam Uergilius caelum λόγος'],
  [
    'early-english',
    'Þe Kyng &thorn;at haue loue vnto vs, & iust ioy ouer VVorld',
    'The Kyng that have love unto us, and just joy over World',
  ],
  ['early-english', 'I ſerue euery ſubiect, VPON my ryȝt', 'I serve every subject, UPON my ryght'],
  [
    'early-english',
    'We value our true queen in Italy, and invite you',
    'We value our true queen in Italy, and invite you',
  ],
  ['early-english', 'Henry VIII, Iames IV, V, xvi, xuj, MDCLXV', 'Henry VIII, James IV, V, xvi, xvi, MDCLXV'],
  ['early-english', 'Louis adieu queue Ionian vnion period', 'Louis adieu queue Ionian union period'],
  ['early-english', 'preiudice vniust periury vulgar neruous', 'prejudice unjust perjury vulgar nervous'],
  ['greek', 'Ἐν ἀρχῇ ἦν ὁ λόγοϲ, καὶ ὁ λόγος', 'Εν αρχηι ην ο λογος, και ο λογος'],
] as const)('%s turns %j into %j', (name, text, wanted) => {
  expect(respellerOf(name)(text)).toBe(wanted);
});

test.each(['latin', 'early-english'] as const)(
  'under %s, an edition’s u, v, i and j make no difference',
  (name) => {
    const respell = respellerOf(name);
    fc.assert(
      fc.property(
        fc.stringMatching(/^[aeiouvjlrqn ]{1,20}$/).filter((text) => !text.includes('vv')),
        (text) => {
          expect(respell(text.replaceAll('v', 'u').replaceAll('j', 'i'))).toBe(respell(text));
        },
      ),
      { seed: 1 },
    );
  },
);

test.each([
  'from,to\nſ,s\nhee,he\nye,the\n-ie,-y\n&thorn;,th',
  '\ufeffMy rules\r\n\r\nOld;New\r\nſ;s\r\nHEE;he\r\nye;the\r\n-ie;-y\r\n"&thorn;";th\r\n',
  'ſ\ts\nhee\the\nye\tthe\n-ie\t-y\n&thorn;\tth',
])('a table of one’s own is read from %j', (table) => {
  expect(respellerOf(fileOf(table))('Hee ſaid yes to ye wheel of &thorn;at Citie field')).toBe(
    'He said yes to the wheel of that City field',
  );
});

test('a table is read in Windows-1252, and by its header in any order', () => {
  const tables = [
    Buffer.from('from,to\nvpon,upon\nþ,th\nç,c', 'latin1'),
    Buffer.from('\ufefffrom,to\nvpon,upon\nþ,th', 'utf16le'),
    'to,from\nupon,vpon\nth,þ',
    'note,Modern,Old\n,upon,vpon\nthorn,th,þ',
  ];
  for (const table of tables) expect(respellerOf(fileOf(table))('Vpon þe day')).toBe('Upon the day');
});

test('a file that is no such table is refused by name', () => {
  expect(() => respellerOf(fileOf('vpon,upon\nlonely'))).toThrow(
    '"rules.csv" is no table of spellings: see its row "lonely"',
  );
});

const vocabulary = 'the of and to in that have love give ever never over upon unto us it was with for'.split(
  ' ',
);
const old = (text) => text.replace(/\Bv/g, 'u').replace(/\bu/g, 'v').replace(/s\B/g, 'ſ');
const text = (seed, habit) => written(seed, 400, { habit, vocabulary });
// Ann's texts come from an old edition, and so does the questioned one, which is Bo's.
const EDITIONS = [
  ...range(6).flatMap((at) => [
    documentOf('known', 'Ann', `a${at}`, old(text(at, 'whilst'))),
    documentOf('known', 'Bo', `b${at}`, text(50 + at, 'among')),
  ]),
  documentOf('questioned', '', 'q', old(text(99, 'among'))),
];

test('the editor is not attributed, and the rules find the author', async () => {
  const plain = await study('attribute', EDITIONS, { closedSet: true });
  expect(rowsOf(plain)).toMatchObject([
    { nearest: 'Ann', author: null, note: expect.stringContaining('spelling conventions') },
  ]);
  expect(plain.warnings.join()).toMatch(/the long s \(Ann/);
  const evened = await study('attribute', EDITIONS, { closedSet: true, spelling: 'early-english' });
  expect(rowsOf(evened)).toMatchObject([{ author: 'Bo' }]);
  expect(evened.warnings.join()).not.toMatch(/long s/);
});

test('a typed word and a saved classifier follow the rules', async () => {
  const spelling = 'early-english';
  const rates = async (word) =>
    rowsOf(await study('rates', EDITIONS, { spelling, words: [word] })).map(({ count }) => count);
  expect(await rates('vpon')).toEqual(await rates('upon'));
  const [{ text: saved }] = (await study('train', EDITIONS, { spelling, method: 'naive-bayes' })).files;
  const applied = rowsOf(await study('classify', EDITIONS.slice(-1), { classifier: fileOf(saved) }));
  expect(applied).toMatchObject([
    {
      nearest: 'Bo',
      score: rowsOf(await study('classify', EDITIONS, { spelling, method: 'naive-bayes' }))[0].score,
    },
  ]);
});

test('the preview lists what changes, and whose it is', async () => {
  const count = EDITIONS.flatMap(({ text: own }) => own.match(/\bvpon\b/g) ?? []).length;
  expect(rowsOf(await study('spelling', EDITIONS, { spelling: 'early-english' }))).toContainEqual({
    from: 'vpon',
    to: 'upon',
    count,
    writers: 'Ann and Questioned',
  });
});

test('the command takes a name or a file', () => {
  const folder = folderOf({ 'a.txt': 'Vpon ſuch', 'rules.csv': 'vpon,on' });
  const printed = (rules) => publius(folder, 'text', 'a.txt', '--spelling', rules);
  expect([printed('Early-English').stdout, printed('rules.csv').stdout]).toEqual([
    'Upon such\n',
    'On ſuch\n',
  ]);
  expect(printed('gaelic').stderr).toContain('one of: latin, early-english, greek, none');
});
