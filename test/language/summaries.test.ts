import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { proseOf } from '../../src/corpus/document.ts';
import { candidatesOf } from '../../src/methods/summaries/clues.ts';
import { extract, fitWeights, logOdds } from '../../src/methods/summaries/extractor.ts';
import { align, rouge } from '../../src/methods/summaries/rouge.ts';
import shipped from '../../src/methods/summaries/weights.json' with { type: 'json' };
import { folderOf, publius } from '../corpus/files.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { documentOf, rowsOf, study } from '../studies/documents.ts';
import { SEEDED, anyText } from '../text/prose.ts';
import { FINDING, pairTable, report } from './stories.ts';

const words = (text) => text.split(' ');
const sentencesOf = (raw) => candidatesOf(proseOf(raw));
const LETTER = `Dear Sir,

I am writing about the barley that Moss sold us. The barley was wet. We told Moss at once that it was wet.

Conclusion

Nothing more will be paid until then. Goodbye.`;

test('ROUGE counts a shared n-gram only as often as both have it', () => {
  const [candidate, reference] = [words('the cat the cat sat'), words('the cat sat down')];
  expect(rouge(candidate, reference, 1)).toBeCloseTo((2 * 3) / (5 + 4), 12);
  expect(rouge(candidate, reference, 2)).toBeCloseTo((2 * 2) / (4 + 3), 12);
  expect(rouge([], reference, 2)).toBe(0);
});

test('alignment takes the nearest sentence, and none that is far', () => {
  const text = ['rain fell all day', 'the barley was sold wet', 'the barley was'].map(words);
  expect([...align(text, ['barley was sold wet', 'nobody came to the door'].map(words))]).toEqual([1]);
});

test('each sentence has five features, and a heading is no sentence', () => {
  expect(sentencesOf(LETTER).map(({ values }) => Object.values(values).join())).toEqual([
    'phrase,opening first,high,name,long',
    'none,middle inner,high,none,short',
    'none,middle last,high,name,long',
    'heading,middle first,low,none,long',
    'heading,closing last,low,none,short',
  ]);
});

test('wrapping, with or without blank lines, leaves the sentences whole', () => {
  const wrapped = report(1).replace(/(.{55,70}) /g, '$1\r\n');
  for (const raw of [wrapped, wrapped.replaceAll('\n\n', '\n')])
    expect(sentencesOf(raw).map(({ words }) => words)).toEqual(
      sentencesOf(report(1)).map(({ words }) => words),
    );
});

test('the weights are those of Naive Bayes with 1 added', () => {
  const candidates = sentencesOf(LETTER);
  const weights = fitWeights([{ candidates, matched: new Set([0]) }]);
  // One chosen sentence with a cue phrase, four others without, and three values.
  expect(weights.clues.cue.phrase).toBeCloseTo(Math.log(2 / 4 / (1 / 7)), 4);
  expect(logOdds(weights, candidates[0], ['length'])).toBeCloseTo(Math.log((2 / 5) * (2 / 3 / (3 / 6))), 3);
  expect(extract(weights, candidates, 1)).toEqual([0]);
});

test('a summary of any text is some of its own sentences, in their order', () =>
  fc.assert(
    fc.asyncProperty(anyText, async (raw) => {
      const text = documentOf('questioned', '', 'q', raw);
      const rows = rowsOf(await study('summarise', [text], { sentences: 3 }));
      expect(rows.length).toBeLessThanOrEqual(3);
      rows.forEach(({ start, end, sentence, reason }, at) => {
        expect(sentence).toBe(text.text.slice(start, end).replaceAll('\n', ' '));
        expect(start).toBeGreaterThanOrEqual(rows[at - 1]?.end ?? 0);
        expect(reason).not.toMatch(/undefined/);
      });
    }),
    SEEDED,
  ));

describe('the commands', () => {
  const FILES = {
    'letter.txt': LETTER,
    'report.txt': report(900),
    'pairs.csv': pairTable(),
    'plain.csv': 'text,year\nSome words are here.,1990\n',
  };
  const run = (line, folder = folderOf(FILES)) => publius(folder, ...line.split(' '));
  const json = (line, folder = undefined) => JSON.parse(run(`${line} --format json`, folder).stdout);

  test('give a chosen length, with reasons', () => {
    expect(json('summarise letter.txt --sentences 1').tables.summary).toMatchObject([
      {
        file: 'letter.txt',
        number: 1,
        reason: expect.stringMatching(
          /Near the start, opening a paragraph; the cue “i am writing”.*“barley”.*“Moss”/,
        ),
      },
    ]);
    expect(json('summarise letter.txt --percent 40').sentences).toBe(2);
  });

  test("retrain on a user's pairs, and compare with the first sentences", () => {
    const folder = folderOf(FILES);
    run('train-summariser --pairs pairs.csv --save w.json', folder);
    expect(
      json('summarise report.txt --weights w.json --sentences 1', folder).tables.summary[0].sentence,
    ).toBe(FINDING);
    const tested = json('evaluate-summaries --pairs pairs.csv', folder);
    expect(tested).toMatchObject({
      precision: 1,
      baselinePrecision: 0,
      headline: expect.stringMatching(/labelled automatically/),
    });
    expect(tested.tables.ablation).toHaveLength(11);
  });

  test.each([
    ['summarise letter.txt --sentences 2 --percent 5', 2, /not both/],
    ['summarise letter.txt --weights pairs.csv', 1, /no summariser/],
    ['evaluate-summaries --pairs plain.csv', 1, /no column "summary".*year/],
    ['train-summariser --pairs pairs.csv', 2, /--save/],
  ])('%s ends with %i', (line, status, message) => {
    expect(run(line)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });

  test.skipIf(!hasShared)('the built-in weights are what training gives', () => {
    const folder = folderOf({});
    publius(
      folder,
      'train-summariser',
      '--pairs',
      sharedPath('corpora/summaries/scisummnet.jsonl'),
      '--save',
      'w.json',
    );
    expect(JSON.parse(readFileSync(join(folder, 'w.json'), 'utf8')).model).toEqual(shipped);
  });
});
