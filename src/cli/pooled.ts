import { z } from 'zod';
import type { Runner } from '../case/runner.ts';
import type { Compute } from '../core/compute.ts';
import { openPool, type Pool } from '../jobs/pool.ts';
import { outputOptions, showProgress } from './output.ts';
import { tuneEngine } from './tuning.ts';

export const runOptions = outputOptions.extend({
  threads: z.int().min(1).max(256).optional().describe('Threads to use; by default one for each core.'),
});

let opened: Pool | undefined;

/** Lends a command its threads. */
export function pooled<T>(
  threads: number | undefined,
  work: (run: Runner, pool: Compute) => Promise<T>,
): Promise<T> {
  tuneEngine();
  const pool = (opened ??= openPool({ threads, onProgress: showProgress }));
  return work(async (task, input) => task.run(input, pool), pool);
}

/** For when all is printed and written: Node can abort while it stops a thread, and that must not cost the result. */
export async function closePool(): Promise<void> {
  await opened?.close();
}
