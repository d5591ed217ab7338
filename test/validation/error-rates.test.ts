import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { isTooShort } from '../../src/validation/verdict.ts';
import { clusteredInterval, rangeOf } from '../../src/validation/error-rates.ts';
import { strengthOfProbability } from '../../src/validation/verbal-scale.ts';
import { verdictOf } from '../../src/validation/verification/scale.ts';

const close = (...ends) => ends.map((end) => expect.closeTo(end, 3));

test('independent trials get Wilson’s interval, and errors that come from one author a wider one', () => {
  const authors = range(100).map((trial) => Math.floor(trial / 10));
  const [spread, bunched] = [(trial) => trial % 10 === 0, (trial) => trial < 10].map((isWrong) =>
    range(100).map(isWrong),
  );
  // Wilson's interval for 10 of 100, and for a tenth of 9.
  expect(clusteredInterval(spread, [authors], 100)).toEqual(close(0.0552, 0.1744));
  expect(clusteredInterval(bunched, [authors], 100)).toEqual(close(0.0166, 0.4227));
  expect(
    clusteredInterval(
      range(100).map(() => false),
      [authors],
      10,
    ),
  ).toEqual(close(0, 0.2775));
});

test('a score beyond every trial is outside the range', () => {
  expect([0, 1, 3, 4].map((score) => rangeOf(score, [1, 2, 3]))).toEqual([
    'below',
    'within',
    'within',
    'above',
  ]);
});

test.each([2, 9, 11, 99, 110, 900])('odds of %i get one word, as a probability and as a ratio', (odds) => {
  expect(verdictOf(Math.log10(odds))).toBe(
    `${strengthOfProbability(odds / (1 + odds))} support for same author`,
  );
});

test('a text is not too short where longer ones did no better', () => {
  const calibration = (...accuracies) => ({
    chance: 0.5,
    bins: accuracies.map((accuracy, at) => ({
      words: 100 * 4 ** at,
      accuracy,
      offsets: [],
      inverseTemperature: 1,
      lapse: 0,
      floor: 0,
      typical: 0,
    })),
  });
  expect(isTooShort(calibration(0.9, 0.7, 0.55), 2000)).toBe(false);
  expect(isTooShort(calibration(0.55, 0.7, 0.9), 100)).toBe(true);
});
