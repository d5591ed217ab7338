import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture, folderOf, publius } from './files.ts';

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
  // Its sectors lie past the end of the stream that holds them, at which the library throws outside its promise.
  'stray.doc': changed([DIRECTORY + 3 * 128 + 116, 100], [DIRECTORY + 116, -2]),
};

test.each([
  ['text', '.', '--list'],
  ['check', '--known', '.'],
])('a damaged .doc costs only itself: publius %s', (...command) => {
  const { status, stderr } = publius(folderOf({ ...BROKEN, 'Ann.doc': DOC }), ...command);
  expect(status, stderr).toBe(0);
  for (const name of Object.keys(BROKEN)) expect(stderr).toContain(`${name} was left out: it is damaged`);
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
