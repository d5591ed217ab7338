import { expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { findingsOf } from '../../src/validation/checks/findings.ts';
import { formBearing, formsOf } from '../../src/validation/checks/forms.ts';
import { levelled } from '../../src/validation/hands/levelled.ts';
import { itemsOf, pileOf } from '../../src/validation/hands/pile.ts';
import { paragraphsIn } from '../../src/validation/hands/prose.ts';
import { written } from '../corpus/writers.ts';
import { documentOf, rowsOf, study } from '../studies/documents.ts';

const asWritten = (text) => text;
const small = (text) => text.toLowerCase();
const capitals = (text) => text.toUpperCase();
const transcribed = (text) => small(text).replaceAll('.', '');
const atEachStop = (debris) => (text) => text.replaceAll('. ', `.${debris}`);

/** Four texts by each author, in the form that is given for them. */
const authors = (forms, role = 'known') =>
  Object.entries<any>(forms).flatMap(([author, form], own) =>
    [0, 1, 2, 3].map((at) =>
      documentOf(
        role,
        author,
        `${author}/${at}`,
        form(written(`${role}${author}`.length + 10 * own + 100 * at)),
      ),
    ),
  );
const asked = (form, seed = 999) => documentOf('questioned', '', `q${seed}`, form(written(seed)));

test.each([
  [[], asWritten],
  [['only capitals'], capitals],
  [['no capitals'], small],
  [['no punctuation', 'no capitals'], transcribed],
  [['spaces before punctuation'], (text) => text.replaceAll('.', ' .')],
  [['codes of mail, such as “=20”'], atEachStop('=20 ')],
  [['escapes, such as “\\n”'], atEachStop('\\n')],
  [['remains of HTML'], atEachStop('<br>')],
  [['time stamps'], atEachStop(' [10:03] ')],
  [['the long s read as f'], atEachStop(' Of fuch ')],
  [['no capitals'], (text) => small(text).replaceAll('. ', '. I ')],
  [['marks of redaction'], atEachStop(' [REDACTED] ')],
  [['line numbers'], atEachStop(' 12 ')],
  [[], atEachStop(' Kom uit, ')],
  [['-ie for -y'], atEachStop(' Of anie ')],
  [[], (text) => `Print "\\n", "\\n" and "\\n" at [10:03]. ${text}`],
  [[], () => 'ok see you there'],
  [[], () => '联邦政府的权力来自人民，各州应当保留自己的法律和习惯。'.repeat(20)],
])('finds the forms %j', (forms, form) => expect(formsOf([asked(form)])).toEqual(forms));

test.each([
  [['sharedForm'], small, { Ann: small, Bo: asWritten, Cy: asWritten }],
  [[], small, { Ann: small, Bo: small, Cy: asWritten }],
  [[], small, { Ann: asWritten, Bo: asWritten }],
  [['otherForm'], asWritten, { Ann: capitals, Bo: asWritten }],
  [['otherForm'], capitals, { Ann: asWritten, Bo: asWritten }],
  [[], capitals, { Ann: capitals, Bo: capitals }],
])('a form bears %j on Ann', (bearing, form, forms) =>
  expect(formBearing(authors(forms))([asked(form)], 'Ann')).toEqual(bearing),
);

test('three reference authors of a form show what a stranger of that form looks like', () => {
  const bearing = (count) => {
    const forms = Object.fromEntries(
      [...'ABCDEFGHIJ'].map((name, at) => [name, at < count ? small : asWritten]),
    );
    return formBearing([...authors({ Ann: small }), ...authors(forms, 'reference')])([asked(small)], 'Ann');
  };
  expect([2, 3].map(bearing)).toEqual([['sharedForm'], []]);
});

test('a stranger’s transcript is not given to the one candidate who was transcribed', async () => {
  const documents = [...authors({ Ann: transcribed, Bo: asWritten, Cy: asWritten }), asked(transcribed)];
  const [answer] = rowsOf(await study('attribute', documents, { closedSet: true }), 'answers');
  expect(answer).toMatchObject({ author: null, nearest: 'Ann', note: expect.stringMatching(/^a form/) });
  expect((await findingsOf(documents, serial)).map(({ kind }) => kind)).toEqual(['form']);
});

test('nobody is named for a text that quotes them at length', async () => {
  const known = authors({ Ann: asWritten, Bo: asWritten, Cy: asWritten });
  const quoting = asked((text) => `${text} ${known[0].text.slice(0, 1800)}`);
  const [answer] = rowsOf(await study('attribute', [...known, quoting], { closedSet: true }), 'answers');
  expect(answer).toMatchObject({
    author: null,
    nearest: 'Ann',
    note: expect.stringMatching(/^a long passage/),
  });
});

test('Link sets texts in capitals apart, and reads no case where several have none', () => {
  const texts = [1, 2, 3, 4, 5].map((seed) => asked(seed < 3 ? capitals : asWritten, seed));
  const { kinds } = pileOf(
    itemsOf(texts, () => false),
    [],
  );
  expect(kinds.map(({ items }) => items.length).sort()).toEqual([2, 3]);
  const [one, two, three] = [1, 2, 3].map((seed) => written(seed));
  expect(levelled([small(one), two, three])).toEqual([small(one), two, three]);
  expect(levelled([small(one), small(two), three])).toEqual([one, two, three].map(small));
});

test.each([
  [['template'], (at) => `Ticket #${at}7 | Status: open | Posted via the helpdesk portal`],
  [['template'], (at) => `https://example.org/tickets/view?id=${at}1 and https://example.org/wiki/${at}`],
  [['template'], () => 'This was posted through the helpdesk portal of the county'],
  [[], () => 'Cheers all :D'],
])('what recurs in Ann’s texts alone bears %j', (bearing, line) => {
  const filled = (text) => text.replaceAll('\n\n', (_, at) => `\n\n${line(at)}\n\n`);
  const of = (forms) => formBearing(authors(forms))([asked(filled)], 'Ann');
  expect(of({ Ann: filled, Bo: asWritten, Cy: asWritten })).toEqual(bearing);
  expect(of({ Ann: filled, Bo: filled, Cy: filled })).toEqual([]);
});

test('a few peers do not make up for a form that hides the writer', () => {
  const forms = Object.fromEntries(
    [...'ABCDEFGHIJ'].map((name, at) => [name, at < 3 ? capitals : asWritten]),
  );
  const bearing = formBearing([...authors({ Ann: capitals }), ...authors(forms, 'reference')]);
  expect([capitals, asWritten].map((form) => bearing([asked(form)], 'Ann'))).toEqual([
    ['sharedForm'],
    ['otherForm'],
  ]);
});

test('Link reads no footer, link or stamp', () => {
  const own = ['one two three four', 'five six seven eight', 'nine ten eleven twelve'];
  const texts = own.map(
    (text, at) => `10:0${at} https://a.org/${at} ${text} Posted via the portal, ticket ${at}`,
  );
  expect(levelled(texts).map((text) => text.trim())).toEqual(own);
});

test('a passage in capitals is no other hand, unless most of the text is so', () => {
  const kindsIn = (...forms) =>
    paragraphsIn({ text: forms.map((form, at) => form(written(at, 50))).join('\n') }).map(({ kind }) => kind);
  expect(kindsIn(asWritten, capitals, asWritten)).toEqual([undefined, 'capitals', undefined]);
  expect(kindsIn(capitals, capitals, asWritten)).toEqual([undefined, undefined, undefined]);
});
