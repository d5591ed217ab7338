import { availableParallelism, totalmem } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { serial, type Compute, type Progress, type Task } from '../core/compute.ts';
import { recentResults } from './recent-results.ts';
import { releaseShared, shared } from './shared-memory.ts';
import { claim, outputOf, type Outcome, type SharedRequest } from './tasks.ts';
import { TASKS_PER_WORKER, takeWorkers, type Workers } from './workers.ts';

export interface PoolOptions {
  /** All cores if not given. */
  readonly threads?: number;
  readonly onProgress?: (progress: Progress) => void;
}

export interface Pool extends Compute {
  close(): Promise<void>;
}

/** The rest is left to the system and to other programs. */
const MEMORY_SHARE = 0.75;
/** All of Electron's threads take their arrays from one pool of about this size, and the app aborts when it is empty. */
const ELECTRON_POOL = 8e9;
const REMEMBERED_SHARE = 0.2;

/** Spreads tasks over the calling thread and over workers, which start when first needed. */
export function openPool({ threads = availableParallelism(), onProgress }: PoolOptions = {}): Pool {
  const memory =
    MEMORY_SHARE *
    Math.min(
      totalmem(),
      process.constrainedMemory() || Infinity,
      process.versions.electron ? ELECTRON_POOL : Infinity,
    );
  let workers: Workers | undefined;
  /** This thread starts one task at a time, of however many maps, and between two of them feeds the workers. */
  let turn = Promise.resolve();

  function inWorker(request: SharedRequest): Promise<Outcome | undefined> {
    workers ??= takeWorkers(threads - 1);
    return workers.run(shared(request));
  }

  /** Workers go through the inputs from the first, and this thread from the last. Each is done by whoever claims it. */
  function map<Input, Output>(
    task: Task<Input, Output>,
    inputs: readonly Input[],
    stage: string,
  ): Promise<Output[]> {
    // A lone task is not worth starting the workers for.
    const isSpread = threads > 1 && inputs.length > (workers ? 0 : 1);
    const claims = new Int32Array(new SharedArrayBuffer(4 * inputs.length));
    const outputs = new Array<Output>(inputs.length);
    let [next, done] = [0, 0];
    releaseShared();
    return new Promise((resolve, reject) => {
      function report(): void {
        onProgress?.({ stage, done, total: inputs.length });
        if (done === inputs.length) resolve(outputs);
      }
      function finish(index: number, output: Output): void {
        outputs[index] = output;
        done++;
        report();
      }
      async function send(): Promise<void> {
        while (next < inputs.length && claims[next] === 0) {
          const index = next++;
          const outcome = await inWorker({ task: task.id, input: inputs[index], claims, index });
          if (outcome) finish(index, outputOf(outcome));
        }
      }
      async function work(): Promise<void> {
        for (let index = inputs.length - 1; index >= 0; index--) {
          if (isSpread) await (turn = turn.then(() => setImmediate()));
          if (!claim({ claims, index })) continue;
          const output = await task.run(inputs[index], serial);
          finish(index, isSpread ? shared(output) : output);
          releaseShared();
        }
      }
      report();
      const senders = Array.from({ length: isSpread ? TASKS_PER_WORKER * (threads - 1) : 0 }, send);
      Promise.all([...senders, work()]).catch((error: Error) => {
        claims.fill(1);
        reject(error);
      });
    });
  }

  return {
    threads,
    memory,
    remember: recentResults(REMEMBERED_SHARE * memory),
    map,
    close: async () => workers?.destroy(),
  };
}
