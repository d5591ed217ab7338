import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  lstatSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeAtomically } from '../../src/case/disk.ts';
import { arrange } from '../../src/case/edits.ts';
import { OpenCase } from '../../src/case/open-case.ts';
import { ask } from '../../src/case/study.ts';
import { folderWith } from '../folders.ts';
import { BUILT_CLI } from '../hosts/start.ts';
import { KNOWN, QUESTION, filledCase, run, scratch } from './cases.ts';

/** Has a program killed just as it takes the lock to list its new texts. */
const KILLER = `data:text/javascript,${encodeURIComponent(`
  import fs from 'node:fs/promises';
  import { syncBuiltinESMExports } from 'node:module';
  const { rename } = fs;
  fs.rename = (from, to) => (to.endsWith('lock') ? process.kill(process.pid, 'SIGKILL') : rename(from, to));
  syncBuiltinESMExports();
`)}`;

test('what a killed import left is gone when the case is next opened, and a removed text’s file stays', async () => {
  const open = await filledCase();
  await open.edit(arrange({ kind: 'remove', ids: ['1'] }));
  const files = () => readdirSync(open.folder, { recursive: true }).sort();
  const before = files();
  const given = folderWith(scratch(), { ...KNOWN, 'Cy/1.txt': 'Not for other eyes.' });
  spawnSync(process.execPath, ['--import', KILLER, BUILT_CLI, 'case', 'add', open.folder, '--known', given]);
  expect(readdirSync(join(open.folder, 'exhibits'))).toHaveLength(6);
  await OpenCase.at(open.folder);
  expect(files()).toEqual(before);
});

describe.runIf(process.platform !== 'win32')('a file that the user names', () => {
  test.each([
    ['list.csv', (folder) => ['case', 'list', folder]],
    ['report.html', (folder) => ['report', '--case', folder]],
  ])('outlives a failed write of %s, and is named in the error', async (name, command) => {
    const open = await filledCase();
    await ask(open, QUESTION, run);
    const cwd = folderWith(scratch(), { [name]: 'Earlier work' });
    const words = [process.execPath, BUILT_CLI, ...command(open.folder), '--out', name];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', ...words], { cwd });
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining(`Could not save to "${name}"`)]);
    expect([readdirSync(cwd), readFileSync(join(cwd, name), 'utf8')]).toEqual([[name], 'Earlier work']);
  });

  test('keeps its permissions and the links to it', async () => {
    const [file, link] = [join(scratch(), 'a.csv'), join(scratch(), 'link.csv')];
    writeFileSync(file, 'Old');
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    await writeAtomically(link, 'New');
    expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['New', 0o600]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });

  test('may be standard output', async () => {
    const words = [
      process.execPath,
      BUILT_CLI,
      'case',
      'list',
      (await filledCase()).folder,
      '--out',
      '/dev/stdout',
    ];
    expect(String(spawnSync('sh', ['-c', '"$@" | cat', 'sh', ...words]).stdout)).toContain('Ann/1.txt');
  });
});
