import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as richness from '../../src/text/richness.ts';
import { SEEDED } from './prose.ts';

const movingTypeTokenRatio = (words, window) =>
  richness.movingTypeTokenRatio(richness.numbered(words), window);
const yulesK = (words) => richness.yulesK(richness.numbered(words));

const words = fc.array(fc.constantFrom(...'abcdefgh'), { minLength: 1, maxLength: 80, size: 'max' });

test('worked values', () => {
  // The windows aba, bac, aca and caa have 2, 3, 2 and 2 distinct words.
  expect(movingTypeTokenRatio([...'abacaa'], 3)).toBe(9 / 12);
  expect(movingTypeTokenRatio([...'aba'], 50)).toBe(2 / 3);
  // Counts of 4, 1 and 1: 10,000 (18 - 6) / 36.
  expect(yulesK([...'abacaa'])).toBeCloseTo(3333.333, 3);
  expect([yulesK([...'abc']), yulesK([]), movingTypeTokenRatio([], 50)]).toEqual([0, 0, 0]);
});

test('MATTR is the mean of every window counted afresh', () =>
  fc.assert(
    fc.property(words, fc.integer({ min: 1, max: 20 }), (text, size) => {
      fc.pre(size <= text.length);
      const ratios = text
        .slice(size - 1)
        .map((_, start) => new Set(text.slice(start, start + size)).size / size);
      expect(movingTypeTokenRatio(text, size)).toBeCloseTo(
        ratios.reduce((a, b) => a + b) / ratios.length,
        10,
      );
    }),
    SEEDED,
  ));

test("Yule's K follows from the frequency spectrum", () =>
  fc.assert(
    fc.property(words, (text) => {
      const counts = [...new Set(text)].map((word) => text.filter((other) => other === word).length);
      let moment = 0;
      for (let m = 1; m <= text.length; m++) moment += m * m * counts.filter((count) => count === m).length;
      expect(yulesK(text)).toBeCloseTo((1e4 * (moment - text.length)) / text.length ** 2, 8);
    }),
    SEEDED,
  ));
