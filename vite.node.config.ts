import { defineConfig } from 'vite';
import { kernels } from './build/kernels-plugin.ts';
import { languages } from './build/languages-plugin.ts';
import { workers } from './build/workers-plugin.ts';

/** Everything that runs under Node: the command line, the workers and the library. */
export default defineConfig({
  plugins: [kernels(), languages(), workers()],
  // Threads load these at start-up or for mail, and one bundled file loads much faster than their many small ones.
  ssr: {
    noExternal: [
      'zod',
      'commander',
      'papaparse',
      'lru-cache',
      'emoji-regex',
      'iconv-lite',
      'cli-table3',
      'libmime',
      '@zone-eu/mailsplit',
    ],
  },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        library: 'src/library.ts',
        electron: 'electron/main.ts',
        'job-worker': 'src/jobs/job-worker.ts',
        'task-worker': 'src/jobs/task-worker.ts',
      },
      // One flat folder, so that every chunk finds the workers beside itself.
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
