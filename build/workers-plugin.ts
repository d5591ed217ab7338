import type { Plugin } from 'vite';

/**
 * Gives each worker a CommonJS file that imports it. Piscina loads a worker with `require`, and Node aborts the whole
 * process if a thread is stopped while it requires an ES module, as it may be by Cancel or at the end of a short job.
 */
export function workers(): Plugin {
  return {
    name: 'workers',
    generateBundle() {
      for (const name of ['job-worker', 'task-worker'])
        this.emitFile({
          type: 'asset',
          fileName: `${name}.cjs`,
          source: `module.exports = import('./${name}.js').then((worker) => worker.default);\n`,
        });
    },
  };
}
