import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { kernels } from './build/kernels-plugin.ts';
import { languages } from './build/languages-plugin.ts';

/** These replace modules, globals or the environment. The other files share a process, and load the engine once. */
const ISOLATED = [
  'test/case/full-disk.test.ts',
  'test/figures/agreement.test.ts',
  'test/hosts/{launch,electron-under-double}.test.ts',
  'test/text/tags.test.ts',
];

/** `--mode package` runs the slow checks of what is shipped, which need the npm registry. */
export default defineConfig(({ mode }) => ({
  plugins: [kernels(), languages()],
  // Importing the real package would start the download of its runtime.
  resolve: { alias: { electron: fileURLToPath(new URL('test/hosts/electron-double.ts', import.meta.url)) } },
  test:
    mode === 'package'
      ? {
          include: ['test/package/*.check.ts'],
          fileParallelism: false,
          testTimeout: 300_000,
          hookTimeout: 1_200_000,
        }
      : {
          projects: [
            { extends: true, test: { name: 'isolated', include: ISOLATED } },
            {
              extends: true,
              test: { name: 'shared', include: ['test/**/*.test.ts'], exclude: ISOLATED, isolate: false },
            },
          ],
          maxWorkers: '100%',
          testTimeout: 120_000,
          hookTimeout: 120_000,
          reporters: ['default', ['json', { outputFile: 'test-results/unit.json' }]],
        },
}));
