import { expect, test } from 'vitest';
import { documentOf } from '../../src/library.ts';
import { range } from '../../src/math/lists.ts';
import { paragraphsIn } from '../../src/validation/hands/prose.ts';
import { folderOf, publius } from '../corpus/files.ts';
import { rowsOf, study } from '../studies/documents.ts';
import { SPLICED, typed } from './typists.ts';

const changes = (text) => study('changes', [documentOf({ name: 'essay', text, role: 'questioned' })]);
const claimed = (result) =>
  rowsOf(result).flatMap(({ paragraph, verdict }) => (verdict === 'change' ? paragraph : []));

test('the command prints a row for each paragraph from the second on', () => {
  const { stdout } = publius(
    folderOf({ 'essay.txt': SPLICED }),
    'changes',
    '--questioned',
    'essay.txt',
    '--format',
    'csv',
  );
  const [header, ...rows] = stdout
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(',').slice(0, 4));
  expect(header).toEqual(['file', 'paragraph', 'probability', 'verdict']);
  expect(rows.map(([, paragraph]) => Number(paragraph))).toEqual(range(61).slice(2));
  expect(rows.filter((row) => row[3] === 'change').map(([, paragraph]) => paragraph)).toEqual(['21', '33']);
});

test('the stretches cover the text, and say what differs', async () => {
  const result = await changes(SPLICED);
  expect(rowsOf(result, 'stretches').map(({ from, to }) => [from, to])).toEqual([
    [1, 20],
    [21, 32],
    [33, 60],
  ]);
  const [{ text, spans }] = result.colourings;
  expect(spans.map(([start, end]) => text.slice(start, end)).join('\n')).toBe(text);
  expect(rowsOf(result, 'differences')).toContainEqual(
    expect.objectContaining({ stretch: 2, variant: 'whilst', inside: expect.stringMatching(/^0 of/) }),
  );
});

test('one writer has no change, and a long text is read to its end', async () => {
  expect(claimed(await changes(typed(0, 1, 3000)))).toEqual([]);
  expect(
    claimed(await changes([typed(0, 1, 9000), typed(1, 2, 600), typed(0, 3, 500)].join('\n\n'))),
  ).toEqual([181, 193]);
});

test('quotations, headings and lists are no changes of hand', async () => {
  const other = typed(1, 5, 600).split('\n\n');
  const asides = {
    quotation: other.map((own) => `“${own}”`),
    list: other.map((own) => `- ${own.split(' ').slice(0, 20).join(' ')}`),
    heading: ['PART TWO', 'What came next'],
  };
  for (const [note, paragraphs] of Object.entries(asides)) {
    const result = await changes([typed(0, 1, 1000), ...paragraphs, typed(0, 2, 1000)].join('\n\n'));
    expect(claimed(result)).toEqual([]);
    expect(rowsOf(result).slice(19, 19 + paragraphs.length)).toMatchObject(
      paragraphs.map(() => ({ note, probability: 0 })),
    );
  }
});

test('wrapped lines are no paragraphs', () => {
  const lines = [
    'A long line that runs on to the very edge of',
    'the page and ends there with a full stop, so.',
    'Then it ends.',
    'The next one starts here, and goes on and on',
    'to its end.',
  ];
  expect(paragraphsIn(lines.join('\n'), true).map(({ prose }) => prose)).toEqual([
    lines.slice(0, 3).join(' '),
    lines.slice(3).join(' '),
  ]);
});

test.each(['', '...', 'One paragraph alone.', 'Two short ones.\n\nby other hands!!'])(
  '%j is too little to say',
  async (text) => {
    const result = await changes(text);
    expect(result.headline).toMatch(/too little prose/);
    expect(claimed(result)).toEqual([]);
  },
);
