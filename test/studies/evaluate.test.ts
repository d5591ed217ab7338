import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { sum } from '../../src/math/statistics.ts';
import { written } from '../corpus/writers.ts';
import { documentOf, known, questioned, rowsOf, study } from './documents.ts';

const KNOWN = known({ Ann: 15, Bo: 10, Cy: 5 });
const BAYES = { method: 'naive-bayes' };

test.each([
  [{ folds: 5 }, '5-fold cross-validation', 30],
  [{ folds: 'loo' }, 'leave-one-out', 30],
  [{ split: [60, 20, 20] }, 'a 60/20/20 split', 6],
])('%o tests each text once, with the authors in proportion', async (options, scheme, texts) => {
  const result = await study('evaluate', KNOWN, { ...BAYES, ...options });
  expect(result.summary).toMatchObject({ scheme, texts, accuracy: 1, majorityBaseline: 0.5 });
  expect(new Set(rowsOf(result, 'predictions').map(({ file }) => file)).size).toBe(texts);
  expect(sum(rowsOf(result, 'confusion').map((row) => row.texts))).toBe(texts);
});

test('test texts are scored against their stated authors', async () => {
  const [first, second] = questioned(['Ann', 'Bo']);
  const result = await study('evaluate', [...KNOWN, first, { ...second, author: 'Cy' }], BAYES);
  expect(result.summary).toMatchObject({ scheme: 'separate test texts', accuracy: 0.5 });
  expect(rowsOf(result, 'confusion')).toContainEqual({ author: 'Cy', predicted: 'Bo', texts: 1 });
});

const SAME_STYLE = range(60).map((at) =>
  documentOf('known', at % 2 ? 'Ann' : 'Bo', `${at}`, written(at, 200)),
);

test('copies of a text stay in one fold, so they cannot flatter a score', async () => {
  const copies = SAME_STYLE.map((text) => ({ ...text, id: `copy ${text.id}` }));
  const { summary } = await study('evaluate', [...SAME_STYLE, ...copies], { method: 'delta' });
  expect(summary.accuracy).toBeLessThan(0.7);
});

test.each(['chi-square', 'information-gain'])(
  'selection by %s does not see the tested texts',
  async (select) => {
    const options = { method: 'svm', features: ['lexical.ngrams'], select, top: 40, folds: 4 };
    expect((await study('evaluate', SAME_STYLE, options)).summary.accuracy).toBeLessThan(0.7);
  },
);

test('ablation finds the family that matters, and agrees with evaluating each choice', async () => {
  const texts = known({ Ann: 20, Bo: 20 });
  const features = ['lexical.words', 'stylistic.sentence-length', 'stylistic.capitalisation'];
  const rows = rowsOf(await study('ablate', texts, { features, folds: 4 }));
  const accuracy = async (chosen) =>
    (await study('evaluate', texts, { features: chosen, folds: 4 })).summary.accuracy;
  expect(rows[0]).toMatchObject({ removed: 'none', accuracy: await accuracy(features) });
  expect(rows.find(({ removed }) => removed === 'lexical')).toMatchObject({
    finding: 'helps',
    accuracy: await accuracy(features.slice(1)),
    alone_accuracy: await accuracy(['lexical.words']),
  });
  expect(rows.find(({ removed }) => removed === 'stylistic').finding).toBe('no clear effect');
});
