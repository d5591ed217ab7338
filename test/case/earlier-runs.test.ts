import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OpenCase } from '../../src/case/open-case.ts';
import { readRun } from '../../src/case/runs.ts';
import { keepRun } from '../../src/case/study.ts';
import { publius } from '../corpus/files.ts';
import { pageOf } from '../report/reading.ts';
import { rowsOf } from '../studies/documents.ts';
import { integrity, run, scratch } from './cases.ts';

/**
 * Made when the closed set was the default, and never made anew. Its runs: attribute, attribute --open-set, and
 * agreement, classify and rolling, each of which stored a name for note.txt beside "too little text".
 */
const FIXTURE = join(import.meta.dirname, '../fixtures/Closed by default.publius');

function copy() {
  const folder = join(scratch(), 'Earlier.publius');
  cpSync(FIXTURE, folder, { recursive: true });
  return OpenCase.at(folder);
}

test.each([
  [1, 'closed set'],
  [2, 'open set'],
  [3, 'closed set'],
  [4, 'closed set'],
  [5, 'closed set'],
])('run %d states that it assumed a %s, and its repeat assumes the same', async (id, assumption) => {
  const open = await copy();
  for (const { result } of [await readRun(open.folder, id), await keepRun(open, { repeat: id }, run)]) {
    expect(result.summary.assumption).toBe(assumption);
    expect(result.headline).toContain(`(${assumption})`);
  }
  expect((await integrity(open)).summary.faults).toBe(0);
});

test('a name that the verdict withheld is only the nearest', async () => {
  const resultOf = async (id) => (await readRun(FIXTURE, id)).result;
  const withheld = { author: null, probability: null, verdict: 'too little text', nearest: 'Ann' };
  expect(rowsOf(await resultOf(1))).toMatchObject([
    { author: 'Ann', probability: expect.closeTo(0.9054, 4), verdict: 'weak', assumption: 'closed set' },
    { ...withheld, runner_up: null },
    { author: null, verdict: 'resembles no candidate', nearest: 'Cy', validated_accuracy: null },
  ]);
  const agreement = await resultOf(3);
  expect(agreement.summary).toMatchObject({ author: null, nearest: 'Ann' });
  expect(rowsOf(agreement)[0]).toEqual({ method: 'Burrows’ Delta', nearest: 'Ann', agrees: 'yes' });
  expect(rowsOf(await resultOf(4)).map(({ label }) => label)).toEqual(['Ann', null, null]);
  expect(rowsOf(await resultOf(5))).toMatchObject([withheld]);
});

test('an open set’s answers and candidates have one probability', async () => {
  const { result } = await readRun(FIXTURE, 2);
  expect(rowsOf(result)[2]).toMatchObject({
    author: '<UNK>',
    probability: null,
    nearest: 'Cy',
    nearest_probability: expect.closeTo((1 - 0.7018) * 0.3653, 3),
  });
  const firsts = rowsOf(result, 'candidates').filter(({ rank }) => rank === 1);
  expect(firsts.map(({ probability }) => probability)).toEqual(
    rowsOf(result).map((row) => row.nearest_probability),
  );
});

test('a report states each run’s own assumption', async () => {
  const { folder } = await copy();
  const out = join(folder, '..', 'report.html');
  expect(publius(scratch(), 'report', '--case', folder, '--out', out).status).toBe(0);
  const sections = pageOf(readFileSync(out))
    .text.split(/Appendix \d+\. Run \d+: [\w ]+?\s+Question\s/)
    .slice(1);
  expect(sections.map((text) => /\(an? (\w+) set\)/.exec(text)?.[1])).toEqual([
    'closed',
    'open',
    'closed',
    'closed',
    'closed',
  ]);
  expect(sections[0]).toMatch(/note\.txt\s+Not named\s+too little text/);
});
