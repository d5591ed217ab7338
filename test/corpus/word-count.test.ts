import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quickWordCount } from '../../src/corpus/word-count.ts';
import { countWords } from '../../src/text/scanner.ts';

const PIECES = [..."alE1٣ .,:-'’\n#éж我ー\u0301\u200d\ufe0f\u20e3©𠮷𝐀", ' ', '👍🏽', 'ℹ', 'qu', 'eau'];

test("the quick count of words is the scanner's", () =>
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 30, size: 'max' }), (text) => {
      expect(quickWordCount(text)).toBe(countWords(text));
    }),
    { seed: 1, numRuns: 5000 },
  ));
