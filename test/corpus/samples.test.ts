import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { readPath } from '../../src/corpus/load-path.ts';
import { tokenise } from '../../src/text/text.ts';
import { fixture, folderOf, messagesOf, publius } from './files.ts';

const oneLine = (text) => text.replace(/\s+/g, ' ').trim();
const read = async (path) => (await readPath(fixture(path), serial)).readings[0];
const LETTER = readFileSync(fixture('letter/utf8.txt'), 'utf8');

test.each(readdirSync(fixture('letter')))('%s gives the letter, sign for sign', async (name) => {
  const { extracts } = await read(`letter/${name}`);
  expect(extracts.map(({ prose }) => oneLine(prose.text))).toEqual([oneLine(LETTER)]);
});

test.each(readdirSync(fixture('messages')))('%s gives the four messages', async (name) => {
  const reading = await read(`messages/${name}`);
  expect(messagesOf(reading)).toEqual([
    ['Sender One', 'are you coming later :-) or not'],
    ['Sender Two', 'Can’t. Working till 9 :('],
    ['Sender One', 'fine, tomorrow then\nbring the keys (both of them :-))'],
    ['Sender Two', 'Ok 👍🏽'],
  ]);
  expect(tokenise(reading.extracts[3].prose.text).tokens.map(({ kind }) => kind)).toEqual(['word', 'emoji']);
});

test('each broken file is named with its cause, and the rest go on', () => {
  const broken = readdirSync(fixture('broken')).map((name) => [
    name,
    readFileSync(fixture(`broken/${name}`)),
  ]);
  const { status, stdout, stderr } = publius(
    folderOf({ ...Object.fromEntries(broken), 'letter.txt': LETTER }),
    'text',
    '.',
  );
  expect([status, oneLine(stdout.split('\n\n')[0])]).toEqual([0, oneLine(LETTER)]);
  expect(
    stderr
      .trimEnd()
      .split('\n')
      .map((line) => line.split('. ')[0].replace(/\.$/, '')),
  ).toEqual([
    'Warning: digits-only.txt was left out: it has no words',
    'Warning: empty.txt was left out: it is empty',
    'Warning: picture-named-as.txt was left out: it is not text',
    'Warning: truncated.docx was left out: it is damaged',
    'Warning: scan-without-text.pdf: Read by OCR, which can mistake letters and punctuation',
  ]);
});

test('the built program reads every format as the source does', () => {
  const { stdout, stderr } = publius(fixture(''), 'text', 'letter');
  expect(stderr).toMatch(/^Warning: 2 messages filed under "letter" [^\n]*\n$/);
  expect(stdout.split('\n\n').map(oneLine)).toEqual(
    readdirSync(fixture('letter')).map(() => oneLine(LETTER)),
  );
});
