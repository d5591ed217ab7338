import { z } from 'zod';
import type { Runner } from '../case/runner.ts';
import type { Compute } from '../core/compute.ts';
import { openPool } from '../jobs/pool.ts';
import { outputOptions, showProgress } from './output.ts';
import { tuneEngine } from './tuning.ts';

export const runOptions = outputOptions.extend({
  threads: z.int().min(1).max(256).optional().describe('Threads to use; by default one for each core.'),
});

/** Lends a command its threads. */
export async function pooled<T>(
  threads: number | undefined,
  work: (run: Runner, pool: Compute) => Promise<T>,
): Promise<T> {
  tuneEngine();
  const pool = openPool({ threads, onProgress: showProgress });
  try {
    return await work(async (task, input) => task.run(input, pool), pool);
  } finally {
    await pool.close();
  }
}
