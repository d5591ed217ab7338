import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { folderOf, publius } from './files.ts';
import { written } from './writers.ts';

const by = (author, habit, count, words = 600) =>
  Object.fromEntries(
    range(count).map((at) => [
      `known/${author}/${at}.txt`,
      written(10 * habit.length + at, words, { habit }),
    ]),
  );
const QUESTIONED = { 'asked/q.txt': written(1, 600, { habit: 'upon' }) };
const USUAL = { ...by('Ann', 'upon', 4), ...by('Bo', 'there', 4), ...QUESTIONED };

function attribute(files, ...flags) {
  const given = ['--known', 'known', '--questioned', 'asked', '--format', 'csv', '--threads', '1'];
  const { status, stdout, stderr } = publius(
    folderOf(files),
    'attribute',
    '--closed-set',
    ...given,
    ...flags,
  );
  return {
    status,
    told: stderr,
    rows: Papa.parse<Record<string, string>>(stdout.trim(), { header: true }).data,
  };
}

test('one questioned text gets an answer, which a second one does not change', () => {
  const { rows } = attribute(USUAL);
  expect(rows).toMatchObject([{ file: 'q.txt', author: 'Ann' }]);
  const both = attribute({ ...USUAL, 'asked/a.txt': written(2, 600, { habit: 'there' }) }).rows;
  expect(both).toEqual([expect.objectContaining({ author: 'Bo' }), rows[0]]);
});

test('one known text for each author gives an answer, and a warning that validated accuracy flatters', () => {
  const { rows, told } = attribute({
    ...by('Ann', 'upon', 1, 3000),
    ...by('Bo', 'there', 1, 3000),
    ...QUESTIONED,
  });
  expect(rows[0].author).toBe('Ann');
  expect(told).toMatch(/validated accuracy flatters/i);
});

test('one author only is pointed to verification', () => {
  expect(attribute({ ...by('Ann', 'upon', 2), ...QUESTIONED })).toMatchObject({
    status: 1,
    told: expect.stringMatching(/verif/),
  });
});

test('thousands of texts of a few words are pooled, with a notice', () => {
  const lines = Object.entries({ Ann: 'upon', Bo: 'there' }).flatMap(([author, habit]) =>
    (written(habit.length, 6000, { habit }).match(/(?:\S+\s+){4}/g) ?? []).map(
      (words) => `${author},${words.replace(/\s+/g, ' ')}`,
    ),
  );
  const { rows, told } = attribute({ 'known/chat.csv': ['author,text', ...lines].join('\n'), ...QUESTIONED });
  expect(rows[0].author).toBe('Ann');
  expect(told).toMatch(/2,998 known texts were pooled by author/);
});

test('Delta drops a word without variance, and tells that fewer words exist than were asked for', () => {
  const files = { 'known/A/1.txt': 'a a b c', 'known/B/1.txt': 'a a b b', 'asked/q.txt': 'a a b c' };
  const flags = '--method delta --features lexical.words --top 50000 --show candidates'.split(' ');
  const { rows, told } = attribute(files, ...flags);
  expect(rows.map(({ author, score }) => [author, -Number(score)])).toEqual([
    ['A', expect.closeTo(0, 5)],
    ['B', expect.closeTo(Math.SQRT2, 5)],
  ]);
  expect(told).toMatch(/50,000 .* Using 3/);
});

test.each([
  ['beside the files', 'known/about.csv', []],
  ['given apart', 'about.csv', ['--metadata', 'about.csv']],
])('a metadata table %s groups them by any column', (_, path, flags) => {
  const rows = Object.keys(USUAL)
    .filter((file) => file.startsWith('known/'))
    .map((file) => `${file},Cy,${file.includes('Ann') ? 'poem' : 'tale'}`);
  const files = { ...USUAL, [path]: ['file,author,genre', ...rows].join('\n') };
  expect(attribute(files, ...flags, '--author-column', 'Genre').rows[0].author).toBe('poem');
  expect(attribute(files, ...flags, '--author-column', 'kind').told).toMatch(/no column "kind"/);
});
