import { defineConfig } from 'vitest/config';
import { kernels } from './build/kernels-plugin.ts';

export default defineConfig({
  plugins: [kernels()],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
