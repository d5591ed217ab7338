import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { messagesOf, readOne, textOf } from '../files.ts';
import { compressedRtf, msgFile, pstFile } from './outlook-files.ts';

const from = (name) => ({ 0x001a001f: 'IPM.Note', 0x0c1a001f: name, 0x0c1f001f: `${name}@example.org` });
const JAPANESE = Buffer.from('\x1b$B$3$s$K$A$O\x1b(B');

describe.each([
  ['a.msg', msgFile],
  ['a.pst', (message) => pstFile({ Sent: [message] })],
])('%s', (name, saved) => {
  test.each([
    [65001, Buffer.from('Zoë won’t.'), 'Zoë won’t.'],
    [20127, Buffer.from('Plain words.'), 'Plain words.'],
    [50220, JAPANESE, 'こんにちは'],
    [50220, iconv.encode('こんにちは', 'cp932'), 'こんにちは'],
    [28592, iconv.encode('Żółw śpi.', 'iso-8859-2'), 'Żółw śpi.'],
    [20866, iconv.encode('Привет.', 'koi8-r'), 'Привет.'],
    [1251, iconv.encode('Привет.', 'cp1251'), 'Привет.'],
    [936, iconv.encode('你好', 'gbk'), '你好'],
  ])('in code page %i', async (page, bytes, text) => {
    for (const tag of [0x3ffd0003, 0x3fde0003])
      for (const body of [0x1000001e, 0x10130102])
        expect(await textOf(name, saved({ ...from('Ann'), [tag]: page, [body]: bytes }))).toBe(text);
  });

  test.each([
    String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}\f0 Zo\'eb is out.\par}`,
    String.raw`{\rtf1\ansi\ansicpg1252\fromtext{\fonttbl{\f0 Arial;}}Zo\'eb is out.\par}`,
    String.raw`{\rtf1\ansi\ansicpg65001\fromtext Zo\'c3\'ab is out.\par}`,
    String.raw`{\rtf1\ansi\ansicpg1252\fromhtml1{\*\htmltag64 <p>}Zo\'eb is out.{\*\htmltag64 </p><blockquote>}Is she?{\*\htmltag64 </blockquote>}}`,
  ])('with only the compressed RTF %s', async (rtf) => {
    const reading = await readOne(name, saved({ ...from('Ann'), 0x10090102: compressedRtf(rtf) }));
    expect(messagesOf(reading)).toEqual([['Ann', 'Zoë is out.']]);
  });

  test('sent on behalf of another is nobody’s, unless a list sent it', async () => {
    const forBo = { 0x0042001f: 'Bo', 0x0065001f: 'bo@example.org', 0x1000001f: 'Yes.' };
    expect((await readOne(name, saved({ ...from('Ann'), ...forBo }))).extracts[0].isUnconfirmed).toBe(true);
    expect(messagesOf(await readOne(name, saved({ ...from('garden-bounces'), ...forBo })))).toEqual([
      ['Bo', 'Yes.'],
    ]);
  });
});

test('the attachment of a msg is offered without an author', async () => {
  const attached = { 0x3707001f: 'notes.txt', 0x37010102: Buffer.from('A report.') };
  const { extracts } = await readOne(
    'a.msg',
    msgFile({ ...from('Ann'), 0x1000001f: 'See this.' }, [attached]),
  );
  expect(extracts).toMatchObject([
    { sender: 'Ann' },
    { part: 'notes.txt', isUnconfirmed: true, original: 'A report.' },
  ]);
});

test('compressed RTF that states a false length is refused at once', async () => {
  const rtf = compressedRtf(String.raw`{\rtf1 a}`).fill(0x7f, 0, 4);
  await expect(readOne('a.msg', msgFile({ 0x10090102: rtf }))).rejects.toThrow(/damaged/);
});

test('a store accounts for each of its items', async () => {
  const store = pstFile({
    Inbox: [{ ...from('Bo'), 0x1000001f: 'Coming?' }, null],
    Sent: [{ ...from('Ann'), 0x0037001f: '\x01\x05RE: Party', 0x1000001f: 'No.\r\n\r\n> Coming?' }],
    Contacts: [{ 0x001a001f: 'IPM.Contact', 0x1000001f: 'A note.' }],
  });
  const { extracts, omitted } = await readOne('a.ost', store);
  expect(extracts).toMatchObject([
    { part: 'Inbox/1', sender: 'Bo', prose: { text: 'Coming?' } },
    { part: 'Sent/3', sender: 'Ann', prose: { text: 'No.' }, metadata: { subject: 'RE: Party' } },
  ]);
  expect(omitted).toMatchObject([{ part: 'Inbox/2', isUnreadable: true }, { part: 'Contacts/4' }]);
  await expect(readOne('a.pst', store.subarray(0, 1200))).rejects.toThrow(/damaged/);
  await expect(readOne('a.pst', store.fill(2, 0x201, 0x202))).rejects.toThrow(/high encryption/);
});
