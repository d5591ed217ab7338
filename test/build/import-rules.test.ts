import { join } from 'node:path';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import imports from '../../build/import-rules.js';

const ROOT = join(import.meta.dirname, '../..');

/** What a rule says of a file of the project, were this its only line. */
function faultsOf(rule, file, line) {
  const config = { files: ['**/*.ts'], plugins: { imports }, rules: { [`imports/${rule}`]: 2 as const } };
  return new Linter({ cwd: ROOT }).verify(line, config, join(ROOT, file)).map(({ message }) => message);
}

test('an import that closes a cycle is reported, with the cycle', () => {
  const faults = (line) => faultsOf('no-cycle', 'src/math/lists.ts', line);
  const cycle = [expect.stringMatching(/cycle: vectors\.ts > \w+\.ts > lists\.ts/)];
  expect(faults("import { gramOf } from '../representation/vectors.ts';")).toEqual(cycle);
  expect(faults("await import('../representation/vectors.ts');")).toEqual(cycle);
  expect(faults("import { logGamma } from './gamma.ts';")).toEqual([]);
});

test.each([
  ['./mds.ts', 1],
  ['../words/accounts.ts', 1],
  ['./options.ts', 0],
  ['../common/columns.ts', 0],
])('a study that imports %s has %i faults', (path, count) => {
  expect(faultsOf('separate-studies', 'src/studies/explore/pca.ts', `import { a } from '${path}';`)).toEqual(
    Array(count).fill(expect.stringMatching(/No study imports another/)),
  );
});
