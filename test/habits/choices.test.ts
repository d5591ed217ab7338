import fc from 'fast-check';
import { expect, test } from 'vitest';
import { proseOf } from '../../src/corpus/document.ts';
import { choiceFinder } from '../../src/features/habits/choices.ts';
import { misspellingsIn } from '../../src/features/habits/misspellings.ts';
import { LANGUAGES } from '../../src/lang/languages.ts';

const finder = (typed = [], language = 'en') => choiceFinder({ language, misspellings: new Map(), typed });
const variantsIn = (text, habit, find = finder()) =>
  find(proseOf(text))
    .filter((choice) => choice.habit.name === habit)
    .sort((a, b) => a.start - b.start)
    .map(({ variant }) => variant);

test.each([
  ['you', 'U said u would, did you? A u-turn or U bend in the U.S. and f(u) are none.', ['u', 'u', 'you']],
  ['are', 'How r u? We are using R today.', ['r', 'are']],
  ['to', 'I want 2 go at 2 and have 2 cats to feed.', ['2', 'to']],
  ["don't", 'I dont know, I don’t care and I do not mind. Some do not.', ['dont', "don't", 'do not']],
  [
    'Apostrophe in contractions',
    "Im sure its a cat, and its tail isn't well.",
    ['left out', 'left out', 'written'],
  ],
  ['Apostrophe in contractions', 'I don´t know, we can`t and he won`t.', ['written', 'written', 'written']],
  ['Colour or color', 'The colours of my favorite neighbour.', ['-our', '-or', '-our']],
  ['a lot', 'Thanks alot, a lot.', ['alot', 'a lot']],
  ['Space before a comma', 'One , two, three :) and www.a.org/x,y too', ['space', 'no space']],
  ['Space after a comma', 'Red,green, blue and 1,000 more', ['no space', 'space']],
  ['Question marks', 'Why? Why?? Why????', ['?', '??', '??? or more']],
  ['Dots', 'So.. then... and… at last.....', ['..', '...', '...', '.... or more']],
  ['The pronoun I', 'So i said I would, in part (i) of it.', ['i', 'I']],
  [
    'Start of a later sentence',
    'It rained. then it stopped! Then etc. and so on.',
    ['small letter', 'capital'],
  ],
  ['Greeting', 'Hiya Jo,\n\nThe hi score is his.', ['hiya']],
  ['Sign-off', 'Thanks for that. It is the best.\n\nKind regards,\nJo', ['kind regards']],
  ['Day and month', 'On 3 May, May 4th and the 5th of June.', ['3 May', 'May 3rd', '3rd of May']],
  ['Am and pm', 'At 5pm, 6 pm or 7.30 p.m.', ['5pm', '5 pm', '5 p.m.']],
  ['Thousands', 'In 2000 I paid 12,000, not 15000.', ['12,000', '12000']],
  ['Smile', 'Good :) fine :-) ok =)', [':)', ':-)', '=)']],
  ['Nose in an emoticon', 'Good :) oh :-(', ['no nose', 'nose']],
])('%s', (habit, text, variants) => {
  expect(variantsIn(text, habit)).toEqual(variants);
});

test('another language has its own variants, and none of English', () => {
  const find = finder([], 'fr');
  expect(variantsIn('Merci bcp, merci beaucoup', 'beaucoup', find)).toEqual(['bcp', 'beaucoup']);
  expect(variantsIn('Merci u, merci you', 'you', find)).toEqual([]);
});

test('a typed habit is found as whole words, the longest first, and by case only where that parts its variants', () => {
  const find = finder([
    ['ring', 'ring up', 'c++'],
    ['OK', 'ok'],
  ]);
  expect(variantsIn('Ring me, ring up, bring C++ rings', 'ring | ring up | c++', find)).toEqual([
    'ring',
    'ring up',
    'c++',
  ]);
  expect(variantsIn('ok Ok OK', 'OK | ok', find)).toEqual(['ok', 'OK']);
});

test('a misspelling must recur in one writer, and a real word is none', () => {
  const writers = [
    { libaries: 2, funciton: 1, trial: 3 },
    { libraries: 9, function: 9, trail: 9, funciton: 1 },
  ];
  const found = misspellingsIn(
    writers.map((own) => new Map(Object.entries(own))),
    LANGUAGES.en,
  );
  expect(Object.fromEntries(found)).toEqual({ libaries: 'libraries', libraries: 'libraries' });
});

test('wrapping changes no choice', () => {
  const text = 'So i said that we would go there on the day, and then they came along with us too. '
    .repeat(8)
    .trim();
  const choices = (own) => finder()(proseOf(own)).map(({ habit, variant }) => `${habit.name} ${variant}`);
  expect(choices(text.replace(/(.{60,}?) /g, '$1\n'))).toEqual(choices(text));
});

test('every choice lies inside its text, and no place counts twice for one habit', () => {
  const pieces = [
    'u',
    'dont',
    "it's",
    ' ',
    ' ',
    '\n',
    '.',
    ',',
    '?',
    '!',
    ':)',
    '5',
    'pm',
    'May',
    'i',
    'am',
    'Hi',
    '😀',
  ];
  const find = finder();
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40 }), (parts) => {
      const prose = proseOf(parts.join(''));
      const choices = find(prose);
      for (const { start, end } of choices)
        expect(0 <= start && start < end && end <= prose.text.length).toBe(true);
      expect(new Set(choices.map(({ habit, start }) => `${habit.name} ${start}`)).size).toBe(choices.length);
    }),
    { seed: 1, numRuns: 200 },
  );
});
