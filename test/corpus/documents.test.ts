import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixture, messagesOf, readOne, textOf } from './files.ts';
import { docx, epub, odt, pdf, printed, run } from './saved.ts';

test('Markdown loses its marks, addresses, front matter and code', async () => {
  const markdown = `---\ntitle: Notes\n---\n# A *fine* day\n\nSee [the **map**](http://a.example) & more <3 ![alt](a.png)\n\n- one_two\n- "three"\n\n\`\`\`\nlet x\n\`\`\`\n\n\`\`\`js\nlet y\n\`\`\`\n\n    An indented line.\n`;
  expect(await textOf('a.md', markdown)).toBe(
    'A fine day\nSee the map & more <3\none_two\n"three"\nAn indented line.',
  );
});

test('a web page gives what a reader sees of its article', async () => {
  const page = `<!DOCTYPE html><title>Site</title><style>p{}</style><nav>Home</nav><h1>Ca<b>f</b>&eacute;</h1>
    <p>One&nbsp;<a href="http://a.example">link</a>,<script>x()</script> then<br>more<!-- not -->.<p hidden>No</p>
    <table><tr><td>left<td>right</table><footer>All rights reserved</footer>`;
  for (const name of ['a.html', 'a.txt', 'a.doc'])
    expect(await textOf(name, page)).toBe('Café\nOne link, then more.\nleft\nright');
});

describe('TEI', () => {
  const tei = (author, body) =>
    `<TEI><teiHeader><fileDesc><titleStmt><title>Works</title><author>${author}</author></titleStmt></fileDesc></teiHeader><text>${body}</text></TEI>`;

  test("keeps the writer's spelling and drops the editor's words", async () => {
    const body = `<front><p>Preface</p></front><body><p>I <choice><sic>recieved</sic><corr>received</corr></choice> the <del>old</del> par
      <lb break="no"/>cel<note>See below.</note>, and <hi>w</hi>ept.<fw>12</fw></p></body><back><p>Index</p></back>`;
    expect(messagesOf(await readOne('a.xml', tei('Ann Lee', body)))).toEqual([
      ['Ann Lee', 'I recieved the parcel, and wept.'],
    ]);
  });

  test('a corpus gives a text for each work', async () => {
    const works =
      tei('<persName><forename>Ann</forename><surname>Lee</surname></persName>', '<l>one</l><l>two</l>') +
      tei('Bo', '<p>three</p>');
    expect(messagesOf(await readOne('a.xml', `<teiCorpus>${works}</teiCorpus>`))).toEqual([
      ['Ann Lee', 'one\ntwo'],
      ['Bo', 'three'],
    ]);
  });
});

test('an EPUB is read in the order of its spine, without its contents page', async () => {
  const book = epub([
    '<nav><p>Contents</p></nav>',
    '<p>First <span epub:type="pagebreak">2</span>part.</p>',
    '<p>Zoë’s part.</p>',
  ]);
  expect(await textOf('a.epub', book)).toBe('First part.\nZoë’s part.');
});

test('a docx is read as it stands after tracked changes, without its notes', async () => {
  const note = '<w:r><w:footnoteReference w:id="1"/></w:r>';
  const body = `<w:p>${run('A wel')}${run('l')}<w:r><w:noBreakHyphen/></w:r>${run('kept ')}<w:del><w:r><w:delText>old </w:delText></w:r></w:del><w:ins>${run('new ')}</w:ins>${run('book')}${note}${run('.')}</w:p>
    <w:tbl><w:tr><w:tc><w:p>${run('left')}</w:p></w:tc><w:tc><w:p>${run('right')}</w:p></w:tc></w:tr></w:tbl>`;
  const notes = `<w:footnotes xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:footnote w:id="1"><w:p>${run('Ibid.')}</w:p></w:footnote></w:footnotes>`;
  expect(await textOf('a.docx', docx(body, { 'word/footnotes.xml': notes }))).toBe(
    'A well-kept new book.\nleft\nright',
  );
});

test('an odt is read without its comments, notes and deletions', async () => {
  const body = `<text:tracked-changes><text:p>old</text:p></text:tracked-changes><text:h>Title</text:h>
    <text:p>A<text:s/>b<text:span>oo</text:span>k<text:note><text:p>Ibid.</text:p></text:note><office:annotation><text:p>Why?</text:p></office:annotation>.</text:p>`;
  expect(await textOf('a.odt', odt(body))).toBe('Title\nA book.');
});

test('RTF is read in its code page, without running heads, notes, pictures and deletions', async () => {
  const file = String.raw`{\rtf1\ansi\ansicpg1251{\fonttbl{\f0\fcharset204 Times;}}{\info{\author Ann}}{\header Page}\f0
\'c4\'e0 \ldblquote a\rdblquote  {\b bo}ok{\footnote Ibid.}{\deleted  old}\emdash \u233?{\pict 0a0b}\par {\field{\*\fldinst HYPERLINK "x"}{\fldrslt link}}}`;
  for (const name of ['a.rtf', 'a.doc']) expect(await textOf(name, file)).toBe('Да “a” book—é\nlink');
});

test('RTF is read without its hidden runs, also as Outlook saves it', async () => {
  const file = String.raw`{\rtf1\ansi\fromhtml1{\*\htmltag <p>}\htmlrtf one \htmlrtf0\v two\par\v0 three \v four \plain five}`;
  expect(await textOf('a.rtf', file)).toBe('one three five');
});

test('a document is known by its content, whatever its name', async () => {
  for (const format of ['doc', 'docx', 'odt', 'rtf', 'pdf'])
    expect((await readOne('letter.txt', readFileSync(fixture(`letter/document.${format}`)))).format).toBe(
      format,
    );
});

describe('a PDF', () => {
  const bodies = [
    [
      'The steward kept a long-term ledger of the govern-',
      'ment of the estate, and he was a well-',
      'read man whose long-',
      'term plans were never writ-',
    ],
    ['ten down. He came from an Anglo-', 'Irish family—', 'so he said—and he left in', '1794'],
    ['without a word to anyone.', '', 'Nobody in the house had seen him go,', 'and nobody asked.'],
    ['The ledger went with him,', 'and so did the keys.'],
  ];
  const TEXT = `The steward kept a long-term ledger of the government of the estate, and he was a well-read man whose long-term plans were never written down. He came from an Anglo-Irish family—so he said—and he left in 1794 without a word to anyone.\nNobody in the house had seen him go, and nobody asked. The ledger went with him, and so did the keys.`;

  test.each<[string, (page: number) => unknown[]]>([
    ['no margins', () => []],
    [
      'a head and a number',
      (page) => [
        [30, 'The Steward'],
        [770, `${page}`],
      ],
    ],
    [
      'heads that alternate and hold the number',
      (page) => [[30, page % 2 ? `A Tale ${page}` : `${page} The Steward`]],
    ],
    [
      'a foot of two lines',
      (page) => [
        [758, 'Private and personal'],
        [770, `Page ${page} of 4`],
      ],
    ],
    ['Roman numbers', (page) => [[770, ['i', 'ii', 'iii', 'iv'][page - 1]]]],
  ])('with %s gives running text', async (_, margins) => {
    expect(
      await textOf('a.pdf', pdf(bodies.map((lines, at) => [...margins(at + 1), ...printed(lines)]))),
    ).toBe(TEXT);
  });

  test('names its pages without text', async () => {
    const { notes } = await readOne('a.pdf', pdf([printed(bodies[3]), []]));
    expect(notes).toEqual(['No text could be read on 1 page (2).']);
  });
});
