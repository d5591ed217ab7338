import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  adjustedRand,
  agglomerate,
  consensusOf,
  cutTree,
  silhouette,
} from '../../src/methods/unsupervised/clustering.ts';
import { centred } from '../../src/representation/scaling.ts';
import { DISTANCES, distancesBetween } from '../../src/representation/distances.ts';
import { largestEigenpairs } from '../../src/math/eigen.ts';
import { range } from '../../src/math/lists.ts';
import { classicalScaling, principalComponents } from '../../src/methods/unsupervised/projection.ts';
import { seeded } from '../../src/math/random.ts';
import { dot } from '../../src/math/statistics.ts';

const vectors = (rows) => rows.map((row) => Float64Array.from(row));
const close = (values) => values.map((value) => expect.closeTo(value, 8));
const SIX = distancesBetween(
  vectors([
    [0, 1, 3],
    [1, 5, 2],
    [4, 0, 0],
    [7, 2, 1],
    [3, 3, 9],
    [8, 8, 4.5],
  ]),
  'euclidean',
);

// The heights are SciPy's, and the two indices scikit-learn's.
test.each([
  ['average', [3.741657387, 4.242640687, 6.348558182, 8.272306612, 8.832583795]],
  ['complete', [3.741657387, 4.242640687, 7.348469228, 8.381527307, 10.735455277]],
  ['ward2', [3.741657387, 4.242640687, 8.041558721, 9.640193636, 10.073893653]],
] as const)('%s linkage', (linkage, heights) => {
  const merges = agglomerate(SIX, linkage);
  expect(merges.map(({ height }) => height)).toEqual(close(heights));
  expect(cutTree(merges, 4)).toEqual([7, 7, 6, 6, 4, 5]);
});

test('agreement and silhouette', () => {
  expect(adjustedRand([0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 2, 2])).toBeCloseTo(0.242424242, 8);
  expect(silhouette(SIX, [0, 0, 1, 1, 0, 2])).toBeCloseTo(0.207537723, 8);
});

test('the distances that stylo lacks', () => {
  const rows = vectors([
    [4, 1, 0],
    [2, 2, 0],
    [1, 3, 1],
  ]);
  expect(distancesBetween(rows, 'chi-square')[0][1]).toBeCloseTo(4 / 6 + 1 / 3, 12);
  expect(distancesBetween(rows, 'keselj')[0][2]).toBeCloseTo(1.2 ** 2 + 1 + 4, 12);
  expect(distancesBetween(rows, 'kullback-leibler')[0][2]).toBeCloseTo(0.7989592353, 9);
});

test.each(Object.keys(DISTANCES))(
  '%s is finite and not negative, with empty rows and constant columns too',
  (name: any) => {
    const row = fc.array(fc.constantFrom(0, 0, 0.1, 2), { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 2, maxLength: 5 }), (rows) =>
        distancesBetween(vectors(rows), name).every((own) =>
          own.every((value) => value >= 0 && value < Infinity),
        ),
      ),
      { seed: 1 },
    );
  },
);

test('a consensus counts a split wherever its tree was rooted, and takes more than half', () => {
  const tree = (...pairs) => pairs.map(([left, right]) => ({ left, right, height: 0 }));
  const usual = tree([0, 1], [3, 4], [5, 2], [7, 6]);
  const rerooted = tree([3, 4], [5, 2], [6, 1], [7, 0]);
  const other = tree([0, 2], [3, 4], [5, 1], [7, 6]);
  expect(consensusOf([usual, rerooted, other], 0.5)).toEqual([
    { members: [0, 1], support: 2 / 3 },
    { members: [3, 4], support: 1 },
  ]);
  expect(consensusOf([usual, rerooted, other], 0.7)).toEqual([{ members: [3, 4], support: 1 }]);
  expect(consensusOf([usual, other], 0.5)).toEqual([{ members: [3, 4], support: 1 }]);
});

test('scaling gives back points of a plane, even the corners of a square', () => {
  for (const points of [
    [
      [0, 0],
      [3, 1],
      [1, 4],
      [7, 2],
      [2, 2],
    ],
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
  ]) {
    const distances = distancesBetween(vectors(points), 'euclidean');
    const [x, y] = classicalScaling(distances, 2);
    const again = distancesBetween(vectors(points.map((_, at) => [x[at], y[at]])), 'euclidean');
    expect(again.flatMap((row) => [...row])).toEqual(close(distances.flatMap((row) => [...row])));
  }
});

test('the largest eigenvalues are found, not the most negative', () => {
  const values = range(300).map((at) => 5 - at / 7);
  const pairs = largestEigenpairs(300, 3, (vector) => vector.map((own, at) => own * values[at]));
  expect(pairs.map(({ value }) => value)).toEqual(close(values.slice(0, 3)));
});

test('components are uncorrelated, and no more than the columns', () => {
  const random = seeded(3);
  const components = principalComponents(centred(vectors(range(200).map(() => range(3).map(random)))), 5);
  expect(components).toHaveLength(3);
  for (const a of components)
    for (const b of components)
      expect(dot(a.scores, b.scores) / 199).toBeCloseTo(a === b ? a.variance : 0, 10);
});
