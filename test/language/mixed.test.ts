import { expect, test } from 'vitest';
import { mixedLanguages } from '../../src/validation/checks/languages.ts';
import { documentOf } from '../studies/documents.ts';
import { SENTENCES } from './sentences.ts';

const textOf = (name, text) => documentOf('known', 'Ann', name, text);
const among = (count, ...strays) =>
  mixedLanguages([...Array(count).fill(textOf('en', SENTENCES.en)), ...strays]).map(({ finding }) => finding);

test('abbreviations that lie a little nearer to another language draw no warning, unless the user says so', () => {
  const table = textOf(
    'table',
    `ENTENTE LOUVRE CORP 3RD QTR NET Shr 40 cts vs 37 cts Net 1,646,000 vs 1,611,000 Sales 31.4 mln vs 28.7 mln
    Nine mths Shr 1.03 dlrs vs 1.01 dlrs Net 5,038,000 vs 4,545,000 Sales 107.2 mln vs 98.4 mln`,
  );
  expect(table.language).toBe('fr');
  expect(among(5, table)).toEqual([]);
  expect(among(5, { ...table, language: 'de' })).toEqual([expect.stringContaining('in German: table')]);
});

test('one sentence in another language is told', () => {
  for (const tag of ['fr', 'de', 'it', 'pt', 'nl', 'pl', 'ru'])
    expect(among(400, textOf(tag, SENTENCES[tag])), tag).toHaveLength(1);
});

test('many rare languages are not named, since one without a profile is taken for several', () => {
  const strays = ['de', 'fi', 'pl'].map((tag) => textOf(tag, SENTENCES[tag]));
  expect(among(10, ...strays)).toHaveLength(3);
  expect(among(400, ...strays)).toEqual([
    'Most texts are in English, but 3 texts seem to be in another language: de, fi and pl.',
  ]);
});
