import { expect, test } from 'vitest';
import { documentOf } from '../../src/library.ts';
import { groupBy, range } from '../../src/math/lists.ts';
import { seeded, shuffled } from '../../src/math/random.ts';
import { bCubed, groupsOf } from '../../src/methods/unsupervised/b-cubed.ts';
import { withoutCopies } from '../../src/validation/hands/copies.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { written } from '../corpus/writers.ts';
import { known, rowsOf, study } from '../studies/documents.ts';
import { PILE, typed } from './typists.ts';

const asked = (texts) =>
  Object.entries<string>(texts).map(([name, text]) => documentOf({ name, text, role: 'questioned' }));
const partition = (rows) =>
  [...groupBy(rows, ({ group }: any) => group).values()]
    .map((own) =>
      own
        .map(({ file }: any) => file)
        .sort()
        .join(),
    )
    .sort();
const BY_WRITER = range(4).map((writer) => [...'abc'].map((letter) => `${writer}${letter}.txt`).join());
const square = (authors) =>
  authors.map((own) => Float64Array.from(authors, (other) => Number(own === other)));

test('B-cubed F is as worked out by hand', () => {
  // Precision (2/3 + 2/3 + 1/3 + 1) / 4 = 2/3, and recall (1 + 1 + 1/2 + 1/2) / 4 = 3/4.
  expect(bCubed([0, 0, 0, 1], square(['a', 'a', 'b', 'b']))).toBeCloseTo(12 / 17, 12);
});

test('certain links give back their groups', () => {
  const random = seeded(1);
  for (const size of range(20)) {
    const same = square(range(size + 1).map(() => Math.floor(5 * random())));
    expect(square(groupsOf(same))).toEqual(same);
  }
});

test('the command prints each text with its group', () => {
  const { stdout } = publius(folderOf(PILE), 'link', '--questioned', '.', '--format', 'csv');
  const [header, ...lines] = stdout.trim().split(/\r?\n/);
  expect(header).toMatch(/^file,group,/);
  expect(partition(lines.map((line) => line.split(',')).map(([file, group]) => ({ file, group })))).toEqual(
    BY_WRITER,
  );
});

test('names, order and stated authors of the texts change nothing', async () => {
  const ratios = async (documents) =>
    rowsOf(await study('link', documents), 'pairs').map((row) => row.log10_lr);
  const disguised = shuffled(asked(PILE), seeded(2)).map((own, at) => ({
    ...own,
    id: `${at}`,
    name: `${at}`,
    author: `${at % 2}`,
  }));
  const logs = await ratios(asked(PILE));
  expect(await ratios(disguised)).toEqual(logs);
  expect(logs).toHaveLength(66);
  expect(Math.max(...logs.map(Math.abs))).toBeLessThanOrEqual(2);
});

test('a shared passage is taken out of both texts, whatever its case and marks', () => {
  const quoted = 'one two three four five six seven eight nine ten';
  const { own, copyings } = withoutCopies([
    `As I said before, ${quoted}. So be it.`,
    `You wrote this to me: ${quoted.toUpperCase().replace(' ', ', ')}`,
  ]);
  expect(own).toEqual(['As I said before, So be it.', 'You wrote this to me:']);
  expect(copyings).toMatchObject([{ text: 1, source: 0, words: 10, isCopy: false }]);
});

test('a copy and a quotation are reported as such, and link nobody', async () => {
  const passage = written(77, 150, { habit: 'indeed' });
  const result = await study(
    'link',
    asked({
      ...PILE,
      'copy.txt': PILE['2a.txt'].slice(0, 900),
      '0a.txt': `${PILE['0a.txt']}\n\n${passage}`,
      '1a.txt': `${passage}\n\n${PILE['1a.txt']}`,
    }),
  );
  expect(partition(rowsOf(result))).toEqual([...BY_WRITER, 'copy.txt']);
  expect(rowsOf(result).at(-1)).toMatchObject({ verdict: 'inconclusive', note: 'a copy', log10_lr: null });
  expect(
    rowsOf(result, 'copies')
      .map(({ first, second, kind }) => [[first, second].sort().join(), kind])
      .sort(),
  ).toEqual([
    ['0a.txt,1a.txt', 'shared passage'],
    ['2a.txt,copy.txt', 'copy'],
  ]);
});

test('too few texts, a short one and one in another language get no answer', async () => {
  const two = await study('link', asked({ a: typed(0, 1), b: typed(0, 2) }));
  expect(two.headline).toMatch(/^There is too little to say/);
  expect(two.warnings.join()).toMatch(/Add reference texts/);
  const french =
    'Je ne sais pas pourquoi vous avez écrit cette lettre, mais nous la lirons demain avec tous les autres membres de la famille qui sont déjà arrivés à la maison.';
  const rows = rowsOf(await study('link', asked({ ...PILE, short: 'Pay up or else.', french })));
  expect(rows.slice(-2).map(({ note }) => note)).toEqual(['too little text', 'too few texts of its kind']);
  await expect(study('link', asked({ a: typed(0, 1) }))).rejects.toThrow(/two questioned texts/);
  await expect(
    study('link', asked(Object.fromEntries(range(501).map((at) => [at, `Text ${at}`])))),
  ).rejects.toThrow(/at most 500/);
});

test('reference authors let two texts be compared, and test the method', async () => {
  const habits = [
    'among',
    'until',
    'however',
    'indeed',
    'rather',
    'quite',
    'never',
    'often',
    'thus',
    'maybe',
  ];
  const reference = habits.map((habit, at) =>
    documentOf({ name: habit, author: habit, role: 'reference', text: written(at, 600, { habit }) }),
  );
  const result = await study('link', [...asked({ a: typed(2, 1), b: typed(2, 2) }), ...reference]);
  expect(rowsOf(result, 'pairs')).toMatchObject([
    { group: 1, verdict: expect.stringMatching(/same author$/) },
  ]);
  // 20 texts make 190 pairs, of which 10 have one author.
  expect(rowsOf(result, 'validation').map(({ pairs }) => pairs)).toEqual([180, 180, 10, 10]);
});

test('messages are pooled by sender, unless each is asked about', async () => {
  const messages = Object.entries(PILE).flatMap(([account, text]) =>
    text.split('\n\n').map((own, at) =>
      documentOf({
        name: `chat#${account}${at}`,
        author: account,
        role: 'questioned',
        text: own,
        metadata: { date: `2024-01-0${at + 1}` },
      }),
    ),
  );
  const rows = rowsOf(await study('link', messages));
  expect(rows).toHaveLength(60);
  expect(
    partition(
      rows.filter(({ file }) => file.endsWith('0')).map(({ account, group }) => ({ file: account, group })),
    ),
  ).toEqual(BY_WRITER);
  expect((await study('link', messages, { by: 'text' })).summary).toMatchObject({ texts: 60, accounts: 0 });
});

test('a pair’s habits are counted beside the other texts, and marked in both', async () => {
  const result = await study('shared', asked(PILE), { first: '1a.txt', second: '1b.txt' });
  // Each has five paragraphs, and of the ten other texts only 1c.txt starts them so.
  expect(rowsOf(result)).toMatchObject([
    {
      side: 'shared',
      variant: 'small letter',
      in_first: '5 of 5',
      in_second: '5 of 5',
      in_others: '1 of 10',
    },
  ]);
  for (const { text, spans } of result.colourings)
    expect(spans.map(([start]) => start)).toEqual([...text.matchAll(/^/gm)].map(({ index }) => index));
  const apart = await study('shared', asked(PILE), { first: '1a.txt', second: '0a.txt' });
  expect(rowsOf(apart).map(({ side }) => side)).toContain('differs');
});

test('Attribute takes a group on as one text', async () => {
  const documents = [...known({ Ann: 6, Bo: 6 }), ...asked(PILE)];
  const options = { closedSet: true, method: 'naive-bayes', texts: ['0a.txt', '0b.txt'], pool: true };
  expect(rowsOf(await study('attribute', documents, options))).toMatchObject([
    { file: '2 pooled texts', words: documents[12].words + documents[13].words, nearest: 'Ann' },
  ]);
  expect((await study('evidence', documents, options)).summary).toMatchObject({
    file: '2 pooled texts',
    winner: 'Ann',
  });
});
