import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { borrowedWords } from '../../src/corpus/exclusions/borrowed.ts';
import { quotationExclusions } from '../../src/corpus/exclusions/quotations.ts';
import { ownWords } from '../../src/corpus/reading.ts';
import { SEEDED, anyText } from '../text/prose.ts';
import { readOne } from './files.ts';

const OWN = 'i cant come tmrw, SORRY :( 👍🏽';
const DISCLAIMER =
  'This e-mail is confidential and intended solely for the addressee.\nIf you have received it in error, notify the sender.';

function cleaned(text, isMail) {
  const exclusions = borrowedWords(text, isMail);
  return [ownWords(text, exclusions).text, ...new Set(exclusions.map(({ reason }) => reason))];
}

describe.each(['\n', '\r\n'])('with lines ending in %j', (end) => {
  test.each([
    [
      'On Mon, 14 Oct 2024 at 09:00, Bo <bo@example.org> wrote:\n> Coming?\n>\n> > Party at six',
      'quoted reply',
    ],
    ['On Mon, 14 Oct 2024 at 09:00, Bo Smith <\nbo@example.org> wrote:\n\n> Coming?', 'quoted reply'],
    ['On 14 Oct 2024, at 09:00, Bo <bo@example.org> wrote:\n\nComing?', 'quoted reply'],
    ['Am 14.10.2024 um 09:00 schrieb Bo:\n> Kommst du?', 'quoted reply'],
    ['Le 14 oct. 2024 à 09:00, Bo a écrit :\n> Tu viens ?', 'quoted reply'],
    ['-----Original Message-----\nFrom: Bo\n\nComing?', 'quoted reply'],
    [
      '________________________________\nVon: Bo <bo@example.org>\nGesendet: Montag\nBetreff: Fest\n\nKommst du?',
      'quoted reply',
    ],
    ['---------- Forwarded message ---------\nFrom: Bo\n\nParty at six', 'forwarded message'],
    ['Begin forwarded message:\n\nParty at six', 'forwarded message'],
    ['-- \nAnn Lee\nAccounts | +44 20 7946 0000', 'signature'],
    ['Sent from my iPhone', 'signature'],
    [DISCLAIMER, 'disclaimer'],
    ['The information in this message may be privileged. Any unauthorised use is prohibited.', 'disclaimer'],
  ])('%j is excluded, from mail and from pasted text', (tail, reason) => {
    const text = `${OWN}\n\n${tail}\n`.replaceAll('\n', end);
    for (const isMail of [true, false]) expect(cleaned(text, isMail)).toEqual([OWN, reason]);
  });

  test('Project Gutenberg boilerplate is excluded at both ends', () => {
    const book = `The Project Gutenberg eBook of A\n\n*** START OF THE PROJECT GUTENBERG EBOOK A ***\n\nProduced by volunteers\n\n${OWN}\n\n*** END OF THE PROJECT GUTENBERG EBOOK A ***\nLicence`;
    expect(cleaned(book.replaceAll('\n', end), false)).toEqual([OWN, 'Project Gutenberg boilerplate']);
  });
});

test('answers between quoted lines stay', () => {
  expect(cleaned('Bo wrote:\n> Coming?\n\nno\n\n> Why?\n\nwork', true)).toEqual(['no\nwork', 'quoted reply']);
});

test("the closing phrase is the writer's, and the card under it is not", () => {
  const text = `${OWN}\n\nKind regards,\nAnn Lee\nHead of Accounts\n${DISCLAIMER}`;
  expect(cleaned(text, true)).toEqual([`${OWN}\nKind regards,`, 'signature', 'disclaimer']);
});

test.each([
  'Ann Lee\nHead of Accounts\nT: 020 7946 0000',
  'Zoë O’Neill | Logistics\nNorthgate Ltd\nwww.example.org',
  'Dr. Jan de Vries\njan@example.org',
])('the card %j is excluded from mail, though nothing introduces it', (card) => {
  expect(cleaned(`${OWN}\n\n${card}`, true)).toEqual([OWN, 'signature']);
});

test('a mail saved as text loses its header', () => {
  expect(cleaned(`From: Ann\nSent: Monday\nTo: Bo\nSubject: Party\n\n${OWN}`, false)).toEqual([
    OWN,
    'mail header',
  ]);
});

test.each([
  ['In her diary she wrote:\n\nNothing happened today.', false],
  ['so annoying\n>.<\n> implying that i care', false],
  ['so annoying\n>:( really', true],
  ['He left.\n\n--\n\nChapter Two', false],
  ['Sent from my phone so excuse the typos', true],
  ['You know what to do.\n\nPAY NOW\nCALL 07700 900123', true],
  ['You know what to do.\n\nAnn Lee\nshe can be reached on 07700 900123', true],
  ['Ann Lee\n07700 900123', true],
  ['Thanks\nP.S. Bring The Keys', true],
  ['Thanks,\nbut I would rather stay at home', true],
  ['This message is confidential, so tell nobody.', true],
  ['I found it on Project Gutenberg, or write to a@example.org.', false],
])('%j is all its writer’s', (text, isMail) => expect(borrowedWords(text, isMail)).toEqual([]));

test('the original is untouched, and an exclusion can be taken back', async () => {
  const text = `${OWN}\r\n\r\nSent from my iPad\r\n`;
  const [{ original, exclusions, prose }] = (await readOne('a.txt', text)).extracts;
  expect([original, prose.text]).toEqual([text, OWN]);
  expect(
    ownWords(
      original,
      exclusions.map((each) => ({ ...each, active: false })),
    ).text,
  ).toBe(`${OWN}\nSent from my iPad`);
});

test.each([
  ['He said "go home" and “stay”, twice.', 'He said and, twice.'],
  ['Er sagte „nein“ und »ja«. Il dit « non » encore.', 'Er sagte und. Il dit encore.'],
  ["She said 'I don't know the boys' names,' and left.", 'She said and left.'],
  ['‘It’s late,’ he said.', 'he said.'],
  ['He began: "One.\n\n"Two." Then he sat.', 'He began:\nThen he sat.'],
  ["'Tis the boys' 12\" record, isn't it?", "'Tis the boys' 12\" record, isn't it?"],
  ['A "mark that is never closed.\n\nMore.', 'A "mark that is never closed.\nMore.'],
])('without its quotations, %j is %j', (text, rest) => {
  expect(ownWords(text, quotationExclusions(text)).text).toBe(rest);
});

test('exclusions lie in order inside any text', () => {
  const line = fc.oneof(
    anyText,
    fc.constantFrom(
      '',
      '-- ',
      '> a',
      'Bo wrote:',
      'From: a@b.c',
      'Sent: 1',
      'Subject: x',
      'Thanks',
      'Ann',
      DISCLAIMER,
    ),
  );
  fc.assert(
    fc.property(fc.array(line), fc.boolean(), (lines, isMail) => {
      const text = lines.join('\n');
      let reached = 0;
      for (const { start, end } of borrowedWords(text, isMail)) {
        expect(0 <= start && start < end && reached < end && end <= text.length).toBe(true);
        reached = end;
      }
    }),
    SEEDED,
  );
});

test.each([
  'From: Ann Lee <ann@example.org>\nTo: bo@example.org\ncc: cy@example.org\nSubject: the report\n\nHere it is.\n',
  'To: Bo/HOU/ECT@ECT\ncc:\nSubject: Re: report\n\nHere it is.\n',
  'Here it is.\n\n\nAnn Lee@ECT\n03/04/2001 10:11 AM\nTo: Bo/HOU/ECT@ECT\ncc:\nSubject: Re: report\n\nPlease send it.\n',
])('a header in a mail saved as plain text is nobody’s style: %j', (text) => {
  const kept = borrowedWords(text).reduceRight(
    (rest, { start, end }) => rest.slice(0, start) + rest.slice(end),
    text,
  );
  expect(kept.trim()).toBe('Here it is.');
});
