import { expect, test } from 'vitest';
import { compareStrings, groupBy, range, runsOfSize } from '../../src/math/lists.ts';
import { seeded, shuffled } from '../../src/math/random.ts';
import {
  argMax,
  mean,
  pairedInterval,
  quantile,
  softmax,
  wilsonInterval,
} from '../../src/math/statistics.ts';

const near = (values) => values.map((value) => expect.closeTo(value, 4));

// The roots of (x/n - p)² = z² p (1 - p) / n, solved apart from this code.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
])("Wilson's interval for %i of %i", (successes, trials, ...interval) => {
  expect(wilsonInterval(successes, trials)).toEqual(near(interval));
});

test('a paired interval covers the true change about 95 times in 100', () => {
  const random = seeded(1);
  const covered = range(2000).map(() => {
    const draws = range(100).map(random);
    const [low, high] = pairedInterval(
      draws.filter((draw) => draw < 0.2).length,
      draws.filter((draw) => draw > 0.9).length,
      100,
    );
    return Number(low <= 0.1 && 0.1 <= high);
  });
  expect(mean(covered)).toBeGreaterThan(0.935);
  expect(mean(covered)).toBeLessThan(0.975);
});

test('no change on a few trials leaves a wide interval', () => {
  // 1.96 x the square root of (2/12) / 12.
  expect(pairedInterval(0, 0, 10)).toEqual(near([-0.231, 0.231]));
});

test('quantiles interpolate, and sort by number', () => {
  expect([0, 0.25, 0.5, 1].map((share) => quantile([10, 2, 1, 4], share))).toEqual([1, 1.75, 3, 10]);
});

test('softmax survives huge scores, and a tie goes to the first', () => {
  expect([...softmax([-5000, -5000 + Math.log(3), -Infinity])]).toEqual(near([0.25, 0.75, 0]));
  expect([...softmax([0, Math.log(3)], 2)]).toEqual(near([0.1, 0.9]));
  expect(argMax([1, 3, 3])).toBe(1);
});

test('a seed repeats its numbers, and another gives others', () => {
  const draw = (seed) => range(5).map(seeded(seed));
  expect(draw(7)).toEqual(draw(7));
  expect(new Set(range(200).flatMap(draw)).size).toBe(1000);
});

test('every order of a shuffle is equally likely', () => {
  const random = seeded(0);
  const orders = groupBy(range(6000), () => shuffled([...'abc'], random).join(''));
  const chiSquare = [...orders.values()].reduce(
    (total, { length }) => total + (length - 1000) ** 2 / 1000,
    0,
  );
  expect(orders.size).toBe(6);
  // The 99.9th percentile at five degrees of freedom.
  expect(chiSquare).toBeLessThan(20.5);
});

test('runs close on reaching their size, and strings sort without a locale', () => {
  expect(runsOfSize([2, 3, 9, 1, 1], (size) => size, 5)).toEqual([[2, 3], [9], [1, 1]]);
  expect(['é', 'a', 'Z'].sort(compareStrings)).toEqual(['Z', 'a', 'é']);
});
