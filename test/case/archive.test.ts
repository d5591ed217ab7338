import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { exportCase, importCase } from '../../src/case/archive.ts';
import { arrange } from '../../src/case/edits.ts';
import { ask } from '../../src/case/study.ts';
import { QUESTION, emptyCase, filledCase, integrity, run, scratch, sha256 } from './cases.ts';

function zipOf(files: Record<string, string>) {
  const archive = new ZipFile();
  for (const [name, text] of Object.entries(files)) archive.addBuffer(Buffer.from(text), name);
  archive.end();
  return buffer(archive.outputStream);
}

/** Changes what the zip's directory declares as the unpacked size of its last file. */
function declaring(zip, size) {
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test('an exported case comes back with the same fingerprint, and never replaces another', async () => {
  const open = await filledCase();
  await ask(open, QUESTION, run);
  const [zip, parent] = [join(scratch(), 'sent.zip'), scratch()];
  await exportCase(open.folder, zip, run);
  const { summary } = await integrity(open);
  expect(summary).toMatchObject({ faults: 0, exhibits: 5, runs: 1 });
  for (const name of ['Trial.publius', 'Trial 2.publius']) {
    const folder = await importCase(zip, 'sent.zip', parent, run);
    expect(basename(folder)).toBe(name);
    expect((await integrity({ folder })).summary).toEqual(summary);
  }
});

test('only a case’s own files are unpacked, under a name that stays in the folder', async () => {
  const listing = readFileSync(join((await emptyCase()).folder, 'case.json'), 'utf8');
  const [zip, parent] = [join(scratch(), 'sent.zip'), scratch()];
  writeFileSync(
    zip,
    await zipOf({ 'A/case.json': listing.replace('Trial', '../Up'), 'A/exhibits/other.txt': 'x' }),
  );
  const folder = await importCase(zip, 'sent.zip', parent, run);
  expect([readdirSync(parent), readdirSync(join(folder, 'exhibits'))]).toEqual([['-Up.publius'], []]);
});

test.each([
  ['is no zip', async () => 'Plain words', 'Choose a zip that Publius exported'],
  ['holds no case', () => zipOf({ 'a.txt': 'Words' }), 'it holds no case.json'],
  ['holds two cases', () => zipOf({ 'A/case.json': '{}', 'B/case.json': '{}' }), 'several cases'],
  ['holds a newer case', () => zipOf({ 'case.json': '{"version":2}' }), 'saved by a newer Publius'],
  ['is too large', async () => declaring(await zipOf({ 'case.json': '{}' }), 2 ** 30), 'too large'],
  [
    'is larger than it says',
    async () => declaring(await zipOf({ 'case.json': ' '.repeat(9999) }), 9),
    'too many bytes',
  ],
  [
    'has a path that leads outside',
    async () =>
      Buffer.from(
        (await zipOf({ 'xx/case.json': '{}' })).toString('latin1').replaceAll('xx/', '../'),
        'latin1',
      ),
    'invalid relative path',
  ],
])('a file that %s is refused, and leaves nothing behind', async (_, content, message) => {
  const [zip, parent] = [join(scratch(), 'sent.zip'), scratch()];
  writeFileSync(zip, await content());
  await expect(importCase(zip, 'sent.zip', parent, run)).rejects.toThrow(message);
  expect(readdirSync(parent)).toEqual([]);
});

test('an export holds only what the case or a run relies on', async () => {
  const open = await filledCase();
  await open.edit(arrange({ kind: 'remove', ids: ['1'] }));
  await ask(open, QUESTION, run);
  await open.edit(arrange({ kind: 'remove', ids: ['2'] }));
  writeFileSync(join(open.folder, 'exhibits', sha256('stray')), 'stray');
  const zip = join(scratch(), 'sent.zip');
  await exportCase(open.folder, zip, run);
  const folder = await importCase(zip, 'sent.zip', scratch(), run);
  expect(readdirSync(join(folder, 'exhibits'))).toHaveLength(4);
  expect((await integrity({ folder })).summary).toEqual((await integrity(open)).summary);
});
