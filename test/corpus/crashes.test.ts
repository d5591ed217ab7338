import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_CLI } from '../hosts/start.ts';
import { fixture, folderOf, publius, textOf } from './files.ts';

const DOC = readFileSync(fixture('letter/document.doc'));
/** Where that file has its tables. */
const [FAT, MINI_FAT, DIRECTORY] = [512, 3 * 512, 18 * 512];

function changed(...numbers: [offset: number, value: number][]) {
  const copy = Buffer.from(DOC);
  for (const [offset, value] of numbers) copy.writeInt32LE(value, offset);
  return copy;
}

const BROKEN = {
  'chain.doc': changed([FAT + 4 * 4, 3]),
  'mini-chain.doc': changed([MINI_FAT + 4 * 5, 3]),
  'count.doc': changed([44, 0x200000]),
  'tree.doc': changed([DIRECTORY + 2 * 128 + 76, 1]),
  'size.doc': changed([DIRECTORY + 5 * 128 + 120, 184_549_392]),
};

test.each([
  ['text', '.', '--list'],
  ['check', '--known', '.'],
])('a damaged .doc costs only itself: publius %s', (...command) => {
  const { status, stderr } = publius(folderOf({ ...BROKEN, 'Ann.doc': DOC }), ...command);
  expect(status, stderr).toBe(0);
  for (const name of Object.keys(BROKEN)) expect(stderr).toContain(`${name} was left out: it is damaged`);
});

test('a .doc that is padded at its end is read', async () => {
  expect(await textOf('a.doc', Buffer.concat([DOC, Buffer.alloc(100_001)]))).toBe(await textOf('a.doc', DOC));
});

test('a batch of .doc files with faults in their tables is imported as far as it can be read', () => {
  const table = fc.constantFrom([24, 14], [FAT, 20], [MINI_FAT, 36], [DIRECTORY, 256]);
  const offset = table.chain(([start, numbers]) => fc.nat(numbers - 1).map((at) => start + 4 * at));
  const value = fc.oneof(fc.integer({ min: -4, max: 40 }), fc.integer());
  const faults = fc.noBias(fc.array(fc.tuple(offset, value), { minLength: 1, maxLength: 4 }));
  const files = fc
    .sample(faults, { seed: 1, numRuns: 400 })
    .map((each, at) => [`Ann/${at}.doc`, changed(...each)]);
  const folder = folderOf(Object.fromEntries(files));
  publius(folder, 'case', 'create', 'Trial');
  const { status, stdout, stderr } = publius(folder, 'case', 'add', 'Trial', '--known', 'Ann');
  expect(status, stderr.slice(-500)).toBe(0);
  expect(Number(/\d+/.exec(stdout)[0]) + stderr.match(/was left out/g).length).toBe(400);
});

test.each(['setTimeout(() => { throw new Error("Stray"); })', 'Promise.reject(new Error("Stray"))'])(
  'a library that fails outside its promise costs only that file, in any thread: %s',
  (failure) => {
    const library = JSON.stringify(createRequire(import.meta.url).resolve('word-extractor'));
    // Each is large enough to be a task of its own.
    const large = Buffer.concat([DOC, Buffer.alloc(400_000)]);
    const cwd = folderOf({
      'fault.cjs': `require(${library}).prototype.extract = () => new Promise(() => void ${failure});`,
      'known/Ann/fine.txt': 'Some words.',
      ...Object.fromEntries([1, 2, 3, 4].map((number) => [`known/Ann/${number}.doc`, large])),
    });
    const words = ['--require', './fault.cjs', BUILT_CLI, 'check', '--known', 'known'];
    const { status, stderr } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
    expect([status, stderr.match(/was left out: it is damaged.*Stray/g)?.length]).toEqual([0, 4]);
  },
);
