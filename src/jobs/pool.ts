import { availableParallelism, totalmem } from 'node:os';
import { Piscina } from 'piscina';
import { serial, type Compute, type Progress, type Task } from '../core/compute.ts';
import { recentResults } from './recent-results.ts';
import { releaseShared, shared } from './shared-memory.ts';
import { outputOf, type Order, type Outcome } from './tasks.ts';
import { workerFile } from './worker-file.ts';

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
const REMEMBERED_SHARE = 0.2;

/** Spreads tasks over worker threads, which start when first needed. A lone task runs in the calling thread. */
export function openPool({ threads = availableParallelism(), onProgress }: PoolOptions = {}): Pool {
  const memory = MEMORY_SHARE * Math.min(totalmem(), process.constrainedMemory() || Infinity);
  let workers: Piscina<Order, Outcome> | undefined;

  async function inWorker<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    workers ??= new Piscina({
      filename: workerFile('task-worker'),
      minThreads: threads,
      maxThreads: threads,
    });
    return outputOf(await workers.run({ task: task.id, input: shared(input) }));
  }

  return {
    threads,
    memory,
    remember: recentResults(REMEMBERED_SHARE * memory),
    async map<Input, Output>(task: Task<Input, Output>, inputs: readonly Input[], stage: string) {
      const lanes = Math.min(threads, inputs.length);
      const outputs = new Array<Output>(inputs.length);
      let [next, done] = [0, 0];
      const report = (): void => onProgress?.({ stage, done, total: inputs.length });
      async function lane(): Promise<void> {
        while (next < inputs.length) {
          const index = next++;
          try {
            outputs[index] = await (lanes > 1
              ? inWorker(task, inputs[index])
              : task.run(inputs[index], serial));
          } catch (error) {
            next = inputs.length;
            throw error;
          }
          done++;
          report();
        }
      }
      releaseShared();
      report();
      // Twice as many lanes as threads, so that a thread finds its next task waiting.
      await Promise.all(Array.from({ length: lanes > 1 ? 2 * lanes : 1 }, lane));
      return outputs;
    },
    close: async () => workers?.destroy(),
  };
}
