import { expect, test } from 'vitest';
import { FEATURES, expandFeatures } from '../../src/features/families.ts';
import { seeded } from '../../src/math/random.ts';
import { choiceOf, counted } from './counted.ts';

const runsOf = (length) => ({ shortest: length, longest: length });

test.each([
  ['lexical.words', {}, 'Upon the hill, upon THE sea', { upon: 2, the: 2, hill: 1, sea: 1 }],
  ['lexical.words', {}, "don't don’t", { "don't": 2 }],
  ['lexical.function-words', {}, 'Upon the hill, not a computer', { upon: 1, the: 1, not: 1, a: 1 }],
  ['lexical.ngrams', {}, 'a b a b.', { 'a b': 2, 'b a': 1, 'b .': 1 }],
  ['char.ngrams', runsOf(2), 'a𠮷b', { a𠮷: 1, '𠮷b': 1 }],
  ['char.ngrams', runsOf(2), "n' n’", { "n'": 1, "'␣": 1, '␣n': 1, 'n’': 1 }],
  ['char.shapes', runsOf(3), 'Été, 12', { 'X,␣': 1, ',␣0': 1, '␣00': 1 }],
  ['pos.tags', runsOf(2), 'The dog is old', { 'DET NOUN': 1, 'NOUN AUX': 1, 'AUX ADJ': 1 }],
  ['pos.tags', {}, 'Il ne faut pas que nous soyons dans la maison.', {}],
  ['pos.masked', runsOf(2), 'the dog of the cat', { 'the ‹x›': 2, '‹x› of': 1, 'of the': 1 }],
  [
    'stylistic.word-length',
    { cap: 5 },
    "don't किताब letters",
    { '4-letter word': 1, '3-letter word': 1, 'word of 5 letters or more': 1 },
  ],
  [
    'stylistic.sentence-length',
    { band: 2 },
    'Mr. Jay paid $3.50. He left.',
    { 'sentence of 3 to 4 words': 1, 'sentence of 1 to 2 words': 1 },
  ],
  ['stylistic.punctuation', {}, 'Oui ! Oui! a,b', { '␣!␣': 1, '!␣': 1, ',': 1 }],
  [
    'stylistic.capitalisation',
    {},
    'So i SAID. no',
    {
      'Capitalised word opening a sentence': 1,
      '“i” for “I”': 1,
      'UPPER-CASE word within a sentence': 1,
      'lower-case word opening a sentence': 1,
    },
  ],
  ['stylistic.adverbs', {}, 'The family very quickly left in July', { very: 1, quickly: 1 }],
  ['stylistic.modals', {}, 'Perhaps we can’t go', { perhaps: 1, "can't": 1 }],
  [
    'emoticons.faces',
    {},
    ':-) :) :D :P ^_^ <3 :)',
    { ':-)': 1, ':)': 2, ':D': 1, ':P': 1, '^_^': 1, '<3': 1 },
  ],
  ['emoticons.faces', { squeeze: true }, ':))) :)', { ':)': 2 }],
  ['emoticons.noses', {}, ':-) :) :D ^_^', { 'face with a nose': 1, 'face with no nose': 2 }],
  ['emoticons.eastern', {}, ':) ^_^ T_T', { 'Eastern-style face': 2 }],
  ['emoticons.emoji', {}, '👍🏽👍', { '👍🏽': 1, '👍': 1 }],
  ['emoticons.brackets', {}, '(fine :)) (fine :) (fine :) )', { '(… :))': 1, '(… :)': 1, '(… :) )': 1 }],
])('%s %o in "%s"', (id, options, text, expected) => expect(counted(text, id, options)).toEqual(expected));

test('"Oui ! :)" and "Oui!" differ in punctuation, characters and emoticons', () => {
  for (const id of ['stylistic.punctuation', 'char.ngrams', 'char.shapes', 'emoticons.faces'])
    expect(counted('Oui ! :)', id)).not.toEqual(counted('Oui!', id));
});

test('richness, read as a rate, is the same for a text and for ten times as much of its kind', () => {
  const rates = (length) => {
    const random = seeded(1);
    const text = Array.from({ length }, () => `w${Math.floor(100 * random())}`).join(' ');
    return Object.values(counted(text, 'stylistic.richness')).map((amount) => amount / length);
  };
  for (const [ratio, yule] of [rates(2000), rates(20_000)]) {
    // Of 100 equally likely words, a window of 50 is expected to hold 100 (1 - 0.99^50), and K is 10,000 / 100.
    expect(ratio).toBeCloseTo(2 * (1 - 0.99 ** 50), 1);
    expect(1000 * yule).toBeCloseTo(100, -1);
  }
});

test('character n-grams by the ten thousand equal those of a plain map', () => {
  const random = seeded(2);
  const characters = Array.from({ length: 40_000 }, () =>
    String.fromCharCode(97 + Math.floor(26 * random())),
  );
  const text = characters.join('');
  const expected = new Map();
  for (let length = 1; length <= 5; length++)
    for (let start = 0; start + length <= text.length; start++) {
      const run = text.slice(start, start + length);
      expected.set(run, (expected.get(run) ?? 0) + 1);
    }
  const found = Object.entries(counted(text, 'char.ngrams', { shortest: 1, longest: 5 }));
  expect(found).toHaveLength(expected.size);
  expect(found.filter(([run, amount]) => expected.get(run) !== amount)).toEqual([]);
});

test('families and single features expand once each, in a fixed order', () => {
  expect(expandFeatures(['char.shapes', 'char', 'lexical.words'])).toEqual([
    'lexical.words',
    'char.ngrams',
    'char.shapes',
  ]);
  expect(new Set(FEATURES.map(({ id }) => id)).size).toBe(FEATURES.length);
});

test('a shortest n-gram above the longest is refused', () => {
  expect(() => choiceOf('char.ngrams', { shortest: 5, longest: 2 })).toThrow(/shortest n-gram/);
});
