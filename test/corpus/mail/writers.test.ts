import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { proposeLayout } from '../../../src/corpus/layout.ts';
import { hasShared, sharedPath } from '../../shared.ts';
import { messagesOf, readFiles, readOne } from '../files.ts';
import { docx, eml, mbox, run } from '../saved.ts';

const [ANN, BO] = ['Ann Lee <ann@example.org>', 'Bo Day <bo@example.org>'];
const mail = (from, to = 'cy@example.org') =>
  `From: ${from}\nTo: ${to}\nMessage-ID: <1@example.org>\n\nWords.\n`;
const withParts = (from, ...parts) =>
  eml(
    from,
    `${parts.map((part) => `--${from.length}\n${part}\n`).join('')}--${from.length}--`,
    `Content-Type: multipart/mixed; boundary=${from.length}`,
  );
const file = (name, bytes) =>
  `Content-Disposition: inline; filename=${name}\nContent-Transfer-Encoding: base64\n\n${Buffer.from(bytes).toString('base64')}`;
const proposed = async (files, options = {}) =>
  proposeLayout((await readFiles(files)).readings, 'known', options);
const authors = async (files, options = {}) =>
  (await proposed(files, options)).entries.map(({ author }) => author);

test.each([
  [`=?utf-8?B?${btoa(ANN)}?=`, 'ann@example.org'],
  ['=?utf-8?Q?=22Ann_Lee=22_=3Cann=40example=2Eorg=3E?=', 'ann@example.org'],
  ['ann at example.org (Ann Lee)', 'ann@example.org'],
  ['ann en example.org (=?utf-8?Q?Ann_Lee?=)', 'ann@example.org'],
  [`Ann Lee via Garden <g@example.org>\nCc: ${BO}, ${ANN}`, 'ann@example.org'],
  [`"'Ann Lee' über Garten" <g@example.org>\nX-Original-Sender: ann@example.org`, 'ann@example.org'],
  [`"Ann Lee (via garden Mailing List)" <g@example.org>\nReply-To: ${BO}`, undefined],
  ['"Ann Lee ann@example.org [garden]" <g@example.org>', undefined],
  ['Ann Lee <g@example.org>\nList-Post: <mailto:g@example.org>', undefined],
  ['Ann Lee <notifications@example.org>', undefined],
  [`${ANN}\nSender: Garden <garden-bounces@example.org>`, 'ann@example.org'],
])('From: %s is Ann Lee', async (from, address) => {
  const [{ sender, metadata }] = (await readOne('a.eml', mail(from))).extracts;
  expect([sender, metadata.address]).toEqual(['Ann Lee', address]);
});

test.each([`${ANN}, ${BO}`, `${ANN}\nSender: ${BO}`])(
  'From: %s is nobody, and the user is told',
  async (from) => {
    const { entries, notes } = await proposed({ 'Ann/a.eml': mail(from), 'Bo/a.txt': 'Words.' });
    expect([entries[0].author, notes]).toEqual(['', [expect.stringContaining('unconfirmed: Ann/a.eml')]]);
  },
);

test('a receipt is not its sender’s writing', async () => {
  const receipt = eml(
    ANN,
    '--b\n\nYour message was read.\n--b--',
    'Content-Type: multipart/report; boundary=b',
  );
  expect(messagesOf(await readOne('a.eml', receipt))).toEqual([['Ann Lee', '']]);
});

test('an emlx whose count of bytes is wrong', async () => {
  const saved = `12   \n${mail(ANN)}<?xml version="1.0"?>\n<!DOCTYPE plist>\n<plist><dict/></plist>\n`;
  expect(messagesOf(await readOne('1.emlx', saved.replaceAll('\n', '\r\n')))).toEqual([
    ['Ann Lee', 'Words.'],
  ]);
});

test('a gzipped archive is read, and other gzipped files are refused', async () => {
  expect(messagesOf(await readOne('May.txt.gz', gzipSync(mbox([mail(ANN)]))))).toEqual([
    ['Ann Lee', 'Words.'],
  ]);
  await expect(readOne('a.txt.gz', gzipSync('Words.'))).rejects.toThrow(/Unpack it/);
});

test('raw mail in a table goes by its From line, unless a column is chosen', async () => {
  const rows = [mail(ANN), mail(BO), mail(ANN)]
    .map((text, at) => JSON.stringify({ user: `u${at}`, text }))
    .join('\n');
  expect(await authors({ 'a.jsonl': rows })).toEqual(['Ann Lee', 'Bo Day', 'Ann Lee']);
  const { readings } = await readFiles({ 'a.jsonl': rows }, { columns: { author: 'user' } });
  expect(proposeLayout(readings, 'known').entries.map(({ author }) => author)).toEqual(['u0', 'u1', 'u2']);
});

describe('attachments', () => {
  const sent = withParts(
    ANN,
    '\nSee these.',
    file('a.docx', docx(`<w:p>${run('A report.')}</w:p>`)),
    file('b.txt', 'Notes.'),
    file('c.png', 'x'),
    file('d.docx', 'x'),
    `Content-Type: message/rfc822\n\n${mail(BO)}`,
  );

  test('come after the messages, and each is accounted for', async () => {
    const { extracts, omitted } = await readOne('a.mbox', mbox([sent, mail(BO)]));
    expect(extracts.map(({ part, sender, prose }) => [part, sender, prose.text])).toEqual([
      ['1', 'Ann Lee', 'See these.'],
      ['2', 'Bo Day', 'Words.'],
      ['1/a.docx', undefined, 'A report.'],
      ['1/b.txt', undefined, 'Notes.'],
      ['1/message.eml', 'Bo Day', 'Words.'],
    ]);
    expect(omitted).toMatchObject([{ part: '1/c.png' }, { part: '1/d.docx', isUnreadable: true }]);
  });

  test.each([undefined, 'folders', 'senders'])('are nobody’s in the layout %s', async (layout) => {
    const found = await authors({ 'Ann Lee/a.eml': sent, 'Cy/a.txt': 'Words.' }, { layout });
    expect(found).toEqual(['Ann Lee', '', '', 'Bo Day', 'Cy']);
  });

  test('are not followed past the limit', async () => {
    let nested = mail(BO);
    for (const name of ['a', 'ab', 'abc', 'abcd'])
      nested = withParts(`${name}@example.org`, '\nSee.', `Content-Type: message/rfc822\n\n${nested}`);
    expect((await readOne('a.eml', nested)).omitted).toMatchObject([
      { reason: expect.stringContaining('3 messages deep') },
    ]);
  });
});

describe('mail in a person’s folder', () => {
  test.each([undefined, 'folders'])('is theirs only if they sent it (layout %s)', async (layout) => {
    const files = {
      'Lee/1.eml': mail(ANN),
      'Lee/2.eml': mail(BO),
      'Lee/3.eml': mail('Cy Fox <cy@example.org>'),
      'Lee/diary.txt': 'Words.',
      'Day/all.mbox': mbox([mail(BO), mail(ANN)]),
    };
    expect(await authors(files, { layout })).toEqual(['Lee', 'Day', 'Cy Fox', 'Lee', 'Day', 'Lee']);
    expect((await proposed(files, { layout })).notes).toEqual([
      expect.stringMatching(/^3 messages filed under/),
    ]);
  });

  test.each([
    [{ 'Ann/1.eml': mail(BO), 'Bo/1.eml': mail(ANN) }, ['Bo Day', 'Ann Lee']],
    [{ 'Cy/1.eml': mail(BO), 'Di/1.txt': 'Words.' }, ['Bo Day', 'Di']],
    [{ 'Al/1.eml': mail(BO), 'Al/2.txt': 'Words.', 'Di/1.txt': 'Words.' }, ['Bo Day', 'Al', 'Di']],
    [{ 'Ann/1.eml': mail('Ann Day <day@example.org>', ANN), 'Di/1.txt': 'Words.' }, ['Ann Day', 'Di']],
    [{ 'X/Inbox/1.eml': mail(BO), 'Y/1.eml': mail(ANN) }, ['Bo Day', 'Y']],
    [
      { 'Lee/1.eml': mail(ANN), 'Lee/2.eml': mail('Al Lee <al@example.org>'), 'Di/1.txt': 'Words.' },
      ['Ann Lee', 'Al Lee', 'Di'],
    ],
  ])('is not theirs where it may have been received: %#', async (files, expected) => {
    expect(await authors(files)).toEqual(expected);
  });

  test('stays under a label that the user chose', async () => {
    const files = { 'spam/1.eml': mail(ANN), 'spam/2.eml': mail(BO), 'ham/1.eml': mail(BO) };
    expect(await authors(files, { layout: 'folders' })).toEqual(['spam', 'spam', 'ham']);
  });
});

test.skipIf(!hasShared)('the shared mail gives its expected results', async () => {
  const read = (name) => readFileSync(sharedPath('inputs', 'evidence', name));
  const all = Object.entries<any>(JSON.parse(String(read('expected.json'))));
  const wordsOf = (entries) =>
    entries.flatMap(({ extract }) => extract.prose.text.toLowerCase().match(/\p{L}+/gu) ?? []);
  for (const [name, { must, mustNot, authors, notAuthors = {} }] of all.filter(([name]) =>
    /\.(?:emlx?|mbox)$|mail/.test(name),
  )) {
    const { entries } = await proposed({ [name]: read(name) });
    const by = (names) => wordsOf(entries.filter(({ author }) => names.split('|').includes(author)));
    const among = (words, wanted) => wanted.filter((word) => words.includes(word));
    expect([among(wordsOf(entries), must), among(wordsOf(entries), mustNot)], name).toEqual([must, []]);
    for (const [author, words] of Object.entries(authors))
      expect(among(by(author), words), name).toEqual(words);
    for (const [author, words] of Object.entries(notAuthors))
      expect(among(by(author), words), name).toEqual([]);
  }
});
