import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/corpus/limits.ts';
import { seeded } from '../../src/math/random.ts';
import { hasShared, sharedPath } from '../shared.ts';
import { fixture, readFiles, readOne, textOf } from './files.ts';
import { docx, odt, run, zip } from './saved.ts';

const paragraph = (...runs) => `<w:p>${runs.join('')}</w:p>`;
const styled = (properties, text) => run(text).replace('<w:r>', `<w:r><w:rPr>${properties}</w:rPr>`);
const mark = (kind) => `<w:r><w:fldChar w:fldCharType="${kind}"/></w:r>`;
const instruction = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const field = (code, result) => mark('begin') + code + mark('separate') + result + mark('end');

describe('a docx', () => {
  const STYLES = `<w:styles><w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="Aside"><w:basedOn w:val="Secret"/></w:style>
    <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style></w:styles>`;
  const box = `<w:txbxContent>${paragraph(run('boxed'))}</w:txbxContent>`;
  test.each([
    [
      'breaks',
      paragraph(
        run('a'),
        '<w:r><w:br w:type="page"/><w:t>b</w:t><w:br w:type="column"/><w:t>c</w:t><w:tab/><w:t>d</w:t><w:lastRenderedPageBreak/>\n<w:t>e</w:t></w:r>',
      ),
      'a b c de',
    ],
    [
      'a simple field',
      paragraph(run('see '), `<w:fldSimple w:instr="REF x">${run('here')}</w:fldSimple>`),
      'see here',
    ],
    [
      'a field in a field',
      paragraph(field(instruction('IF ') + field(instruction('PAGE'), run('one')), run('yes'))),
      'yes',
    ],
    [
      'a table of contents',
      paragraph(field(instruction(' TOC \\o'), run('Title 3'))) + paragraph(run('Title')),
      'Title',
    ],
    [
      'hidden runs',
      paragraph(styled('<w:vanish/>', 'no '), styled('<w:vanish w:val="false"/>', 'yes')),
      'yes',
    ],
    [
      'hidden styles',
      paragraph(styled('<w:rStyle w:val="Aside"/>', 'no '), styled('<w:rStyle w:val="Loop"/>', 'yes')) +
        paragraph(
          '<w:pPr><w:pStyle w:val="Secret"/></w:pPr>',
          run('no '),
          styled('<w:vanish w:val="0"/>', 'too'),
        ),
      'yes\ntoo',
    ],
    ['a hidden paragraph mark', paragraph('<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>', run('yes')), 'yes'],
    [
      'text that was once hidden',
      paragraph(styled('<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>', 'yes')),
      'yes',
    ],
    [
      'ruby',
      paragraph(
        `<w:r><w:ruby><w:rt>${run('さぎ')}</w:rt><w:rubyBase>${run('鷺')}</w:rubyBase></w:ruby></w:r>`,
        run('だ'),
      ),
      '鷺だ',
    ],
    [
      'ruby as a field',
      paragraph(
        mark('begin'),
        instruction('EQ \\* jc2 \\o\\ad(\\s\\up 9(さぎ),'),
        instruction('鷺)'),
        mark('end'),
        run('だ'),
      ),
      '鷺だ',
    ],
    [
      'moved text and a deleted break',
      paragraph(
        '<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>',
        `<w:moveFrom>${run('b ')}</w:moveFrom>`,
        run('a '),
      ) + paragraph(`<w:moveTo>${run('b')}</w:moveTo>`),
      'a b',
    ],
    [
      'a text box',
      paragraph(
        `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
        run('body'),
      ),
      'boxed\nbody',
    ],
    ['a symbol', paragraph(run('fine '), '<w:r><w:sym w:font="Wingdings" w:char="F04A"/></w:r>'), 'fine ☺'],
  ])('with %s', async (_, body, text) => {
    expect(await textOf('a.docx', docx(body, { 'word/styles.xml': STYLES }))).toBe(text);
  });

  test('is found by its relationship, whatever its prefixes', async () => {
    const file = zip({
      '_rels/.rels':
        '<Relationships><Relationship Type="http://a.example/officeDocument" Target="/word/document2.xml"/></Relationships>',
      'word/document2.xml': '<x:document><x:body><x:p><x:r><x:t>word</x:t></x:r></x:p></x:body></x:document>',
    });
    expect(await textOf('a.docx', file)).toBe('word');
  });

  test('that breaks off is damaged', async () => {
    await expect(
      readOne('a.docx', zip({ 'word/document.xml': `<w:document>${paragraph(run('half'))}` })),
    ).rejects.toThrow(/damaged/);
  });
});

test.each([
  [
    'ruby',
    '<text:p><text:ruby><text:ruby-base>鷺</text:ruby-base><text:ruby-text>さぎ</text:ruby-text></text:ruby>だ</text:p>',
    '鷺だ',
  ],
  ['a hidden style', '<text:p text:style-name="Aside">no</text:p><text:p>yes</text:p>', 'yes'],
  [
    'a hidden section',
    '<text:section text:display="none"><text:p>no</text:p></text:section><text:p>yes</text:p>',
    'yes',
  ],
  [
    'hiding fields',
    '<text:p><text:hidden-paragraph text:is-hidden="true"/>no</text:p><text:p><text:hidden-text text:is-hidden="true">no</text:hidden-text>on <text:date>Monday</text:date></text:p>',
    'on Monday',
  ],
])('an odt with %s', async (_, body, text) => {
  const styles = `<office:styles><style:style style:name="Secret"><style:text-properties text:display="none"/></style:style>
    <style:style style:name="Aside" style:parent-style-name="Secret"><style:text-properties/></style:style></office:styles>`;
  expect(await textOf('a.odt', odt(body, '', { 'styles.xml': styles }))).toBe(text);
});

test.each([
  ['Mac Roman', String.raw`\mac\deff0{\fonttbl{\f0 Times;}}caf\'8e`, 'café'],
  ['a Mac code page', String.raw`\mac\ansicpg10007 \'84\'e0`, 'Да'],
  ['a Mac font', String.raw`\ansi{\fonttbl{\f0\fcharset77 Times;}}\f0 caf\'8e`, 'café'],
  ['code page 437', String.raw`\pc caf\'82`, 'café'],
  ['code page 850', String.raw`\pca sm\'9br`, 'smør'],
  ['Shift JIS', String.raw`\ansi\ansicpg932 \'93\'fa\'96\'7b\'83A`, '日本ア'],
  [
    'a Chinese font',
    String.raw`\ansi{\fonttbl{\f0 Times;}{\f1\fcharset134 SimSun;}}a {\f1\'d6\'d0\'ce\'c4}`,
    'a 中文',
  ],
  ['UTF-8', String.raw`\ansi\ansicpg65001 caf\'c3\'a9`, 'café'],
  ['Unicode with substitutes', String.raw`\ansi\uc2\u26085\'93\'fa and \uc1\u-10179?\u-8704?`, '日 and 😀'],
  [
    "TextEdit's fonts",
    String.raw`\ansi{\fonttbl\f0\fswiss\fcharset0 Helvetica;\f1\fnil\fcharset204 Times;}\f0 a \f1\'c4\'e0`,
    'a Да',
  ],
  [
    'nested cells and a column',
    String.raw`\ansi a\nestcell b\nestcell{\*\nesttableprops\nestrow}{\nonesttables\par}c\cell\row d\column e`,
    'a\nb\nc\nd\ne',
  ],
])('RTF with %s', async (_, body, text) => {
  expect(await textOf('a.rtf', `{\\rtf1${body}}`)).toBe(text);
});

describe('nested markup', () => {
  const nested = (depth) => {
    const within = (tag, inner) => `<${tag}>`.repeat(depth) + inner + `</${tag}>`.repeat(depth);
    return {
      'a.docx': docx(within('w:sdt', paragraph(run('word')))),
      'a.odt': odt(within('text:span', 'word')),
      'a.html': within('div', 'word'),
      'a.xml': `<TEI><text>${within('hi', 'word')}</text></TEI>`,
      'a.rtf': `{\\rtf1 ${'{'.repeat(depth)}word${'}'.repeat(depth)}}`,
    };
  };

  test('is read up to the limit', async () => {
    const { readings, skipped } = await readFiles(nested(LIMITS.markupDepth - 10));
    expect(skipped).toEqual([]);
    for (const { extracts } of readings) expect(extracts[0].prose.text).toBe('word');
  });

  test('is refused past it, and not as damaged', async () => {
    const files = { ...nested(LIMITS.markupDepth + 1), 'a.md': `${'>'.repeat(LIMITS.markupDepth + 1)} word` };
    const { skipped } = await readFiles(files);
    expect(skipped).toEqual(
      Object.keys(files).map((path) => ({
        path,
        cause: expect.stringMatching(/^its markup is nested.*5,000 levels/),
      })),
    );
  });
});

describe('a corrupted doc', () => {
  const sound = readFileSync(fixture('letter/document.doc'));
  const sectorAt = (place) => 512 * (1 + sound.readInt32LE(place));
  const [table, directory] = [sectorAt(76), sectorAt(48)];
  const changed = (place, value) => {
    const copy = Buffer.from(sound);
    copy.writeInt32LE(value, place);
    return copy;
  };

  test.each([
    ['sectors in a circle', changed(table + 4 * 4, 3)],
    ['small sectors in a circle', changed(sectorAt(60) + 4 * 5, 4)],
    ['entries in a circle', changed(directory + 128 * 3 + 68, 1)],
    ['its end missing', sound.subarray(0, 5000)],
  ])('with %s is named, and the next file is read', async (_, bad) => {
    const { readings, skipped } = await readFiles({ 'bad.doc': bad, 'good.doc': sound });
    expect(skipped).toEqual([{ path: 'bad.doc', cause: expect.stringMatching(/^it is damaged/) }]);
    expect(readings).toHaveLength(1);
  });

  test('never ends the process, wherever it is changed', async () => {
    const random = seeded(1);
    const upTo = (most) => Math.floor(random() * most);
    const count = Number(process.env.CORRUPTED_DOCS ?? 300);
    for (let number = 0; number < count; number++) {
      const bad = Buffer.from(sound);
      for (let changes = 1 + upTo(8); changes > 0; changes--) {
        const [from, length] = [
          [8, 120],
          [table, 100],
          [directory, 1024],
          [0, sound.length - 8],
        ][upTo(4)];
        bad.writeInt32LE([upTo(24) - 3, upTo(2 ** 31), -upTo(2 ** 31)][upTo(3)], from + 4 * upTo(length / 4));
      }
      const { readings, skipped } = await readFiles({ 'bad.doc': bad });
      expect(readings.length + skipped.length).toBe(1);
    }
  });
});

test.skipIf(!hasShared)('every shared document gives its expected words and author', async () => {
  const expected = JSON.parse(readFileSync(sharedPath('inputs/evidence/expected.json'), 'utf8'));
  const wordsOf = (extracts) => extracts.flatMap(({ prose }) => prose.text.toLowerCase().match(/\p{L}+/gu));
  for (const [name, { must, mustNot, authors = {} }] of Object.entries<any>(expected)) {
    if (!/^(docx|odt|rtf|tei)-/.test(name)) continue;
    const { extracts } = await readOne(name, readFileSync(sharedPath('inputs/evidence', name)));
    expect(wordsOf(extracts), name).toEqual(expect.arrayContaining(must));
    for (const word of mustNot) expect(wordsOf(extracts), name).not.toContain(word);
    for (const [author, words] of Object.entries<string[]>(authors))
      expect(wordsOf(extracts.filter(({ sender }) => sender === author)), name).toEqual(
        expect.arrayContaining(words),
      );
  }
});
