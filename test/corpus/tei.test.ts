import { expect, test } from 'vitest';
import { messagesOf, readOne, textOf } from './files.ts';

const header = (statement, more = '') =>
  `<teiHeader><fileDesc><titleStmt><title>Letters</title>${statement}</titleStmt></fileDesc>${more}</teiHeader>`;
const tei = (body, statement = '', more = '') =>
  `<TEI>${header(statement, more)}<text><body><p>${body}</p></body></text></TEI>`;
const PEOPLE =
  '<listPerson><person xml:id="al"><persName>Ann Lee</persName><birth>1800</birth></person></listPerson>';
const tokens = (text) =>
  text.split(' ').map((token) => (/\p{L}/u.test(token) ? `<w>${token}</w>` : `<pc>${token}</pc>`));

test.each([
  ['an identifier', tei('a', '<author>Ann Lee <idno>7</idno><note>poet</note></author>'), 'Ann Lee'],
  [
    'two forms of a name',
    tei('a', '<author><persName>Ann Lee</persName><persName>Анна Ли</persName></author>'),
    'Ann Lee',
  ],
  ['a reference', tei('a', '<author ref="#al"/>', PEOPLE), 'Ann Lee'],
  ['a reference in the name', tei('a', '<author><persName ref="#al"/></author>', PEOPLE), 'Ann Lee'],
  [
    'a reference to the corpus',
    `<teiCorpus>${header('', PEOPLE)}${tei('a', '<author ref="#al"/>')}</teiCorpus>`,
    'Ann Lee',
  ],
  ['a key alone', tei('a', '<author key="Lee, Ann"/>'), 'Lee, Ann'],
  ['two authors', tei('a', '<author>Ann</author><author>Bo</author>'), 'Ann and Bo'],
  [
    'a sender',
    tei(
      'a',
      '',
      '<correspAction type="received"><persName>Bo</persName></correspAction><correspAction type="sent"><persName>Ann</persName></correspAction>',
    ),
    'Ann',
  ],
  ["the corpus's author", `<teiCorpus>${header('<author>Ann</author>')}${tei('a')}</teiCorpus>`, 'Ann'],
  ['an editor alone', tei('a', '<editor>Bo</editor>'), undefined],
])('TEI with %s names its author', async (_, file, author) => {
  expect(messagesOf(await readOne('a.xml', file))).toEqual([[author, 'a']]);
});

test.each([
  ['tokens without spaces', tokens('I said , " do n\'t ( ever ) " .').join(''), 'I said, "don\'t (ever)".'],
  ['a token a line', tokens('Yes , well - kept .').join('\n'), 'Yes, well-kept.'],
  [
    'joined tokens',
    '<w join="right">can</w><w>not</w><w>g<hi>o</hi></w><pc join="left">–</pc>',
    'cannot go–',
  ],
  ['a choice in a word', 'rec<choice>\n<corr>ei</corr>\n<sic>ie</sic>\n</choice>ve', 'recieve'],
  ["only an editor's choices", '<choice><corr>one</corr><corr>two</corr></choice>', 'one'],
  [
    'a choice in a choice',
    '<choice><reg>the</reg><orig><choice><expan>the</expan><abbr>ye</abbr></choice></orig></choice>',
    'ye',
  ],
  [
    'variant readings',
    '<app><rdg>no</rdg><lem>one</lem></app> <app><rdg>two</rdg><rdg>no</rdg></app>',
    'one two',
  ],
  ['a gap', 'one<gap><desc>torn</desc></gap>two', 'one two'],
])('TEI with %s', async (_, body, text) => {
  expect(await textOf('a.xml', tei(body))).toBe(text);
});

test('P4 is read with its entities, its numbered divisions and the spellings in its attributes', async () => {
  const file = `<!DOCTYPE TEI.2 [<!ENTITY town "Orl&eacute;ans"><!ENTITY file SYSTEM "letter.txt">]><TEI.2>${header('<author>Zo&euml;</author>')}
    <text><div1>&town;&mdash;<corr sic="teh">the</corr> end</div1><div1>&amp;eacute; &file;</div1></text></TEI.2>`;
  expect(messagesOf(await readOne('a.xml', file))).toEqual([['Zoë', 'Orléans—teh end\n&eacute; &file;']]);
});
