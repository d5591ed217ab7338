import type { MessagePort } from 'node:worker_threads';
import { openPool } from './pool.ts';
import { runTask, type TaskRequest, type Outcome } from './tasks.ts';

export interface JobRequest extends TaskRequest {
  readonly progress: MessagePort;
}

let progress: MessagePort | undefined;
/** Outlives each job, and with it what the job asked to have remembered. */
const pool = openPool({ onProgress: (step) => progress?.postMessage(step) });

/** The thread that leads a job, so that the window's own thread never computes. */
export default async function lead(request: JobRequest): Promise<Outcome> {
  progress = request.progress;
  return runTask(request, pool);
}
