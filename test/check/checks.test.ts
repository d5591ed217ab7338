import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { proseOf } from '../../src/corpus/document.ts';
import { withNamesMasked } from '../../src/corpus/exclusions/names.ts';
import { loadPath } from '../../src/corpus/load-path.ts';
import { range } from '../../src/math/lists.ts';
import { FIXES } from '../../src/validation/checks/finding.ts';
import { findingsOf, warningsFor } from '../../src/validation/checks/findings.ts';
import { wrapped } from '../corpus/saved.ts';
import { FRENCH, RUSSIAN, written } from '../corpus/writers.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { SEEDED } from '../text/prose.ts';

const CLEAN = {
  'Ann Young/1.txt': written(1),
  'Ann Young/2.txt': written(2),
  'Bo Smith/1.txt': written(3),
  'Bo Smith/2.txt': written(4),
  'q.txt': written(5),
};

/** The clean texts with some changed or added. One outside a folder is questioned. */
const documentsWith = (changes) =>
  Object.entries<string>({ ...CLEAN, ...changes }).map(([name, text]) => {
    const [author, role] = name.includes('/')
      ? [name.split('/')[0], 'known' as const]
      : ['', 'questioned' as const];
    return { ...proseOf(text), id: name, name, author, role, metadata: {} };
  });
const check = async (changes) =>
  (await findingsOf(documentsWith(changes), serial)).map(({ kind, finding }) => `${kind}: ${finding}`);
const changed = (author, change) =>
  Object.fromEntries(
    Object.entries(CLEAN).flatMap(([name, text]) => (name.startsWith(author) ? [[name, change(text)]] : [])),
  );

test('ordinary texts give no finding', async () => expect(await check({})).toEqual([]));

describe('a copy', () => {
  test('under two authors names both files', async () => {
    expect(await check({ 'Bo Smith/3.txt': CLEAN['Ann Young/1.txt'] })).toEqual([
      'duplicate: Ann Young/1.txt (Ann Young) and Bo Smith/3.txt (Bo Smith) are the same text.',
    ]);
  });

  test('that is both known and questioned is found, however it is wrapped', async () => {
    expect(await check({ 'r.txt': wrapped(CLEAN['Bo Smith/1.txt'], 70).replaceAll('\n', '\r\n') })).toEqual([
      'duplicate: Bo Smith/1.txt (Bo Smith) and r.txt (questioned) are the same text.',
    ]);
  });

  test('is found without its paragraphs', async () => {
    expect(await check({ 'r.txt': CLEAN['Bo Smith/1.txt'].replaceAll('\n\n', ' ') })).toEqual([
      expect.stringMatching(/Bo Smith\/1.txt \(Bo Smith\) and r.txt/),
    ]);
  });

  test("among one author's texts, or of a short message, is no matter", async () => {
    const messages = { 'Ann Young/chat#1': 'ok see you', 'Bo Smith/chat#2': 'ok see you' };
    expect(await check({ 'Ann Young/3.txt': CLEAN['Ann Young/1.txt'], ...messages })).toEqual([]);
  });
});

describe('a shared passage', () => {
  const holding = (seed, passage) =>
    `${written(seed)} Alpha${seed} ${passage} omega${seed}. ${written(seed + 1)}`;

  test('is found wherever it stands, in any case and punctuation', () =>
    fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 100, max: 1e6 }),
        fc.constantFrom('q.txt', 'Bo Smith/1.txt'),
        async (seed, name) => {
          const passage = written(seed, 80);
          const copy = passage.toUpperCase().replaceAll('.', ';');
          const [finding, ...others] = await check({
            'Ann Young/1.txt': holding(10, passage),
            [name]: holding(20, copy),
          });
          expect([finding, others]).toEqual([
            expect.stringMatching(
              `^shared-passage: Ann Young/1.txt .* and ${name} .* share at least [89]\\d words`,
            ),
            [],
          ]);
        },
      ),
      { ...SEEDED, numRuns: 30 },
    ));

  test("is no matter if it is short, or within one author's texts", async () => {
    const [phrase, passage] = [written(6, 20), written(7, 200)];
    expect(await check({ 'Ann Young/1.txt': holding(10, phrase), 'q.txt': holding(20, phrase) })).toEqual([]);
    expect(
      await check({ 'Ann Young/1.txt': holding(10, passage), 'Ann Young/2.txt': holding(20, passage) }),
    ).toEqual([]);
  });

  test('in many texts gives one warning, which starts with a questioned text', async () => {
    const names = [...range(6).map((at) => `Bo Smith/${at}.txt`), 'Ann Young/1.txt', 'q.txt'];
    const changes = Object.fromEntries(
      names.map((name, at) => [name, holding(10 + 2 * at, written(7, 100))]),
    );
    expect(warningsFor(await findingsOf(documentsWith(changes), serial))).toEqual([
      expect.stringMatching(/^Ann Young\/1.txt .* and q.txt .* list 6 more like this. Exclude the passage/),
    ]);
  });
});

describe("a candidate's name", () => {
  const saying = (words, name = 'q.txt') => ({ [name]: `${written(8)} ${words} ${written(9)}` });

  test.each([
    'Ask Mr. Smith now.',
    'SMITH’s house.',
    'So says Bo Smith Esquire.',
    'And then Ann Young, who was young, left.',
  ])('is found in "%s", and masking removes it', async (words) => {
    expect(await check(saying(words))).toEqual([
      expect.stringMatching(/^name: The name of the candidate .* appears in 1 text: q.txt/),
    ]);
    const masked = withNamesMasked(documentsWith(saying(words)));
    expect([await findingsOf(masked, serial), masked[4].text]).toEqual([
      [],
      expect.not.stringMatching(/Smith|SMITH|Young/),
    ]);
  });

  test('is found as a first name that signs a text off', async () => {
    expect(await check({ 'Ann Young/1.txt': `${written(1)}\n\nLove, Ann` })).toEqual([
      expect.stringMatching(/Ann Young appears/),
    ]);
  });

  test.each([
    'The smith left Smithfield.',
    'Young men are young, they say.',
    'It rose, said Ann Taylor.',
    'It was sold to Young Brothers.',
  ])('is not found in "%s"', async (words) => expect(await check(saying(words))).toEqual([]));

  test("is no matter in another candidate's text, or as a topic", async () => {
    expect(await check(saying('Ask Mr. Smith.', 'Ann Young/1.txt'))).toEqual([]);
    expect(await findingsOf(documentsWith(saying('Ask Mr. Smith.')), serial, true)).toEqual([]);
  });
});

test('too little text is told below 100 questioned and 1,000 known words', async () => {
  const words = (count) => 'Word. '.repeat(count);
  expect(await check({ 'q.txt': words(99), 'Cy/1.txt': 'Other. '.repeat(999) })).toEqual([
    'short-text: 1 questioned text has fewer than 100 words: q.txt.',
    'little-known: There is little known text by Cy (999 words).',
  ]);
  expect(await check({ 'q.txt': words(100), 'Cy/1.txt': 'Other. '.repeat(1000) })).toEqual([]);
});

test('authors are very unequal past ten to one', async () => {
  const sizes = (words) => ({ 'Cy/1.txt': 'Word. '.repeat(1000), 'Di/1.txt': 'Other. '.repeat(words) });
  expect(await check(sizes(10_001))).toEqual([
    'unequal: Di (10,001 words) has over 10 times as much known text as Cy (1,000 words).',
  ]);
  expect(await check(sizes(10_000))).toEqual([]);
});

test('a known text without an author is told', async () => {
  expect(await check({ '/1.txt': written(6) })).toEqual(['no-author: 1 known text has no author: /1.txt.']);
});

describe('languages', () => {
  const french = (seed, words = 600) => written(seed, words, { vocabulary: FRENCH, habit: 'et' });

  test('that are mixed are named', async () => {
    expect(
      await check({
        'Bo Smith/2.txt': french(1),
        'q.txt': written(1, 600, { vocabulary: RUSSIAN, habit: 'я' }),
      }),
    ).toEqual([
      'languages: Most texts are in English, but 1 text seems to be in French: Bo Smith/2.txt.',
      'languages: Most texts are in English, but 1 text seems to be in Russian: q.txt.',
    ]);
  });

  test('are not mixed by a quotation, nor when all is French', async () => {
    expect(await check({ 'q.txt': `${written(8)} ${french(1, 40)} ${written(9)}` })).toEqual([]);
    expect(await check(Object.fromEntries(Object.keys(CLEAN).map((name, at) => [name, french(at)])))).toEqual(
      [],
    );
  });
});

describe('typography', () => {
  const straight = (text) => text.replaceAll('’', "'");

  test.each([
    [straight, /curly quotation marks \(Bo Smith and the questioned texts\)/],
    [(text) => wrapped(text, 70), /lines broken at a fixed width \(Ann Young\)/],
  ])('that parts the authors is told', async (change, finding) => {
    expect(await check(changed('Ann', change))).toEqual([expect.stringMatching(finding)]);
    expect(await check(changed('', change))).toEqual([]);
  });

  test("that varies within each author's texts is no matter", async () => {
    expect(await check({ ...changed('Ann Young/1', straight), ...changed('Bo Smith/2', straight) })).toEqual(
      [],
    );
  });
});

test('a warning ends with the way to fix it', async () => {
  expect(warningsFor(await findingsOf(documentsWith({ 'q.txt': 'Too short.' }), serial))).toEqual([
    `1 questioned text has fewer than 100 words: q.txt. ${FIXES['short-text']}`,
  ]);
});

test.skipIf(!hasShared).each([
  ['federalist/known', 'federalist/questioned', ['unequal']],
  ['pan18/problem00003', 'pan18/problem00003', []],
  ['pan18/problem00009', 'pan18/problem00009', []],
  ['sms/known', 'sms/questioned', ['shared-passage', 'short-text', 'little-known']],
])('%s draws no false alarm', async (known, questioned, kinds) => {
  const load = async (path, role) => (await loadPath(sharedPath('corpora', path), role, serial)).documents;
  const findings = await findingsOf(
    [...(await load(known, 'known')), ...(await load(questioned, 'questioned'))],
    serial,
  );
  expect([...new Set(findings.map(({ kind }) => kind))]).toEqual(kinds);
});
