import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rework } from '../../src/case/rework.ts';
import { ask } from '../../src/case/study.ts';
import { reportOptions } from '../../src/report/content/options.ts';
import { makeReport } from '../../src/report/make.ts';
import { NOTE, png } from '../corpus/scans.ts';
import { pageOf } from '../report/reading.ts';
import {
  QUESTION,
  add,
  analysed,
  filledCase,
  integrity,
  publius,
  run,
  scratch,
  sha256,
  stored,
} from './cases.ts';

const PICTURE = png(NOTE);
const MEANT = NOTE.replace('The heron', 'That old herron').replace('home.', 'home!');

/** Text 6 is the scan. */
async function caseWithScan() {
  const open = await filledCase();
  await add(open, 'questioned', { 'note.png': PICTURE });
  return open;
}
const scanIn = async (open) => (await analysed(open)).at(-1);
const correct = (open, text, isChecked, id = '6') =>
  rework(open, { kind: 'correct', id, text, isChecked }, run);

test('a correction is stored and logged, and keeps the exhibit, the exclusions and earlier runs', async () => {
  const open = await caseWithScan();
  const start = NOTE.indexOf('by the pond');
  await rework(open, { kind: 'exclude', id: '6', exclusion: { start, end: start + 11, active: true } }, run);
  const before = await ask(open, QUESTION, run);
  await correct(open, MEANT, true);
  expect(await scanIn(open)).toMatchObject({
    text: MEANT.replace('by the pond ', ''),
    metadata: { 'read by': 'OCR, corrected' },
  });
  expect((await stored(open)).log.at(-1).did).toMatch(
    /^Corrected the OCR text of "note.png" in .*\(checked against its image\): "The" to "That".*"\." to "!"$/,
  );
  expect(readFileSync(join(open.folder, 'exhibits', sha256(PICTURE))).equals(PICTURE)).toBe(true);
  expect((await integrity(open)).summary.faults).toBe(0);

  const after = await ask(open, QUESTION, run);
  expect([before, after].map(({ warnings }) => warnings.join().includes('not corrected'))).toEqual([
    true,
    false,
  ]);
  const report = await run(makeReport, { ...reportOptions.parse({}), folder: open.folder, format: 'html' });
  for (const mark of ['Read by OCR, uncorrected', 'Read by OCR, corrected'])
    expect(pageOf(report.bytes).text).toContain(mark);

  expect(await add(open, 'questioned', { 'note.png': PICTURE })).toMatchObject({ added: 0 });

  await open.reverse('undo');
  expect((await scanIn(open)).metadata).toEqual({ 'read by': 'OCR, uncorrected' });
});

test('only a scan can be corrected, and not to nothing', async () => {
  const open = await caseWithScan();
  await expect(correct(open, MEANT, true, '1')).rejects.toThrow(/was not read by OCR/);
  await expect(correct(open, ' ', true)).rejects.toThrow(/without words/);
  expect(await correct(open, NOTE, false)).toBeUndefined();
});

test('the command line corrects in steps', async () => {
  const open = await caseWithScan();
  const file = join(scratch(), 'typed.txt');
  writeFileSync(file, `${MEANT}\r\n`);
  expect((await publius('case', 'correct', open.folder, '6', '--text', file, '--unfinished')).out).toContain(
    'not yet checked',
  );
  expect(await scanIn(open)).toMatchObject({ text: MEANT, metadata: { 'read by': 'OCR, uncorrected' } });
  expect((await publius('case', 'correct', open.folder, '6')).out).toBe(
    'Marked the OCR text of "note.png" as checked against its image.\n',
  );
});
