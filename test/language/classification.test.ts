import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { labelReader } from '../../src/corpus/labels.ts';
import { modelOptions, settingsOf } from '../../src/methods/attribution/settings.ts';
import { folderOf, publius, readOne } from '../corpus/files.ts';
import { written } from '../corpus/writers.ts';
import { counted } from '../features/counted.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { story, storyTable } from './stories.ts';

const ONE = ['farming', 'shipping', 'banking'];
const FILES = {
  'one.csv': storyTable(ONE),
  'test.csv': storyTable(['Farming', 'banking '], 3, 5000),
  'several.csv': storyTable([...ONE, 'farming; shipping']),
  'new/a.txt': story(9001, 'banking'),
  'new/b.txt': story(9002, 'farming; shipping'),
};
const run = (line, folder = folderOf(FILES)) => publius(folder, ...line.split(' '));
const json = (line, folder = undefined) => JSON.parse(run(`${line} --format json`, folder).stdout);

test('the features of a topic', () => {
  const text = 'OIL PRICE FALLS. Traders in New York told OPEC that I sell oil. The price fell.';
  expect(counted(text, 'lexical.names')).toEqual({ new: 1, york: 1, opec: 1 });
  expect(counted('The price of the oil, and the price.', 'lexical.content-words')).toEqual({
    price: 2,
    oil: 1,
  });
  expect(counted(`Wheat ${'and so '.repeat(20)}barley`, 'lexical.opening')).toEqual({ wheat: 1 });
});

test('no family brings a topical feature, and the preset yields to what is chosen', () => {
  const ids = (options) => settingsOf(modelOptions.parse(options)).features.map(({ id }) => id);
  expect(ids({ features: ['lexical'] })).toEqual([
    'lexical.words',
    'lexical.function-words',
    'lexical.ngrams',
  ]);
  expect(ids({ preset: 'topic', features: ['char.shapes'] })).toEqual(['char.shapes']);
  expect(settingsOf(modelOptions.parse({ preset: 'topic', method: 'knn' })).method).toBe('knn');
});

test.each([
  [['crude; ship', 'ship'], ' Ship | crude;', ['crude', 'ship']],
  [['crude, ship', 'ship'], 'crude,ship', ['crude', 'ship']],
  [['Paris, Texas', 'Rome'], 'paris, texas', ['Paris, Texas']],
])('among the cells %j, "%s" is read as %j', (cells, cell, labels) => {
  expect(labelReader(cells)(cell)).toEqual(labels);
});

describe('evaluate', () => {
  test('takes any column as the class, in any letter case, from a table without authors', () => {
    const result = json('evaluate --known one.csv --test test.csv --label topic --preset topic');
    expect(result).toMatchObject({ accuracy: 1, texts: 6, method: 'topic-svm', warnings: [] });
    expect(result.headline).toContain('commonest class');
    expect(json('evaluate --known one.csv --label year --preset topic --folds 3').accuracy).toBeLessThan(0.8);
  });

  test('tells one class from the rest, also among several labels', () => {
    const { tables } = json(
      'evaluate --known several.csv --label topic --preset topic --one-against-rest Shipping --folds 3',
    );
    expect(tables.confusion).toEqual([
      { author: 'not shipping', predicted: 'not shipping', texts: 20 },
      { author: 'shipping', predicted: 'shipping', texts: 20 },
    ]);
  });

  test('scores several labels', () => {
    const { tables, microF1 } = json('evaluate --known several.csv --preset topic --folds 5');
    expect(microF1).toBeGreaterThan(0.95);
    // Always "farming": 20 right of 40 given and 50 true, and 10 texts with no other label.
    const majority = Object.fromEntries(tables.scores.map(({ measure, majority }) => [measure, majority]));
    expect(majority).toMatchObject({ accuracy: 0.25, 'micro precision': 0.5, 'micro recall': 0.4 });
  });

  test('says beforehand which labels come with others, and afterwards which method answered', () => {
    expect(run('labels --known several.csv --format csv').stdout).toMatch(
      /topic,farming,20,10\s[^]*topic,banking,10,0\s/,
    );
    expect(json('evaluate --known several.csv --label topic --folds 2').warnings).toEqual([
      expect.stringMatching(/topic SVM answered in place of the automatic method/),
    ]);
  });

  test.each([
    ['evaluate --known one.csv --label genre', /no column "genre". Choose from: topic, year/],
    [
      'evaluate --known one.csv --label topic --one-against-rest sport',
      /no.*class "sport".*banking, farming and shipping/i,
    ],
    ['attribute --known several.csv --label topic --questioned new', /several labels.*classify/],
    ['evaluate --known several.csv --label topic --method knn', /only the topic SVM/],
    ['classify --questioned new', /nothing to learn from/],
    ['classify --questioned new --classifier one.csv', /"one.csv" is no classifier/],
  ])('%s is refused with its cause', (line, message) => {
    expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  });
});

test('a plain case gets its label, and a text about something else gets none', () => {
  const folder = folderOf({ ...FILES, 'new/b.txt': written(7, 80) });
  const { tables, headline } = json('classify --known one.csv --preset topic --questioned new', folder);
  expect(tables.answers).toMatchObject([
    { label: 'banking', verdict: expect.stringMatching(/strong|moderate/) },
    { verdict: 'resembles no candidate' },
  ]);
  expect(headline).toContain('Of 2 texts, the classifier labels 1 as “banking”. For 1 text it cannot say.');
});

describe('a saved classifier', () => {
  test('says what else was given in vain', () => {
    const folder = folderOf(FILES);
    run('train --known one.csv --preset topic --save c.json', folder);
    const warnings = (flags) =>
      json(`classify --classifier c.json --questioned new${flags}`, folder).warnings;
    expect(warnings('')).toEqual([]);
    expect(warnings(' --method knn')).toEqual([
      expect.stringMatching(/: the settings chosen here had no part/),
    ]);
    expect(warnings(' --known one.csv')).toEqual([expect.stringMatching(/: the known texts had no part/)]);
  });

  test.each([
    'one.csv --preset topic',
    'one.csv',
    'one.csv --method naive-bayes',
    'several.csv --preset topic',
  ])('from %s gives the numbers of a fresh one', (known) => {
    const folder = folderOf(FILES);
    expect(run(`train --known ${known} --label topic --save c.json`, folder).status).toBe(0);
    const { answers } = json('classify --classifier c.json --questioned new', folder).tables;
    expect(answers).toEqual(
      json(`classify --known ${known} --label topic --questioned new`, folder).tables.answers,
    );
    expect(answers[0].label).toBe('banking');
    if (known.startsWith('several'))
      expect(answers[1].label.split('; ').sort()).toEqual(['farming', 'shipping']);
  });

  test('of version 1 goes on working, and an altered one is refused', () => {
    const saved = readFileSync(join(import.meta.dirname, '../fixtures/classifier-1.json'), 'utf8');
    const folder = folderOf({ ...FILES, 'c.json': saved });
    const [answer] = json('classify --classifier c.json --questioned new', folder).tables.answers;
    expect(answer).toMatchObject({
      label: 'banking',
      probability: expect.closeTo(0.93, 1),
    });
    writeFileSync(join(folder, 'c.json'), saved.replace('banking', 'baking'));
    expect(run('classify --classifier c.json --questioned new', folder).stderr).toMatch(/altered or damaged/);
  });
});

describe("Reuters-21578's files", () => {
  const SGM = `<!DOCTYPE lewis SYSTEM "lewis.dtd">
<REUTERS TOPICS="YES" LEWISSPLIT="TRAIN" NEWID="7"><DATE>1-MAR-1987</DATE>
<TOPICS><D>grain</D><D>ship</D></TOPICS><PLACES></PLACES><UNKNOWN>&#5;&#5;wire codes</UNKNOWN>
<TEXT>&#2;<TITLE>BARLEY SAILS</TITLE><AUTHOR> By Ann Young</AUTHOR><DATELINE>LEEDS - </DATELINE><BODY>Mills &amp; Co &lt;MLC> sent it.&#3;</BODY></TEXT></REUTERS>
<REUTERS LEWISSPLIT="TEST" NEWID="8"><TEXT TYPE="BRIEF">&#2;***<TITLE>RATES RISE</TITLE>Blah blah blah.&#3;</TEXT></REUTERS>
<REUTERS LEWISSPLIT="TEST" NEWID="9"><TEXT TYPE="UNPROC">&#2;Just the words.&#3;</TEXT></REUTERS>`;

  test('give a text for each story, with its categories and its side of the split', async () => {
    const { extracts } = await readOne('r.SGM', SGM);
    expect(extracts.map(({ part, role, prose }) => [part, role, prose.text])).toEqual([
      ['7', 'known', 'BARLEY SAILS\nMills & Co <MLC> sent it.'],
      ['8', 'questioned', 'RATES RISE'],
      ['9', 'questioned', 'Just the words.'],
    ]);
    expect(extracts[0].metadata).toEqual({ topics: 'grain; ship', date: '1-MAR-1987', byline: 'Ann Young' });
    await expect(readOne('other.sgm', '<DOC>Some words</DOC>')).rejects.toThrow(/no story of Reuters/);
  });

  test.skipIf(!hasShared)('reut2-021.sgm has 578', async () => {
    const { extracts } = await readOne('r.sgm', readFileSync(sharedPath('corpora/reuters-r8/reut2-021.sgm')));
    expect(extracts).toHaveLength(578);
    expect(extracts[1].metadata).toMatchObject({ topics: 'crude; ship', places: 'bahrain; iran; usa' });
  });
});
