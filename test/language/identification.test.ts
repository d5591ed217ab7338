import { cpSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { countFeatures } from '../../src/features/count.ts';
import { chooseFeatures } from '../../src/features/choices.ts';
import { gramsOf, lettersOf } from '../../src/text/language/grams.ts';
import { languageOf } from '../../src/text/language/identify.ts';
import { divergencesOf, profilesOf } from '../../src/text/language/profiles.ts';
import { BUILT_IN, tagOf } from '../../src/text/language/tags.ts';
import { tokenise, wordsOf } from '../../src/text/text.ts';
import { fixture, folderOf, publius } from '../corpus/files.ts';
import { written } from '../corpus/writers.ts';
import { known, questioned, rowsOf, study } from '../studies/documents.ts';
import { SEEDED, anyText } from '../text/prose.ts';
import { SENTENCES } from './sentences.ts';

describe('identification', () => {
  test.each(Object.entries(SENTENCES))('tells %s, also in capitals', (language, text) => {
    expect([languageOf(text), languageOf(text.toUpperCase())]).toEqual([language, language]);
  });

  test.each([
    '',
    'Ok',
    'See you at 9',
    'word '.repeat(99),
    '12 345 678 901 234 567 890 123',
    'ᚠᚢᚦᚨᚱ ᚲᚷᚹᚺᚾ ᛁᛃᛇᛈᛉ ᛊᛏᛒᛖᛗ ᛚᛜᛞᛟ',
    'xqzk vvwp qqjx zzkt pfff grrx '.repeat(20),
  ])('leaves "%s" undetermined', (text) => expect(languageOf(text)).toBe('und'));

  test('is not misled by a foreign title or quotation', () => {
    const english = `${SENTENCES.en} `.repeat(4);
    expect(languageOf(`${SENTENCES.fr} ${english}${SENTENCES.fr} ${english}`)).toBe('en');
  });

  test('is not misled by a word that is repeated', () => {
    const chat =
      'Check mail dear. Tell dear. What dear. Why dear. Dear you slept. Hi dear. Good night dear. ';
    expect(['en', 'und']).toContain(languageOf(chat.repeat(4)));
  });

  test('gives a built-in tag or und for any text', () => {
    expect(BUILT_IN.length).toBeGreaterThanOrEqual(60);
    fc.assert(
      fc.property(anyText, (text) => [...BUILT_IN, 'und'].includes(languageOf(text))),
      SEEDED,
    );
  });

  test('the divergence is the sum of p log2(p/q)', () => {
    // " a " has the runs " a", " a ", "a" and "a ". "a a b" gives each 1/6, "b" none, and together they know 8.
    const profiles = profilesOf([
      { language: 'x', text: 'a a b' },
      { language: 'y', text: 'b' },
    ]);
    const q = (share) => (share + 5e-6) / (1 + 9 * 5e-6);
    const [x, y] = divergencesOf(profiles, gramsOf(lettersOf('A!')));
    expect(x).toBeCloseTo(Math.log2(0.25 / q(1 / 6)), 3);
    expect(y).toBeCloseTo(Math.log2(0.25 / q(0)), 3);
  });

  test.each([
    ['FR', 'fr'],
    [' french ', 'fr'],
    ['pt_br', 'pt-BR'],
    ['deu', 'de'],
    ['und', 'und'],
    ['Frnch', undefined],
    ['qq', undefined],
    ['', undefined],
  ])('a user who types "%s" means %s', (typed, tag) => expect(tagOf(typed)).toBe(tag));
});

describe("a text's language", () => {
  test.each([
    ['und', "l eau l eau grand'uomo"],
    ['fr-CA', "l eau l eau grand'uomo"],
    ['it', 'l eau l eau grand uomo'],
    ['en', "l'eau l'eau grand'uomo"],
  ])('%s picks the elision rule', (language, words) => {
    expect(wordsOf(tokenise({ text: "l’eau l'eau grand'uomo", language })).join(' ')).toBe(words);
  });

  test('picks the function words and the tagger', () => {
    const items = (language) =>
      countFeatures(
        [{ text: 'The cat and the dog were avec nous', language }],
        chooseFeatures(['lexical.function-words', 'pos.tags']),
      ).map(({ table }) => table.columns);
    expect(items('fr')).toEqual([2, 0]);
    expect(items('en')[0]).toBe(3);
    expect(items('en')[1]).toBeGreaterThan(0);
  });

  test('once corrected, is not answered from what was remembered', async () => {
    const held = new Map();
    const compute = { ...serial, remember: (key, make) => held.get(key) ?? held.set(key, make()).get(key) };
    const [texts, [text]] = [known({ Ann: 4, Bo: 4 }), questioned(['Bo'])];
    const options = { method: 'naive-bayes', features: ['lexical.function-words'] };
    const score = async (language) =>
      rowsOf(await study('attribute', [...texts, { ...text, language }], options, compute), 'candidates')[0]
        .score;
    expect(await score('fr')).not.toBe(await score('en'));
  });
});

describe('the command', () => {
  const dialect = (seed) =>
    written(seed, 600, { vocabulary: 'grok nuq zhaal mbeko tlhin qapla wuzzo'.split(' '), habit: 'grok' });
  const FILES = {
    'a.txt': SENTENCES.de,
    'in/known/b.txt': SENTENCES.ja,
    'in/questioned/c.txt': 'Ok',
    'own/Grokish/1.txt': dialect(1),
    'own/Grokish/2.txt': dialect(2),
    'own/French/1.txt': `${SENTENCES.fr} `.repeat(20),
    'd.txt': dialect(3),
  };
  const run = (line, folder = folderOf(FILES)) => publius(folder, ...line.split(' '));
  const pairs = ({ stdout }) =>
    stdout
      .trim()
      .split('\n')
      .map((line) => line.split(',', 2).join());

  test('prints file,language for files and folders', () => {
    expect(pairs(run('language a.txt in --format csv'))).toEqual([
      'file,language',
      'a.txt,de',
      'known/b.txt,ja',
      'questioned/c.txt,und',
    ]);
  });

  test('gives every format of a letter one language, and names broken files', () => {
    const answer = publius('.', 'language', fixture('letter'), fixture('broken'), '--format', 'csv');
    expect(
      new Set(
        pairs(answer)
          .slice(1)
          .map((pair) => pair.split(',')[1]),
      ),
    ).toEqual(new Set(['en']));
    expect(answer.stderr.match(/was left out/g)).toHaveLength(4);
  });

  test("learns a user's own folders, beside the built-in profiles or alone", () => {
    expect(pairs(run('language a.txt d.txt --known own --format csv')).slice(1)).toEqual([
      'a.txt,de',
      'd.txt,Grokish',
    ]);
    expect(pairs(run('language a.txt --known own --profiles own --format csv'))[1]).toBe('a.txt,fr');
    const tested = JSON.parse(run('evaluate-language --known own --profiles own --format json').stdout);
    expect(tested).toMatchObject({ accuracy: 1, languages: 2 });
    expect(run('evaluate-language --known own').stderr).toMatch(/No built-in profile is for Grokish/);
  });

  test('measures itself on held-out articles of the Declaration, given no texts', () => {
    const { accuracy, languages } = JSON.parse(run('evaluate-language --length 1000 --format json').stdout);
    expect(languages).toBeGreaterThanOrEqual(60);
    expect(accuracy).toBeGreaterThan(0.99);
  });

  test.each([
    ['language', 2, /give files/],
    ['language nowhere.txt', 1, /no file or folder "nowhere.txt"/],
    ['language a.txt --profiles own', 1, /no known texts/],
    ['evaluate-language --known own/Grokish --profiles own', 1, /two or more languages/],
    ['text a.txt --language Elvish', 2, /no such language/],
  ])('%s ends with %i', (line, status, message) => {
    expect(run(line)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });

  test('identifies and corrects the texts of a case', () => {
    const folder = folderOf({});
    cpSync(join(import.meta.dirname, '../fixtures/Version 1.publius'), join(folder, 'v.publius'), {
      recursive: true,
    });
    const warning = () =>
      run('check --case v --format csv', folder).stdout.match(/Most texts are in[^:]*/)?.[0];
    expect(pairs(run('language --case v --format csv', folder))[1]).toMatch(/,en$/);
    expect(warning()).toBeUndefined();
    expect(run('case language v French 1', folder).stdout).toMatch(/to French/);
    expect(warning()).toBe('Most texts are in English, but 1 text seems to be in French');
    run('case language v auto 1', folder);
    expect(warning()).toBeUndefined();
    expect(run('case language v Elvish 1', folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no language "Elvish"/),
    });
  });
});
