import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { messagesOf, readFiles, readOne } from './files.ts';
import { xlsx } from './saved.ts';

const MESSAGES = [
  ['Zoë', 'Well, I won’t; “you” may, if you like'],
  ['Bo', 'He said "no", twice\nand left the café'],
  ['Zoë', 'Fine by me, then'],
];
const HEADER = ['author', 'text'];
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const csv = (rows, separator = ',', end = '\n') =>
  rows
    .map(
      (row) =>
        row
          .map((cell) => (cell.includes(separator) || /["\n]/.test(cell) ? quoted(cell) : cell))
          .join(separator) + end,
    )
    .join('');

const ARRANGEMENTS = Object.entries({
  'a plain header': [HEADER, ...MESSAGES],
  'capitals and spaces in the header': [[' AUTHOR', 'Message Text '], ...MESSAGES],
  'title rows': [['Messages, as exported'], ['Author', 'Case 12'], ['', ''], HEADER, ...MESSAGES],
  'empty rows': [['', ''], HEADER, MESSAGES[0], [''], ['', ''], ...MESSAGES.slice(1), ['', '']],
  'empty columns': [HEADER, ...MESSAGES].map((row) => ['', ...row, '']),
  'other columns, in another order': [
    ['Body', 'Date', 'From'],
    ...MESSAGES.map(([author, text]) => [text, '2024-10-13', author]),
  ],
  'commas in a title and in the header': [
    ['Text, final'],
    [...HEADER, 'Date, time, zone, place'],
    ...MESSAGES,
  ],
  'a repeated header': [HEADER, MESSAGES[0], HEADER, ...MESSAGES.slice(1)],
  'stray spaces and decomposed accents in names': [
    HEADER,
    [' Zoe\u0308 ', MESSAGES[0][1]],
    ...MESSAGES.slice(1),
  ],
  'a header in another language': [['Kto', 'Wiadomość'], ...MESSAGES],
  'no header': MESSAGES,
});

describe.each(ARRANGEMENTS)('a table with %s', (_, rows) => {
  test.each([',', ';', '\t', '|'])('parted by %j', async (separator) => {
    expect(messagesOf(await readOne('a.csv', csv(rows, separator)))).toEqual(MESSAGES);
  });
  test('in a workbook', async () => {
    expect(messagesOf(await readOne('a.xlsx', xlsx({ Sheet1: rows })))).toEqual(MESSAGES);
  });
});

const ROWS = [HEADER, ...MESSAGES];
const records = MESSAGES.map(([author, text]) => ({ author, text }));

test.each([
  ['a.CSV', iconv.encode(csv(ROWS, ';', '\r\n'), 'windows-1252')],
  ['a.csv', `\ufeff${csv(ROWS, ',', '\r')}`],
  ['a.csv', `sep=;\r\n${csv(ROWS, ';')}`],
  ['a.csv', ROWS.map((row) => row.map(quoted).join(', ')).join('\n')],
  ['excel.txt', iconv.encode(csv(ROWS, '\t', '\r\n'), 'utf-16le', { addBOM: true })],
  ['commas.txt', csv(ROWS)],
  ['a.jsonl', `${records.map((record) => JSON.stringify(record)).join('\r\n\r\n')}\n`],
  ['a.json', JSON.stringify({ name: 'Chat', messages: records })],
  ['a.xlsx', xlsx({ Notes: [['Exported on Monday']], Data: ROWS })],
  ['a.xlsx', xlsx({ May: ROWS.slice(0, 2), June: [HEADER, ...MESSAGES.slice(1)] })],
])('saved as %s, way %#', async (name, content) => {
  expect(messagesOf(await readOne(name, content))).toEqual(MESSAGES);
});

test('a typed text keeps its commas and quotation marks', async () => {
  expect(messagesOf(await readOne('a.csv', 'author,text\nBo,Well, yes, I do\n'))).toEqual([
    ['Bo', 'Well, yes, I do'],
  ]);
  expect(messagesOf(await readOne('a.tsv', 'author\ttext\nBo\t"No" he said\nAl\t"Why\n'))).toEqual([
    ['Bo', '"No" he said'],
    ['Al', '"Why'],
  ]);
});

test('columns are chosen by name, and the others become metadata', async () => {
  const lines = '{"id":7,"user":{"name":"Bo"},"text":"a title","story":"the tale"}';
  const { extracts } = await readOne('a.jsonl', lines, { columns: { text: 'Story', author: 'user.name' } });
  expect(extracts).toMatchObject([
    { part: '7', sender: 'Bo', original: 'the tale', metadata: { text: 'a title' } },
  ]);
});

test('HTML left in the cells stays, and is told', async () => {
  const reading = await readOne('a.csv', 'author,text\nBo,tea &amp; cake\nAl,a <3 & b\nBo,one<br>two');
  expect(messagesOf(reading)[0]).toEqual(['Bo', 'tea &amp; cake']);
  expect(reading.notes).toEqual([expect.stringMatching(/^2 texts hold HTML such as "&amp;"/)]);
});

test('a guess at the columns is told', async () => {
  expect((await readOne('a.csv', csv(MESSAGES))).notes).toEqual([
    'The text was taken from the column "Column 2", and the author from "Column 1".',
  ]);
});

test.each([
  ['author,text\nBo,fine\nAl,"never closed\nBo,more', {}, /quotation mark on line 3/],
  ['text,author\nWell, yes,Bo', {}, /"Well, yes,Bo" has more cells/],
  ['x,y\na,1\nb,2', {}, /no column seems to hold text.*Its columns are: x, y/],
  ['author\nAnn Lee\nBo Smith', {}, /no column seems to hold text/],
  ['author,text\nBo,fine', { author: 'who' }, /no column "who". Its columns are: author, text/],
])('%j is refused with its cause', async (content, columns, cause) => {
  expect((await readFiles({ 'a.csv': content }, { columns })).skipped[0].cause).toMatch(cause);
});
