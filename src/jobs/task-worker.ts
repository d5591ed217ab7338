import { setImmediate } from 'node:timers/promises';
import { serial } from '../core/compute.ts';
import { releaseShared, shared } from './shared-memory.ts';
import { carryOut, claim, type Outcome, type SharedOrder } from './tasks.ts';

let last: Promise<unknown> = Promise.resolve();

async function take(order: SharedOrder): Promise<Outcome | undefined> {
  if (!claim(order)) return undefined;
  releaseShared();
  return shared(await carryOut(shared(order), serial));
}

/** A thread of the pool that does the parallel parts of a job, one at a time. It skips what another has claimed. */
export default function work(order: SharedOrder): Promise<Outcome | undefined> {
  // The pause lets the last result leave before the next task holds the thread.
  const outcome = last.then(() => setImmediate()).then(() => take(order));
  last = outcome;
  return outcome;
}
