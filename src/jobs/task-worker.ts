import { serial } from '../core/compute.ts';
import { releaseShared, shared } from './shared-memory.ts';
import { carryOut, type Order, type Outcome } from './tasks.ts';

/** A thread of the pool that does the parallel parts of a job. */
export default async function work(order: Order): Promise<Outcome> {
  releaseShared();
  return shared(await carryOut(shared(order), serial));
}
