import { expect, test } from 'vitest';
import { countFeatures } from '../../src/features/count.ts';
import { range } from '../../src/math/lists.ts';
import { calibrationError, scoresOf } from '../../src/validation/metrics.ts';
import { softmax } from '../../src/math/statistics.ts';
import { methodById } from '../../src/methods/attribution/methods.ts';
import { modelOptions, settingsOf } from '../../src/methods/attribution/settings.ts';
import { distancesBetween } from '../../src/representation/distances.ts';
import { scoresTable } from '../../src/studies/attribution/performance.ts';
import { AUTHORS } from '../../src/studies/common/nouns.ts';
import { written } from '../corpus/writers.ts';
import { documentOf, rowsOf, study } from '../studies/documents.ts';

async function scores(texts, text, options) {
  const documents = [
    ...texts.map(([author, words], at) => documentOf('known', author, `${at}`, words)),
    documentOf('questioned', '', 'q', text),
  ];
  const rows = rowsOf(await study('attribute', documents, options), 'candidates');
  return Object.fromEntries(rows.map(({ author, score }) => [author, score]));
}

test.each([
  [0.01, 1.51634e-13, 1.37963e-13, 0.523604],
  [1, 2.19079e-10, 3.09181e-10, 0.414719],
])('multinomial Naive Bayes with alpha %d', async (alpha, ofWork, ofFriends, posterior) => {
  const texts = [
    ['work', 't f g h i j k l m n'],
    ['work', 'w o p x t c a t e n'],
    ['friends', 's w b d a t e q'],
  ];
  const found = await scores(texts, 'z s w x t f c q', { method: 'naive-bayes', alpha, prior: 'documents' });
  // A score is the log of the joint probability for each of the seven words that are known.
  const [work, friends] = [found.work, found.friends].map((score) => Math.exp(7 * score));
  expect(work / ofWork).toBeCloseTo(1, 5);
  expect(friends / ofFriends).toBeCloseTo(1, 5);
  expect(work / (work + friends)).toBeCloseTo(posterior, 6);
});

test('Boolean Naive Bayes counts an absence as evidence', async () => {
  const classes = { a: [1800, 0.1, 0.1, 0.01], b: [100, 0.9, 0.8, 0.7], c: [100, 0.9, 0.7, 0.4] };
  // The filler keeps texts too long to be pooled and, being in all of them, adds nothing.
  const texts = Object.entries(classes).flatMap(([author, [size, ...shares]]) =>
    range(size).map((at) => [
      author,
      `${['x', 'y', 'z'].filter((_, word) => at < Math.round(shares[word] * size)).join(' ')} ${'o '.repeat(30)}`,
    ]),
  );
  const found = await scores(texts, 'x y o', { method: 'boolean-bayes', alpha: 1e-9, prior: 'documents' });
  const posteriors = softmax([found.a, found.b, found.c], 4);
  expect([...posteriors]).toEqual([0.230769, 0.27972, 0.48951].map((value) => expect.closeTo(value, 5)));
});

// Rates of a: 3/4, 1/4 and 1/2, with mean 1/2 and deviation 1/4; those of b mirror them. The text has z = (2, -2).
const THREE = [
  ['Ann', 'a a a b'],
  ['Bo', 'a b b b'],
  ['Cy', 'a a b b'],
];

test('Burrows’ Delta is the mean absolute difference of z-scores', async () => {
  expect(await scores(THREE, 'a a', { method: 'delta' })).toEqual({
    Ann: expect.closeTo(-1, 6),
    Cy: expect.closeTo(-2, 6),
    Bo: expect.closeTo(-3, 6),
  });
});

test('Cosine Delta is one less the cosine of z-scores', async () => {
  expect(await scores(THREE, 'a a', { method: 'cosine-delta' })).toMatchObject({
    Ann: expect.closeTo(0, 6),
    Bo: expect.closeTo(-2, 6),
  });
});

test('precision, recall and the F scores', () => {
  const tally = { truePositives: 4, falseNegatives: 2, falsePositives: 10 };
  expect(scoresOf(tally, 2)).toEqual({
    precision: expect.closeTo(0.285714, 6),
    recall: expect.closeTo(0.666667, 6),
    f1: expect.closeTo(0.4, 6),
    fBeta: expect.closeTo(0.526316, 6),
  });
  expect(scoresOf(tally, 0.5).fBeta).toBeCloseTo(0.322581, 6);
});

test('accuracy beside its baselines', () => {
  const times = (count, truth, predicted) => range(count).map(() => ({ truth, predicted }));
  const outcomes = [
    ...times(4, 'y', 'y'),
    ...times(2, 'y', 'n'),
    ...times(10, 'n', 'y'),
    ...times(34, 'n', 'n'),
  ];
  expect(scoresTable(outcomes, ['y', 'n', 'n'], 2, AUTHORS).rows[0]).toMatchObject({
    measure: 'accuracy',
    value: expect.closeTo(0.76, 9),
    majority: expect.closeTo(0.88, 9),
    chance: expect.closeTo(0.5, 9),
  });
});

test('calibration error weighs each bin by its size', () => {
  const claims = [true, true, false, false].map((isRight) => ({ probability: 0.95, isRight }));
  expect(calibrationError([...claims, { probability: 0.3, isRight: false }])).toBeCloseTo(
    (4 * 0.45 + 0.3) / 5,
    9,
  );
});

// The values are those of scikit-learn's NearestCentroid, and of NumPy.
test.each([
  ['nsc', -0.40418977, -0.18124083],
  ['centroid-delta', -0.67520477, -0.69480815],
])('%s scores the distance to each centroid', (id, ofAnn, ofBo) => {
  const text = (...counts) => counts.map((count, word) => `${'xyz'[word]} `.repeat(10 * count)).join('');
  const [method, settings] = [methodById(id), settingsOf(modelOptions.parse({ method: id }))];
  const [counts] = countFeatures(
    [text(5, 1, 4), text(6, 2, 2), text(4, 1, 5), text(1, 6, 3), text(2, 4, 4)],
    settings.features,
  );
  const training = {
    settings,
    classCount: 2,
    classes: Int32Array.of(0, 0, 0, 1, 1),
    groups: Int32Array.from(range(5)),
  };
  const model = method.fit([method.prepare(counts, training)], training);
  const [found] = method.score(model, countFeatures([text(3, 3, 4)], settings.features));
  expect([...found]).toEqual([expect.closeTo(ofAnn, 5), expect.closeTo(ofBo, 5)]);
});

// The method multiplies sparse rows in single precision for speed, and Explore dense ones in double to agree with R.
test('Cosine Delta is the same as a method and as a distance', async () => {
  const texts = range(4).map((at) => written(at, 400, { vocabulary: ['a', 'b', 'c', 'd', 'e'] }));
  const rates = texts.map((text) => {
    const words = text.toLowerCase().match(/\w+/g);
    return Float64Array.from(
      ['a', 'b', 'c', 'd', 'e', 'the'],
      (word) => words.filter((own) => own === word).length,
    );
  });
  const [distances] = distancesBetween(rates, 'wurzburg');
  const settings = settingsOf(modelOptions.parse({ method: 'cosine-delta' }));
  const [counts, classes] = [countFeatures(texts, settings.features), Int32Array.of(0, 1, 2, 3)];
  const [method, training] = [
    methodById(settings.method),
    { settings, classes, groups: classes, classCount: 4 },
  ];
  const [found] = method.score(method.fit([method.prepare(counts[0], training)], training), counts);
  expect([...found]).toEqual(Array.from(distances, (distance) => expect.closeTo(-distance, 3)));
});
