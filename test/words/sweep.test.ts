import { expect, test } from 'vitest';
import { summarise } from '../../src/studies/sweep/tables.ts';
import { known, questioned, rowsOf, study } from '../studies/documents.ts';

const KNOWN = known({ Ann: 6, Bo: 6, Cy: 6 }, 100);
const QUESTIONED = questioned(['Ann', 'Bo', 'Cy', 'Bo'], 100);

test('each row is what evaluate and attribute give for its setting', async () => {
  const plan = {
    features: ['lexical.words', 'char+lexical.function-words'],
    methods: ['svm', 'delta'],
    top: [30, 8],
    folds: 3,
  };
  const result = await study('sweep', [...KNOWN, ...QUESTIONED], plan);
  expect(rowsOf(result)).toHaveLength(8);
  expect(new Set(rowsOf(result).map(({ accuracy }) => accuracy)).size).toBeGreaterThan(2);
  for (const { features, method, top, accuracy } of rowsOf(result)) {
    const options = { features: features.split('+'), method, top };
    expect((await study('evaluate', KNOWN, { ...options, folds: 3 })).summary.accuracy).toBe(accuracy);
    const own = rowsOf(result, 'answers').filter(
      (row) => row.features === features && row.method === method && row.top === top,
    );
    const answers = rowsOf(await study('attribute', [...KNOWN, ...QUESTIONED], options));
    expect(own.map(({ author }) => author)).toEqual(answers.map(({ nearest }) => nearest));
  }
  for (const { file, author, share } of rowsOf(result, 'texts').filter(({ note }) => note === null))
    expect(
      rowsOf(result, 'answers').filter((row) => row.file === file && row.author === author),
    ).toHaveLength(8 * share);
}, 60_000);

test('numbers beyond what exists count as one setting, with a word about it', async () => {
  const result = await study('sweep', KNOWN, {
    features: ['lexical.words'],
    methods: ['delta'],
    top: [10, 500, 50_000],
  });
  expect(rowsOf(result).map(({ top }) => top)).toEqual([10, 40]);
  expect(result.warnings.join()).toMatch(/only 40 items/);
});

test('refuses an unknown feature, and too many settings', async () => {
  await expect(study('sweep', KNOWN, { features: ['char+words'] })).rejects.toThrow(
    /"char\+words" is no family/,
  );
  const top = Array.from({ length: 100 }, (_, at) => at + 1);
  await expect(study('sweep', KNOWN, { top })).rejects.toThrow(/600 settings, and the limit is 500/);
});

test('the default method answers short texts as attribute does', async () => {
  const texts = [
    ...known({ Ann: 12, Bo: 4, Cy: 4 }, 400),
    ...questioned(Array(4).fill(['Ann', 'Bo', 'Cy']).flat(), 25),
  ];
  const features = ['lexical.words'];
  const result = await study('sweep', texts, { features, methods: ['auto'], top: [30], folds: 2 });
  const answers = rowsOf(await study('attribute', texts, { features, top: 30 }));
  expect(rowsOf(result, 'answers').map(({ author }) => author)).toEqual(
    answers.map(({ nearest }) => nearest),
  );
}, 60_000);

test('settings that only guess are not said to agree without a word about it', async () => {
  const plan = { features: ['lexical.words'], methods: ['delta'], top: [20, 40] };
  const mixed = KNOWN.map((text, at) => ({ ...text, author: at % 2 ? 'Odd' : 'Even' }));
  const headlineOf = async (texts) => (await study('sweep', [...texts, ...QUESTIONED], plan)).headline;
  expect(await headlineOf(mixed)).toMatch(/agreement shows nothing/);
  expect(await headlineOf(known({ Ann: 6, Bo: 6 }, 2000))).not.toMatch(/guessing/);
});

test('settings that divide evenly are a tie', () => {
  const outcomes = ['Ann', 'Bo'].map((truth) => ({ truth, predicted: truth }));
  const setting = { features: 'char', method: 'delta', name: 'Delta', scheme: 'folds', outcomes };
  const tried = ['Bo', 'Ann'].map((nearest, top) => ({ ...setting, top, answers: [nearest] }));
  const result = summarise(tried, [QUESTIONED[0]], () => []);
  expect(result.headline).toMatch(/there is a tie: Ann and Bo are each nearest in 50%.*\(closed set\)/);
  expect(rowsOf(result, 'texts')).toMatchObject([
    { author: null, stable: 'no', note: 'a tie between Ann and Bo' },
  ]);
  expect(rowsOf(result).map(({ agreement }) => agreement)).toEqual([1, 1]);
});
