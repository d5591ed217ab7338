import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Outcome, SharedRequest } from './tasks.ts';
import { workerFile } from './worker-file.ts';

export type Workers = Piscina<SharedRequest, Outcome | undefined>;

/** A worker finds its next tasks waiting while the calling thread is busy with its own. */
export const TASKS_PER_WORKER = 4;

let waiting: Workers | undefined;

function start(count: number): Workers {
  const workers: Workers = new Piscina({
    filename: workerFile('task-worker'),
    minThreads: count,
    maxThreads: count,
    concurrentTasksPerWorker: TASKS_PER_WORKER,
    atomics: 'disabled',
  });
  // Piscina reports here what costs no task: an idle thread that died and was replaced, or an answer after closing.
  return workers.on('error', () => undefined);
}

/** Starts the workers of a pool that will use every core. Idle ones do not keep the process alive. */
export function startWorkersEarly(): void {
  const count = availableParallelism() - 1;
  if (count > 0) waiting = start(count);
}

/** Those that were started early, or else new ones. */
export function takeWorkers(count: number): Workers {
  const workers = waiting?.maxThreads === count ? waiting : start(count);
  waiting = undefined;
  return workers;
}
