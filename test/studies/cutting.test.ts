import { expect, test } from 'vitest';
import { methodById } from '../../src/methods/attribution/methods.ts';
import { sampleCounter } from '../../src/representation/cutting.ts';

const texts = (count, words) => ({ words: Array(count).fill(words), distinct: count });

test.each([
  ['like texts stay whole', 'auto', [texts(3, 500), texts(9, 700)], [1, 1]],
  ['a very long text is cut', 'auto', [texts(3, 20_000), texts(3, 90_000)], [3, 12]],
  ['few texts are all cut alike', 'auto', [texts(1, 600), texts(2, 600)], [3, 3]],
  ['no sample for validation is tiny', 'auto', [texts(1, 49), texts(1, 60)], [1, 2]],
  ['an only text among many is halved', 'auto', [texts(1, 600), texts(2, 600), texts(5, 600)], [2, 1, 1]],
  ['long texts are cut to the short', 'auto', [texts(4, 100), texts(4, 700), texts(4, 300)], [1, 7, 3]],
  [
    'but not for one author of five',
    'auto',
    [texts(4, 100), ...Array(4).fill(texts(4, 700))],
    [1, 1, 1, 1, 1],
  ],
  ['nor into thousands of samples', 'auto', [texts(4, 30), texts(250, 8000)], [1, 8]],
  ['and for Delta too', 'delta', [texts(4, 100), texts(4, 700)], [1, 7]],
])('%s', (_, method, lengths, counts) => {
  const countOf = sampleCounter(lengths, methodById(method).longestRow);
  expect(lengths.map((own) => countOf(own.words[0], own))).toEqual(counts);
});
