import { expect, test } from 'vitest';
import { scanStylo } from '../../src/text/stylo.ts';
import { wordsOf } from '../../src/text/text.ts';
import { TOKENISERS } from '../../src/text/tokenisers.ts';

test.each([
  ["The men's o'clock, we'll DON'T", ['the', 'men^s', 'o', 'clock', 'we^ll', 'don^t']],
  ['men’s', ['men', 's']],
  ["'tis it'sy", ['tis', 'it', 'sy']],
  ['well-known end- 1787 a--b - c---d', ['well-known', 'end-', 'a', 'b', 'c', 'd']],
  ['Żółć λόγος Слово', ['żółć', 'λόγος', 'слово']],
])('stylo cuts %s', (text, words) => {
  expect(wordsOf(TOKENISERS.stylo({ text, language: 'en' }))).toEqual(words);
});

test('a word keeps its place', () => {
  const places: unknown[] = [];
  scanStylo("A--Men's", (...found) => places.push(found));
  expect(places).toEqual([
    ['a', 0, 1],
    ['men^s', 3, 8],
  ]);
});
