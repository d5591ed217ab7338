import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { loadPath } from '../../src/corpus/load-path.ts';
import { range } from '../../src/math/lists.ts';
import { runStudy } from '../../src/studies/run.ts';
import { folderOf } from './files.ts';
import { docx, eml, epub, msg, odt, pdf, printed, rtf, run, tagged, wrapped } from './saved.ts';
import { written } from './writers.ts';

const paragraphs = (text) => text.split('\n\n');
const pages = (lines) =>
  range(Math.ceil(lines.length / 12)).map((at) => [
    [30, 'A head'],
    ...printed(lines.slice(12 * at, 12 * at + 12)),
    [770, `${at + 1}`],
  ]);

type Way = [string, string, (text: string) => string | Uint8Array];

/** These leave a paragraph unmarked at the foot of a page, or a space after a hyphen. No feature sees either. */
const LOSSY_WAYS: Way[] = [
  ['wrapping after hyphens', 'txt', (text) => wrapped(text, 60).replaceAll('well-', 'well-\n')],
  ['PDF', 'pdf', (text) => pdf(pages(wrapped(text, 80).split('\n')))],
];
const WAYS: Way[] = [
  ['Windows line ends', 'txt', (text) => text.replaceAll('\n', '\r\n')],
  ['old Mac line ends', 'txt', (text) => text.replaceAll('\n', '\r')],
  ['hard wrapping', 'txt', (text) => wrapped(text, 60)],
  ['a line for each paragraph', 'txt', (text) => text.replaceAll('\n\n', '\n')],
  ['UTF-16', 'txt', (text) => iconv.encode(text, 'utf-16')],
  ['Windows-1252', 'txt', (text) => iconv.encode(text, 'windows-1252')],
  ['combining accents', 'txt', (text) => text.normalize('NFD')],
  ['Markdown', 'md', (text) => text.replaceAll('river', '*river*')],
  ['HTML', 'html', (text) => tagged('p', paragraphs(text))],
  ['TEI', 'xml', (text) => `<TEI><text>${tagged('p', paragraphs(text))}</text></TEI>`],
  ['EPUB', 'epub', (text) => epub([tagged('p', paragraphs(text))])],
  [
    'Word',
    'docx',
    (text) =>
      docx(
        paragraphs(text)
          .map((each) => `<w:p>${run(each)}</w:p>`)
          .join(''),
      ),
  ],
  ['OpenDocument', 'odt', (text) => odt(tagged('text:p', paragraphs(text)))],
  ['RTF', 'rtf', (text) => rtf(paragraphs(text))],
  ['mail', 'eml', (text) => eml('', `${wrapped(text, 72)}\n\nSent from my iPhone`)],
  ['Outlook', 'msg', (text) => msg({ body: text })],
  ['CSV', 'csv', (text) => `text\n"${text}"`],
];

/** All the numbers of an attribution, in which Ann's texts and the questioned one are saved in some way. */
async function numbers(extension, save) {
  const folder = folderOf({
    ...Object.fromEntries(
      range(4).map((at) => [`known/Ann/${at}.${extension}`, save(written(at, 300, { habit: 'upon' }))]),
    ),
    ...Object.fromEntries(
      range(4).map((at) => [`known/Bo/${at}.txt`, written(10 + at, 300, { habit: 'there' })]),
    ),
    [`q.${extension}`]: save(written(20, 300, { habit: 'house' })),
  });
  const known = await loadPath(join(folder, 'known'), 'known', serial);
  const questioned = await loadPath(join(folder, `q.${extension}`), 'questioned', serial);
  const documents = [...known.documents, ...questioned.documents];
  const { tables } = await runStudy.run({ study: 'attribute', documents, options: {} }, serial);
  return tables.map(({ rows }) =>
    rows.map((row) => Object.values(row).filter((cell) => typeof cell === 'number')),
  );
}

let plain;

test.each([...WAYS, ...LOSSY_WAYS])('%s changes no number of an answer', async (_, extension, save) => {
  plain ??= await numbers('txt', (text) => text);
  expect(await numbers(extension, save)).toEqual(plain);
});

test('a change of words does', async () => {
  plain ??= await numbers('txt', (text) => text);
  expect(await numbers('txt', (text) => text.replace('river', 'house'))).not.toEqual(plain);
});
