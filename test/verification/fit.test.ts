import { expect, test } from 'vitest';
import { countSequences } from '../../src/features/counter.ts';
import { range } from '../../src/math/lists.ts';
import { kindsAmong } from '../../src/validation/verification/fit/kinds.ts';
import { ceilingAt } from '../../src/validation/verification/fit/misfit.ts';
import { profileOf, ratesOf } from '../../src/validation/verification/fit/profile.ts';
import { MISFIT } from '../../src/validation/verification/fit/shipped.ts';
import { usageOf } from '../../src/validation/verification/fit/usage.ts';
import { washington } from '../case/cases.ts';
import { clerk } from './clerks.ts';

const rates = (...passages: number[][]) =>
  ratesOf(
    countSequences(
      passages.map((own) => Int32Array.from(own)),
      1,
    ),
  );

test('a rate is the mean over passages of the root of the relative frequency', () => {
  expect([...rates([1, 2, 2, 2], [1]).rates]).toEqual([0.75, Math.sqrt(0.75) / 2]);
});

test('measures usage as worked by hand', () => {
  // Every rate is 1/2. Term 1 has both authors and the mean 1/2; terms 2 to 7 have one each and the mean 1/4.
  const measures = usageOf([rates([1, 2, 3, 4]), rates([1, 5, 6, 7])])(rates([1, 2, 8, 9]));
  const [similarity, coverage, recall, excess] = [(1 / 4 + 1 / 8) / (1 / 4 + 6 / 16), 1 / 4, 1, 2 / 4];
  expect(measures).toEqual(
    [similarity, coverage, recall, excess].map((value) => expect.closeTo(Math.log(value + 0.01), 9)),
  );
});

test('leaves an author out as if they had never been there', () => {
  const authors = [
    [1, 1, 1, 2, 3],
    [1, 2, 4],
    [1, 3, 4, 4],
    [2, 4, 5],
  ].map((own) => rates(own));
  const text = rates([1, 1, 1, 1, 3, 5, 6]);
  expect(usageOf(authors)(text, 0)).toEqual(
    usageOf(authors.slice(1))(text).map((value) => expect.closeTo(value, 9)),
  );
});

test('a ceiling falls from weak support to none between the limits', () => {
  const limits = { doubtful: 1, unfit: 3 };
  expect([1, 1.5, 3, 9].map((misfit) => ceilingAt(misfit, limits))).toEqual([Infinity, 0.75, 0, 0]);
});

test('sorts a reference into its kinds, and leaves one kind whole', () => {
  const profile = (text) => profileOf([{ text, language: 'en' }]);
  const clerks = range(12).map((writer) => profile(clerk(writer, 0, 900)));
  const addresses = range(4).map((at) => profile(washington(at)));
  const sizes = (authors) =>
    kindsAmong(authors, MISFIT)
      .map(({ length }) => length)
      .sort((a, b) => a - b);
  expect(sizes(clerks)).toEqual([12]);
  expect(sizes([...addresses.slice(0, 2), ...clerks, ...addresses.slice(2)])).toEqual([4, 12]);
});
