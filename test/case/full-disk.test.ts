import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { arrange } from '../../src/case/edits.ts';
import { rework } from '../../src/case/rework.ts';
import { runIds } from '../../src/case/runs.ts';
import { ask } from '../../src/case/study.ts';
import { folderWith } from '../folders.ts';
import { BUILT_CLI } from '../hosts/start.ts';
import { QUESTION, add, filledCase, integrity, run, scratch, stored, washington } from './cases.ts';

const disk = vi.hoisted(() => ({ room: Infinity }));

// After `room` calls that need space, each fails. A write gets half of its bytes down first.
vi.mock('node:fs/promises', async (original) => {
  const real: any = await original();
  const limited =
    (name, before?) =>
    async (...given) => {
      if (disk.room-- > 0) return real[name](...given);
      await before?.(...given);
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    };
  const writeHalf = (file, content) => real.writeFile(file, content.slice(0, content.length / 2));
  return {
    ...real,
    mkdir: limited('mkdir'),
    rename: limited('rename'),
    writeFile: limited('writeFile', writeHalf),
  };
});

test.each([
  ['an import', (open) => add(open, 'known', { 'Cy/1.txt': washington(3), 'Di/1.txt': washington(4) })],
  ['a move', (open) => open.edit(arrange({ kind: 'move', ids: ['1'], author: 'Cy' }))],
  [
    'an exclusion',
    (open) => rework(open, { kind: 'exclude', id: '1', exclusion: { start: 0, end: 9, active: true } }, run),
  ],
  ['an undo', (open) => open.reverse('undo')],
  ['a run', (open) => ask(open, QUESTION, run)],
])('a disk that fills at any step of %s changes nothing, and the next try works', async (_, work) => {
  const open = await filledCase();
  const state = async () => [await stored(open), await runIds(open.folder)];
  const before = await state();
  let room = 0;
  for (; ; room++) {
    disk.room = room;
    const failure = await work(open).then(
      () => undefined,
      (error) => error,
    );
    disk.room = Infinity;
    if (!failure) break;
    expect(failure.message).toContain('the disk is full');
    expect([await state(), await open.read()]).toEqual([before, before[0]]);
    expect(readdirSync(open.folder).filter((name) => /^\.|lock/.test(name))).toEqual([]);
  }
  expect(room).toBeGreaterThan(3);
  expect(await state()).not.toEqual(before);
  expect((await integrity(open)).summary.faults).toBe(0);
});

test.runIf(process.platform !== 'win32')(
  'a write that the system itself cuts short is reported',
  async () => {
    const open = await filledCase();
    const before = await stored(open);
    const file = join(folderWith(scratch(), { 'note.txt': 'A few words.' }), 'note.txt');
    const command = [process.execPath, BUILT_CLI, 'case', 'add', open.folder, '--questioned', file];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...command]);
    expect([status, stderr.toString()]).toEqual([
      1,
      expect.stringContaining('Nothing saved earlier is lost'),
    ]);
    expect(await stored(open)).toEqual(before);
  },
);
