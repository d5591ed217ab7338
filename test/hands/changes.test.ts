import { expect, test } from 'vitest';
import { documentOf } from '../../src/library.ts';
import { readMarkdown } from '../../src/corpus/formats/markdown.ts';
import { docxText } from '../../src/corpus/formats/docx.ts';
import { excluded } from '../../src/corpus/exclusions/reasons.ts';
import { ownWords } from '../../src/corpus/reading.ts';
import { respelled } from '../../src/studies/common/spelling.ts';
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

const OWN = typed(0, 1, 400).split('\n\n');
const OTHER = typed(1, 5, 150).split('\n\n');
const wrapped = (text, first = '', rest = '') => first + text.match(/\S.{0,64}(?= |$)/g).join(`\n${rest}`);
const around = (middle) => [...OWN.slice(0, 4), ...middle, ...OWN.slice(4)];
const quotedIn = (prose) => paragraphsIn(prose).flatMap(({ kind }, at) => (kind === 'quotation' ? at : []));

test.each([
  ['“', '“', '”'],
  ['"', '"', '"'],
  ['‘', '‘', '’'],
  ['„', '„', '“'],
  ['« ', '» ', ' »'],
  ['“', '', '”'],
])('a quotation runs on through paragraphs: %s %s %s', (open, again, close) => {
  const middle = [open + OTHER[0], again + OTHER[1], `${again}${OTHER[2]}.${close}`];
  expect(quotedIn(ownWords(around(middle).join('\n\n'), []))).toEqual([4, 5, 6]);
});

test('a mark that is never closed quotes nothing', () => {
  expect(quotedIn(ownWords(around([`“${OTHER[0]}`]).join('\n\n'), []))).toEqual([]);
});

test('a block quotation is set aside in every format, and stays in the text', () => {
  const paragraph = (style) => (own) =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${own}</w:t></w:r></w:p>`;
  const body = around(OTHER).map((own) => paragraph(OTHER.includes(own) ? 'Quote' : 'Normal')(own));
  const pieces = [
    { original: around(OTHER.map((own) => wrapped(own, '    ', '    '))).join('\n\n'), exclusions: [] },
    readMarkdown(Buffer.from(around(OTHER.map((own) => `> ${own}`)).join('\n\n')), {}).pieces[0],
    docxText(`<w:document>${body.join('')}</w:document>`, ''),
  ];
  for (const { original, setOff } of pieces) {
    expect(ownWords(original, [], setOff).text).toBe(around(OTHER).join('\n'));
    const cut = ownWords(original, [excluded(0, 30, 'heading')], setOff);
    const rules = { name: 'rules', base64: btoa('e,eee') };
    for (const prose of [cut, ...respelled([cut], rules)]) expect(quotedIn(prose)).toEqual([4, 5, 6]);
  }
});

test('an indent starts a paragraph among wrapped lines, unless it hangs', () => {
  const textsOf = (raw) => {
    const prose = ownWords(raw, []);
    return paragraphsIn(prose).map(({ start, end }) => prose.text.slice(start, end).replaceAll('\n', ' '));
  };
  for (const indent of ['  ', '\t']) {
    const body = OWN.map((own) => wrapped(own, indent)).join('\n');
    expect(textsOf(body)).toEqual(OWN);
    expect(textsOf(`A TITLE\r\n\r\n${body}`)).toEqual(['A TITLE', ...OWN]);
    expect(ownWords(OWN.map((own) => wrapped(own, '', indent)).join('\n'), []).indents).toBeUndefined();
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
  expect(paragraphsIn({ text: lines.join('\n'), isWrapped: true }).map(({ prose }) => prose)).toEqual([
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
