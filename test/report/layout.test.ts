import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { findingBlocks } from '../../src/report/content/findings.ts';
import { withAccounts } from '../../src/report/content/reported-run.ts';
import { runSection } from '../../src/report/content/run.ts';
import { rowBlocks } from '../../src/report/content/tables.ts';
import { written } from '../../src/report/make.ts';
import { joined, pageOf, pagesOf, pdfText } from './reading.ts';

const write = async (blocks, format) =>
  (await written({ title: 'Trial', analyst: '', warnings: [], files: {}, blocks }, format)).bytes;

function tableOf(rows, columns) {
  const keys = range(columns).map((place) => `head${place}.`);
  const row = (number) => Object.fromEntries(keys.map((key, place) => [key, `cell${number}x${place}.`]));
  return {
    id: 't',
    title: 'T',
    columns: keys.map((key) => ({ key, label: key })),
    rows: range(rows).map(row),
  };
}

test('a long, wide table keeps every cell inside the margins, with its head on each page', async () => {
  const table = tableOf(90, 24);
  table.rows[3]['head2.'] = `${'long '.repeat(900)}${'w'.repeat(300)}`;
  const pages = await pagesOf(await write(rowBlocks(table, { file: 't.csv', mostRows: 200 }), 'pdf'));
  for (const pieces of pages) expect(pieces[0].text).toContain('head0.');
  const outside = pages.flat().filter(({ x, y, width }) => x < 57 || x + width > 539 || y < 56 || y > 810);
  expect(outside).toEqual([]);
  const text = joined(pages.flatMap((pieces) => pieces.map((piece) => piece.text)).join(''));
  const cells = table.rows.flatMap(Object.values).filter((cell) => cell.startsWith('cell'));
  expect(cells.filter((cell) => !text.includes(cell))).toEqual([]);
  expect([text.match(/long/g).length, text.match(/w/g).length]).toEqual([900, 300]);
});

test('a table that is cut short says so, and where the rest is', async () => {
  const { text } = pageOf(await write(rowBlocks(tableOf(201, 2), { file: 't.csv', mostRows: 200 }), 'html'));
  expect(text).toContain('These are the first 200 of 201 rows. The CSV table t.csv has them all.');
  expect(text).toContain('cell199x0');
  expect(text).not.toContain('cell200x0');
});

test('a concordance is printed as whole lines', async () => {
  const row = { file: 'a.txt', left: 'and ', match: 'upon', right: ' this' };
  const columns = Object.keys(row).map((key) => ({ key, label: key }));
  const blocks = rowBlocks({ id: 't', title: 'T', columns, rows: [row] }, { file: 't.csv', mostRows: 200 });
  expect(blocks).toMatchObject([{ rows: [{ cells: ['a.txt'], beneath: 'and [upon] this' }] }]);
});

test('a study that this version does not know is reported by its result, with charts and coloured text', async () => {
  const points = {
    id: '../points',
    title: 'Points',
    columns: [
      { key: 'x', label: 'Across', format: 'number' },
      { key: 'y', label: 'Upward', format: 'number' },
    ],
    rows: range(3).map((x) => ({ x, y: x * x })),
  };
  const result = {
    ...{ headline: 'A finding.', summary: {}, warnings: ['A doubt.'], tables: [points] },
    charts: [{ kind: 'lines', id: 'curve', title: 'A curve', table: points.id, x: 'x', y: 'y' }],
    colourings: [
      {
        document: '7',
        text: 'while <i> whilst',
        spans: [
          [0, 5, 1],
          [10, 16, -1],
        ],
      },
    ],
  };
  const run: any = {
    ...{ id: 1, study: 'later', started: '2024-03-01T14:05:00Z', program: '9.0.0', sha256: 'f'.repeat(64) },
    ...{ options: { depth: 3 }, inputs: {}, texts: [{ id: '7', name: 'note.txt' }], stale: false, result },
    authors: new Map(),
  };
  const reported = withAccounts([run]);
  const { blocks, files } = runSection(reported[0], { title: 'Later', mostRows: 200 });
  const all = [...findingBlocks(reported, () => 'Appendix 1'), ...blocks];
  const html = await write(all, 'html');
  const wanted = [
    'A finding.',
    'A doubt.',
    'A curve',
    'depth 3',
    'Publius 9.0.0 made this run',
    'The evidence in note.txt',
    'while <i> whilst',
  ];
  for (const text of [pageOf(html).text, await pdfText(await write(all, 'pdf'))])
    for (const words of wanted) expect(joined(text)).toContain(joined(words));
  expect(html.toString()).toMatch(/<span style="[^"]+">while<.*"against" style="[^"]+">whilst</);
  expect(Object.keys(files)).toEqual(['run-1.csv', 'settings-of-run-1.csv', 'run-1--points.csv']);
});
