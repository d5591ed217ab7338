import type { MessagePort } from 'node:worker_threads';
import { openPool } from './pool.ts';
import { carryOut, type Order, type Outcome } from './tasks.ts';

export interface JobOrder extends Order {
  readonly progress: MessagePort;
}

let progress: MessagePort | undefined;
/** Outlives each job, and with it what the job asked to have remembered. */
const pool = openPool({ onProgress: (step) => progress?.postMessage(step) });

/** The thread that leads a job, so that the window's own thread never computes. */
export default async function lead(order: JobOrder): Promise<Outcome> {
  progress = order.progress;
  return carryOut(order, pool);
}
