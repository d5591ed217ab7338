import { describe, expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { seeded, shuffled } from '../../src/math/random.ts';
import { sum } from '../../src/math/statistics.ts';
import { binned } from '../../src/figures/kinds/histogram.ts';
import { sorted } from '../../renderer/table/rows.ts';
import { written } from '../corpus/writers.ts';
import { documentOf, known, questioned, rowsOf, study } from '../studies/documents.ts';

const typed = (...texts) => texts.map(([author, text], at) => documentOf('known', author, `${at}`, text));
const byWord = (result, key) => Object.fromEntries(rowsOf(result).map((row) => [row.word, row[key]]));

describe('rates', () => {
  const texts = [
    ...typed(
      ['Ann', 'Upon the hill, upon THE sea'],
      ['Ann', 'upon a time once'],
      ['Bo', 'I don’t. Upon. The end'],
    ),
    documentOf('questioned', 'Bo', 'letter', 'upon the\n\nroad home'),
  ];

  test('count words and phrases as users type them', async () => {
    const result = await study('rates', texts, { words: [' UPON  the', "don't", 'upon the', ''] });
    expect(rowsOf(result).map(({ author, count, rate }) => [author, count, rate])).toEqual([
      ['Ann', 2, 200],
      ['Bo', 0, 0],
      ['Questioned', 1, 250],
      ['Ann', 0, 0],
      ['Bo', 1, 200],
      ['Questioned', 0, 0],
    ]);
  });

  test('are drawn with every text in one bin, and the questioned ones marked', async () => {
    const result = await study('rates', texts, { words: ['upon'] });
    const { panels, marks } = binned(result.charts[0], result.tables[1]);
    expect(marks).toEqual([250]);
    expect(panels[0].bins.map(({ from, to, count }) => [from, to, count])).toEqual([
      [320, 340, 1],
      [240, 260, 1],
    ]);
  });

  test('name what is wrong', async () => {
    expect((await study('rates', texts, { words: ['whilst'] })).headline).toMatch(/occurs in none/);
    await expect(study('rates', texts, { words: [' '] })).rejects.toThrow(/nothing to look for/);
    await expect(study('rates', texts, { words: ['a'], authors: ['Cy'] })).rejects.toThrow(
      /"Cy".*Ann and Bo/,
    );
  });
});

test('a phrase’s concordance sorts by the nearest word on either side', async () => {
  const texts = typed(['Ann', 'a z as well b. z a As  Well c. m m as well a']);
  const lines = async (sort) => rowsOf(await study('concordance', texts, { item: 'as well', sort }));
  const next = (rows) => rows.map(({ right }) => right[1]).join('');
  expect([next(await lines('text')), next(await lines('before')), next(await lines('after'))]).toEqual([
    'bca',
    'cab',
    'abc',
  ]);
  expect(next(sorted(await lines('text'), { key: 'left', descending: false, readsBackwards: true }))).toBe(
    'cab',
  );
});

describe('markers', () => {
  test('have the separation and steadiness worked by hand', async () => {
    const ofFour = (author, ...counts) =>
      counts.map((count, at) => [
        author,
        range(4)
          .map((word) => (word < count ? 'x' : `${author}${at}`))
          .join(' '),
      ]);
    const result = await study('markers', typed(...ofFour('A', 3, 2, 1), ...ofFour('B', 1, 0, 0)));
    // Of 9 pairs, 8 are higher and 1 is tied. The uses' shares 1/2, 1/3 and 1/6 overlap three thirds by 5/6.
    expect(rowsOf(result)).toMatchObject([
      {
        word: 'x',
        author: 'A',
        separation: expect.closeTo(8 / 9),
        steadiness: expect.closeTo(5 / 6),
        first_rate: 500,
      },
    ]);
  });

  test('put a steady habit above a word that comes in one burst', async () => {
    const texts = known({ Ann: 10, Bo: 10 });
    const burst = texts.map((own, at) =>
      at < 2 ? documentOf('known', 'Ann', own.name, own.text + ' treaty'.repeat(200)) : own,
    );
    const result = await study('markers', burst, { top: 100 });
    expect(
      rowsOf(result)
        .slice(0, 2)
        .map(({ word }) => word)
        .sort(),
    ).toEqual(['among', 'whilst']);
    expect(byWord(result, 'score').treaty).toBeLessThan(0.2);
  });

  test('are not claimed where the authors write alike', async () => {
    const texts = range(20).map((at) =>
      documentOf('known', at % 2 ? 'Ann' : 'Bo', `${at}`, written(at, 300)),
    );
    expect((await study('markers', texts)).headline).toMatch(/^No word tells/);
  });
});

describe('Zeta', () => {
  test('has the worked values', async () => {
    const result = await study('zeta', typed(['A', 'x y x y'], ['B', 'x z x z']), { slice: 2 });
    expect(byWord(result, 'zeta')).toEqual({ y: 1, z: -1, x: 0 });
  });

  test('is divided by the sum of the shares in Eder’s form', async () => {
    const texts = typed(['A', 'x y x y x y x w'], ['B', 'x y x z x z x w']);
    const zetas = async (variant) => byWord(await study('zeta', texts, { slice: 2, variant }), 'zeta');
    expect(await zetas('craig')).toEqual({ y: 0.5, z: -0.5, x: 0, w: 0 });
    expect(await zetas('eder')).toEqual({ y: 0.5, z: -1, x: 0, w: 0 });
  });

  test.each([undefined, 3000])(
    'shortens slices of %s that the texts cannot fill, and says so',
    async (slice) => {
      const result = await study('zeta', known({ Ann: 3, Bo: 3 }, 100), { slice });
      expect(result.summary.slice).toBeGreaterThanOrEqual(100);
      expect(result.summary.slice).toBeLessThan(115);
      expect(result.warnings.join()).toContain(`too short for slices of ${slice ?? 500} words`);
    },
  );

  test('takes its authors in any letter case, and never one twice', async () => {
    const texts = known({ Ann: 2, Bo: 3, Cy: 4 });
    expect((await study('zeta', texts, { second: ' ann' })).summary).toMatchObject({
      first: 'Cy',
      second: 'Ann',
    });
    await expect(study('zeta', texts, { first: 'BO', second: 'Bo' })).rejects.toThrow(
      /two different authors/,
    );
  });
});

describe('vocabulary', () => {
  test('finds the exponent of a text made to Zipf’s law', async () => {
    const words = range(10).flatMap((less) => Array(2520 / (less + 1)).fill('a'.repeat(less + 1)));
    const result = await study('vocabulary', typed(['Ann', shuffled(words, seeded(1)).join(' ')]));
    expect(rowsOf(result)[0]).toMatchObject({
      words: 7381,
      distinct: 10,
      zipf_exponent: expect.closeTo(1, 9),
    });
    expect(rowsOf(result, 'lengths')[1]).toEqual({ author: 'Ann', letters: 2, share: 1260 / 7381 });
    expect(sum(rowsOf(result, 'lengths').map(({ share }) => share))).toBeCloseTo(1, 9);
    expect(rowsOf(result, 'growth').at(-1)).toMatchObject({ words: 7381, distinct: 10 });
  });

  test('fits nothing to a few words', async () => {
    expect((await study('vocabulary', typed(['Ann', 'Yes no']))).headline).toMatch(/too little text/);
  });
});

const SWEEP = { features: ['lexical.words'], methods: ['delta', 'mosteller-wallace'], top: [5, 20] };
const STUDIES = Object.entries({
  rates: { words: ['whilst'] },
  markers: {},
  zeta: {},
  vocabulary: {},
  'mosteller-wallace': {},
  'sparse-svm': { folds: 3, pool: 'all' },
  rolling: { method: 'delta' },
  sweep: SWEEP,
});

describe.each(STUDIES)('%s', (name, options) => {
  const QUESTIONED = questioned(['Ann', 'Bo']);

  test.each([
    ['one short text each', typed(['Ann', 'Whilst we wait.'], ['Ann', 'Oh.'], ['Bo', 'Among the trees!'])],
    ['one long text each', known({ Ann: 1, Bo: 1 })],
    ['no word in common', typed(['Ann', 'aa bb'], ['Ann', 'cc dd'], ['Bo', 'ee ff'], ['Bo', 'gg hh'])],
    ['twenty texts against one', known({ Ann: 20, Bo: 1 })],
  ])('gives sound numbers with %s', async (_, texts) => {
    const result = await study(
      name,
      [...texts, QUESTIONED[0], documentOf('questioned', '', 'signs', '?!')],
      options,
    );
    const cells = [result.summary, ...result.tables.flatMap(({ rows }) => rows)].flatMap(Object.values);
    expect(cells.filter((cell) => typeof cell === 'number' && !Number.isFinite(cell))).toEqual([]);
    expect(result.headline).not.toMatch(/NaN|undefined/);
  });

  test('owes nothing to the order of the files or to the true authors of questioned texts', async () => {
    const texts = known({ Ann: 6, Bo: 6 });
    const other = [...shuffled(texts, seeded(3)), ...QUESTIONED.map((text) => ({ ...text, author: '' }))];
    expect((await study(name, other, options)).tables).toEqual(
      (await study(name, [...texts, ...QUESTIONED], options)).tables,
    );
  });
});

test.each([
  ['markers', { first: 'Ann', second: 'Bo' }],
  ['zeta', { first: 'Ann', second: 'Bo' }],
  ['mosteller-wallace', { first: 'Ann', second: 'Bo' }],
  ['sparse-svm', { first: 'Ann', second: 'Bo' }],
  ['rolling', { method: 'delta', authors: ['Ann', 'Bo'] }],
  ['sweep', { ...SWEEP, authors: ['Ann', 'Bo'] }],
])('%s warns of the authors who take part, and of no other', async (name, options) => {
  const { warnings } = await study(
    name,
    [...known({ Ann: 6, Bo: 3, Cy: 1 }), ...questioned(['Ann'])],
    options,
  );
  expect(warnings.join()).toMatch(/little known text by Bo/);
  expect(warnings.join()).not.toMatch(/Cy/);
});

test('an author whose name has a comma can be chosen in a list that commas part', async () => {
  const texts = typed(['Doe, Jane', 'upon it'], ['Doe', 'upon'], ['Bo', 'on it'], ['Cy', 'on']);
  const chosen = async (...authors) =>
    rowsOf(await study('rates', texts, { words: ['upon'], authors })).map(({ author }) => author);
  expect(await chosen('bo', 'doe', 'jane')).toEqual(['Bo', 'Doe, Jane']);
  expect(await chosen('Doe', 'Bo')).toEqual(['Bo', 'Doe']);
  await expect(chosen('Bo', 'Jane')).rejects.toThrow(/No known text is by "Jane"/);
});
