import { setImmediate } from 'node:timers/promises';
import { serial } from '../core/compute.ts';
import { releaseShared, shared } from './shared-memory.ts';
import { runTask, claim, type Outcome, type SharedRequest } from './tasks.ts';

let last: Promise<unknown> = Promise.resolve();

async function take(request: SharedRequest): Promise<Outcome | undefined> {
  if (!claim(request)) return undefined;
  releaseShared();
  return shared(await runTask(shared(request), serial));
}

/** A thread of the pool that does the parallel parts of a job, one at a time. It skips what another has claimed. */
export default function work(request: SharedRequest): Promise<Outcome | undefined> {
  // The pause lets the last result leave before the next task holds the thread.
  const outcome = last.then(() => setImmediate()).then(() => take(request));
  last = outcome;
  return outcome;
}
