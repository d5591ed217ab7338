import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import { LIMITS } from '../../src/corpus/limits.ts';
import { readPath } from '../../src/corpus/load-path.ts';
import { unread } from '../../src/corpus/reading.ts';
import { SEEDED } from '../text/prose.ts';
import { fixture, folderOf, readFiles } from './files.ts';
import { compound, docx, eml, epub, msg, odt, pdf, printed, run, zip } from './saved.ts';

const GOOD = { 'good.txt': 'Some words.' };

/** The paths that were read, and the causes of those that were not. */
async function outcome(folder) {
  const { readings, skipped } = await readPath(folder, serial);
  return [
    readings.map(({ path }) => path),
    Object.fromEntries(unread(skipped).map(({ path, cause }) => [path, cause])),
  ];
}

/** Changes the directory entries of an archive: the flags lie at 8, and the unpacked size at 24. */
function restated(archive, change) {
  const bytes = Buffer.from(archive);
  for (let at = -1; (at = bytes.indexOf('PK\x01\x02', at + 1)) >= 0;) change(bytes.subarray(at));
  return bytes;
}
const claiming = (archive, size) => restated(archive, (entry) => entry.writeUInt32LE(size, 24));

function lockedDoc() {
  const bytes = readFileSync(fixture('letter/document.doc'));
  bytes[bytes.indexOf(Buffer.from([0xec, 0xa5])) + 11] |= 1;
  return bytes;
}
const KEY = `<${'ab'.repeat(32)}>`;
const LETTER = docx(`<w:p>${run('Words')}</w:p>`);

test.each<[string, string | Uint8Array, RegExp]>([
  [
    'locked.pdf',
    pdf([printed(['Words'])], `/ID[${KEY}${KEY}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${KEY}/U${KEY}>>`),
    /encrypted/,
  ],
  ['locked.docx', compound({ EncryptedPackage: Buffer.alloc(64) }), /encrypted/],
  ['locked.doc', lockedDoc(), /encrypted/],
  ['locked.odt', odt('', '<manifest:encryption-data/>'), /encrypted/],
  [
    'locked.epub',
    epub(['x'], { 'META-INF/encryption.xml': '<CipherReference URI="OPS/text/part%209.xhtml"/>' }),
    /encrypted/,
  ],
  ['locked.zip', restated(zip(GOOD), (entry) => (entry[8] |= 1)), /encrypted/],
  [
    'locked.eml',
    eml('a@example.org', 'MIAG', 'Content-Type: application/pkcs7-mime; smime-type=enveloped-data'),
    /encrypted/,
  ],
  ['locked.msg', msg({ kind: 'IPM.Note.SMIME' }), /encrypted/],
  ['scan.pdf', pdf([[]]), /no words/],
  ['cut.pdf', '%PDF-1.4 and no more', /damaged/],
  ['cut.zip', zip(GOOD).subarray(0, 60), /damaged/],
  ['cut.jsonl', '{"text":"a"}\n{"text":', /line 2 is not JSON/],
  ['old.xls', compound({ Workbook: Buffer.alloc(64) }), /old Excel format. Save it as xlsx/],
  ['slides.pptx', zip({ 'ppt/presentation.xml': '<p/>' }), /not in a format that can be read/],
  ['huge.docx', claiming(LETTER, LIMITS.fileBytes + 1), /more than 256 MB/],
  ['wordy.docx', claiming(LETTER, LIMITS.markupBytes + 1), /more than 48 MB/],
  ['lying.docx', claiming(LETTER, 10), /damaged/],
  [
    'huge.zip',
    claiming(zip({ a: 'a', b: 'b', c: 'c', d: 'd', e: 'e' }), LIMITS.fileBytes),
    /limit of 1,024 MB/,
  ],
  ['lines.csv', 'a\n'.repeat(LIMITS.lines + 1), /more than 2,000,000 lines/],
  ['rows.csv', `text\n${'a\n'.repeat(LIMITS.texts + 1)}`, /more than 500,000 texts/],
])('%s is named with its cause, and the rest go on', async (name, content, cause) => {
  expect(await outcome(folderOf({ ...GOOD, [name]: content }))).toEqual([
    ['good.txt'],
    { [name]: expect.stringMatching(cause) },
  ]);
});

test.each(['doc', 'docx', 'odt', 'rtf', 'pdf'])(
  'a %s that is cut short or altered anywhere is read or named',
  async (format) => {
    const whole = readFileSync(fixture(`letter/document.${format}`));
    await fc.assert(
      fc.asyncProperty(fc.nat(whole.length - 1), fc.option(fc.nat(255), { freq: 2 }), async (at, byte) => {
        const bytes = byte === null ? whole.subarray(0, at) : Buffer.from(whole).fill(byte, at, at + 1);
        const { readings, skipped } = await readFiles({ [`a.${format}`]: bytes });
        expect(readings.length + skipped.length).toBe(1);
      }),
      { ...SEEDED, numRuns: 20 },
    );
  },
);

describe('an archive', () => {
  test('cannot name a place outside itself', async () => {
    const archive = zip({ '../../up.txt': 'a', '/root.txt': 'b', 'C:\\drive\\c.txt': 'c' });
    expect(await outcome(folderOf({ 'a.zip': archive }))).toEqual([
      ['a.zip/drive/c.txt', 'a.zip/root.txt', 'a.zip/up.txt'],
      {},
    ]);
  });

  test('is not unpacked past the size that it states', async () => {
    const archive = claiming(zip({ 'a.txt': 'a'.repeat(1 << 20) }), 100);
    expect(await outcome(folderOf({ 'a.zip': archive }))).toEqual([
      [],
      { 'a.zip/a.txt': expect.stringMatching(/damaged/) },
    ]);
  });

  test('is opened three deep', async () => {
    const nested = (depth) => zip({ ...GOOD, ...(depth > 1 && { 'z.zip': nested(depth - 1) }) });
    const [read, causes] = await outcome(folderOf({ 'z.zip': nested(5) }));
    expect(read).toHaveLength(3);
    expect(causes).toEqual({ 'z.zip/z.zip/z.zip/z.zip': expect.stringMatching(/inside 3 other archives/) });
  });
});

describe('a folder', () => {
  test('with a file past the limit names it unread', async () => {
    const folder = folderOf({ ...GOOD, 'huge.txt': '' });
    truncateSync(join(folder, 'huge.txt'), LIMITS.fileBytes + 1);
    expect(await outcome(folder)).toEqual([
      ['good.txt'],
      { 'huge.txt': expect.stringMatching(/257 MB, and the limit/) },
    ]);
  });

  test('past the limit is refused unread', async () => {
    const folder = folderOf({ a: '', b: '', c: '', d: '', e: '' });
    for (const name of 'abcde') truncateSync(join(folder, name), LIMITS.fileBytes);
    await expect(outcome(folder)).rejects.toThrow(/limit of 1,024 MB/);
  });

  test('is entered only so deep', async () => {
    const [read, causes] = await outcome(folderOf({ ...GOOD, [`${'a/'.repeat(40)}a.txt`]: 'Deep' }));
    expect([read, Object.values(causes)]).toEqual([
      ['good.txt'],
      [expect.stringMatching(/more than 32 folders deep/)],
    ]);
  });

  test.skipIf(process.platform === 'win32')(
    'with links that loop or lead out, or a pipe, is read once',
    async () => {
      const root = folderOf({ 'in/good.txt': 'Some words.', 'in-not/secret.txt': 'Private' });
      const links = {
        loop: '.',
        up: '..',
        out: '../in-not/secret.txt',
        self: 'self',
        gone: 'nowhere',
        same: 'good.txt',
      };
      for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, 'in', name));
      execFileSync('mkfifo', [join(root, 'in/pipe')]);
      const [read, causes] = await outcome(join(root, 'in'));
      expect([read, Object.keys(causes)]).toEqual([
        ['good.txt', 'same'],
        ['gone', 'loop', 'out', 'pipe', 'self', 'up'],
      ]);
      expect(causes['out']).toMatch(/leads outside/);
    },
  );
});
