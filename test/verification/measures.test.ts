import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cAt1 } from '../../bench/verification.ts';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { calibrate, heldOutRatios } from '../../src/validation/verification/calibration.ts';
import { auc, cllr, cllrMin, elub, equalErrorRate } from '../../src/validation/verification/measures.ts';
import { posteriorOf, ratioText, statementOf, verdictOf } from '../../src/validation/verification/scale.ts';
import { validationOf } from '../../src/validation/verification/validation.ts';

const SIDES = { same: [2, 1, 0.5, -0.5], different: [-2, -1.5, -1, 0, 0.5, 0.8] };
const filled = (length, value) => new Array(length).fill(value);

test('agrees with NumPy and scikit-learn on Cllr, Cllr min and AUC', () => {
  expect(cllr(SIDES)).toBeCloseTo(0.836033, 6);
  expect(cllrMin(SIDES)).toBeCloseTo(0.5, 6);
  expect(auc(SIDES)).toBeCloseTo(0.8125, 6);
});

test('saying nothing costs 1', () => {
  const silent = { same: [0, 0], different: [0, 0, 0] };
  expect([cllr(silent), cllrMin(silent), auc(silent), equalErrorRate(silent)]).toEqual([1, 1, 0.5, 0.5]);
  expect(elub(silent)).toEqual([0, 0]);
});

test('no calibration costs less than Cllr min', () => {
  const side = fc.array(fc.integer({ min: -4, max: 4 }), { minLength: 1 });
  const holds = (same, different) =>
    cllrMin({ same, different }) <= Math.min(1, cllr({ same, different })) + 1e-9;
  fc.assert(fc.property(side, side, holds), { seed: 1 });
});

test('finds the equal error rate and c@1', () => {
  expect(equalErrorRate({ same: [1, 5, 6, 7], different: [0, 2, 3, 4] })).toBe(0.25);
  expect(cAt1({ same: [0.9, 0.5], different: [0.1, 0.7] })).toBe((2 + 2 / 4) / 4);
});

test('bounds even flawless ratios by the number of trials', () => {
  // With one wrong trial added to each side the cost is 1/10 + t/100, within min(1, t) from 10/99 to 90.
  expect(elub({ same: filled(9, 6), different: filled(99, -6) })).toEqual([-0.99, 1.95]);
});

test('calibrates as scikit-learn’s balanced logistic regression does', () => {
  const trials = [
    ...SIDES.same.map((score, candidate) => ({ candidate, writer: candidate, scores: [score, -score] })),
    ...SIDES.different.map((score) => ({ candidate: 0, writer: 1, scores: [score, -score] })),
  ];
  const { weights, offset } = calibrate(trials, 0.1);
  expect(weights[0]).toBeCloseTo(0.456806, 4);
  expect(offset).toBeCloseTo(-0.060301, 4);
  expect(weights[1], 'a score that points the wrong way is dropped').toBe(0);
});

function roundRobin(authors, lift) {
  const random = seeded(3);
  return range(4 * authors ** 2).map((at) => {
    const [candidate, writer] = [at % authors, Math.floor(at / authors) % authors];
    return { candidate, writer, scores: [random() + (candidate === writer ? lift : 0)] };
  });
}

test('a trial’s ratio owes nothing to the other trials of its two authors', () => {
  const trials = roundRobin(12, 0.5);
  const own = trials.findIndex(({ candidate, writer }) => candidate === 3 && writer === 7);
  const shifted = (authors) =>
    heldOutRatios(
      trials.map((trial, at) =>
        at !== own && authors.some((author) => author === trial.candidate || author === trial.writer)
          ? { ...trial, scores: [trial.scores[0] + 1] }
          : trial,
      ),
    )[own];
  expect(shifted([3, 7])).toBe(shifted([]));
  expect(shifted([4])).not.toBe(shifted([]));
});

test('supports no ratio above the number of pairs of authors, and none from noise', () => {
  expect(validationOf(roundRobin(10, 50)).bounds[1]).toBeLessThanOrEqual(Math.log10(45));
  expect(validationOf(roundRobin(20, 0)).cllr).toBeGreaterThan(0.95);
});

test.each([
  [1.04, '1', 'no support for either'],
  [10, '10', 'weak support for same author'],
  [99.9, '99', 'moderate support for same author'],
  [257, '250', 'strong support for same author'],
  [1 / 1999, '1/1,900', 'very strong support for different author'],
  [2e6, '2,000,000', 'extremely strong support for same author'],
])('words a ratio of %d, rounded towards 1', (ratio, text, verdict) => {
  expect([ratioText(Math.log10(ratio)), verdictOf(Math.log10(ratio))]).toEqual([text, verdict]);
});

test('speaks of the findings, and says when a ratio was bounded', () => {
  expect(statementOf('a.txt', 'Ann', -Math.log10(20), true)).toBe(
    'The findings on a.txt are about 20 times more probable if another author of the reference population wrote it than if Ann did. This is moderate support for a different author. The ratio was bounded: the validation can support no more.',
  );
});

test('multiplies the prior odds by the ratio', () => {
  expect(posteriorOf(0.01, 2)).toBeCloseTo(100 / 199, 12);
  expect(posteriorOf(0.5, -1)).toBeCloseTo(1 / 11, 12);
});
