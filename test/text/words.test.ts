import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { listedLanguage } from '../../src/text/function-words.ts';
import { maskerFor } from '../../src/text/mask.ts';
import { normalise } from '../../src/text/normalise.ts';
import { cutEvenly } from '../../src/text/samples.ts';
import { countWords } from '../../src/text/scanner.ts';
import { endOf, tokenise, wordsOf } from '../../src/text/text.ts';
import { SEEDED, anyText, prose } from './prose.ts';

const read = (raw) => tokenise(normalise(raw));
const words = (raw) => wordsOf(read(raw));

describe('words, with no language setting', () => {
  test.each([
    ['ἐν ἀρχῇ ἦν ὁ λόγος', ['ἐν', 'ἀρχῇ', 'ἦν', 'ὁ', 'λόγος']],
    ['यह एक किताब है', ['यह', 'एक', 'किताब', 'है']],
    ['我喜欢读书，他也喜欢。', ['我', '喜欢', '读书', '他', '也', '喜欢']],
    ["don't don’t", ["don't", "don't"]],
    ["l’eau l'eau", ['l', 'eau', 'l', 'eau']],
    ["Qu'il dell’arte aujourd'hui", ['qu', 'il', 'dell', 'arte', "aujourd'hui"]],
    ["'Tis o'clock, y'all; the boys' toys", ['tis', "o'clock", "y'all", 'the', 'boys', 'toys']],
    ['Upon the hill, upon THE sea', ['upon', 'the', 'hill', 'upon', 'the', 'sea']],
    ['ﬁrst govern\u00adment re\u0301sume\u0301', ['first', 'government', 'résumé']],
    ['well-known 3.50 2nd 1,000', ['well', 'known', '2nd']],
    ['می\u200cخواهم שלום', ['می\u200cخواهم', 'שלום']],
    ['one\u00a0two\u0085three\u2028four\ffive', ['one', 'two', 'three', 'four', 'five']],
    ['', []],
  ])('%s', (raw, expected) => expect(words(raw)).toEqual(expected));

  test('an emoji with a skin tone, a flag and a family are one each', () => {
    const emoji = ['👍🏽', '🇬🇧', '👨‍👩‍👧', '❤️'];
    const { tokens } = read(`ok${emoji.join('')} ©`);
    expect(tokens.filter(({ kind }) => kind === 'emoji').map(({ form }) => form)).toEqual(emoji);
  });

  test('wrapping a script without spaces changes nothing', () => {
    expect(normalise('我喜\r\n欢读书，\n他也喜欢。')).toBe('我喜欢读书，他也喜欢。');
  });

  test('a long run without spaces loses no character', () => {
    const run = '我喜欢读书𠮷'.repeat(400);
    expect(words(run).join('')).toBe(run);
  });
});

describe('any text', () => {
  test('is unchanged by a second normalising', () =>
    fc.assert(
      fc.property(fc.array(anyText), fc.constantFrom(' ', '\n', '\r\n\r\n'), (parts, gap) => {
        const once = normalise(parts.join(gap));
        expect(normalise(once)).toBe(once);
      }),
      SEEDED,
    ));

  test('is covered by its tokens, each at its place and none half a character', () =>
    fc.assert(
      fc.property(anyText, (raw) => {
        const text = read(raw);
        const forms = text.tokens.map(({ form }) => form);
        expect(forms.join('')).toBe(text.value.replace(/\s/g, ''));
        expect(
          Array.from(text.starts, (start, index) => text.value.slice(start, endOf(text, index))),
        ).toEqual(forms);
        expect(forms.filter((form) => /\p{Surrogate}/u.test(form))).toEqual([]);
        expect([countWords(text.value), text.wordCount]).toEqual([
          wordsOf(text).length,
          wordsOf(text).length,
        ]);
      }),
      SEEDED,
    ));

  test('is cut into even samples that hold everything once', () =>
    fc.assert(
      fc.property(prose, fc.integer({ min: 1, max: 9 }), (text, count) => {
        const samples = cutEvenly(text, count);
        expect(samples).toHaveLength(count);
        expect(samples.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
        const sizes = samples.map(countWords);
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      }),
      SEEDED,
    ));
});

test('masking hides the topic and keeps the frame', () => {
  const names = read('The Senate voted on 12 bills, not treaties.').tokens.map(
    (token) => maskerFor('en')(token).name,
  );
  expect(names.join(' ')).toBe('the ‹X› ‹x› on # ‹x› , not ‹x› .');
});

test('masking keeps the function words of the text’s own language alone', () => {
  const maskedAs = (language) =>
    read('war man car door with')
      .tokens.map((token) => maskerFor(language)(token).name)
      .join(' ');
  expect(maskedAs('en')).toBe('‹x› ‹x› ‹x› ‹x› with');
  expect(maskedAs('de')).toBe('war man ‹x› ‹x› ‹x›');
});

test.each([
  ['It is not for us to say what they will do.', 'en'],
  ['Il ne faut pas que nous soyons dans la maison.', 'fr'],
  ['Ich habe nicht gewusst, dass er mit dem Zug kommt.', 'de'],
  ['ἐν ἀρχῇ ἦν ὁ λόγος', undefined],
  ['', undefined],
])('the function words of "%s" are those of %s', (raw, language) =>
  expect(listedLanguage(read(raw))).toBe(language),
);

test('a terminal’s colour codes are no words', () => {
  expect(normalise('\x1b[1;32mAll\x1b[0m is [10m] well')).toBe('All is [10m] well');
});

test('plain text is normalised and scanned as any other is', () => {
  const pieces = fc.constantFrom('a', 'Zy', ' ', ' ', '\n', '\r\n', '.', ',', '-', "'", '1', ':');
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
      const raw = parts.join('');
      // A soft hyphen, which is dropped, and an accent, which is a letter like any other, take the careful paths.
      expect(normalise(raw)).toBe(normalise(`\xad${raw}`));
      const scanned = (text) => tokenise(normalise(text)).tokens.map(({ kind, form }) => [kind, form.length]);
      expect(scanned(raw)).toEqual(scanned(raw.replaceAll('a', 'à').replaceAll('Z', 'Ž')));
    }),
    { seed: 7, numRuns: 500 },
  );
});
