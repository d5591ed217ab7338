import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Progress, Task } from '../core/compute.ts';
import type { JobRequest } from './job-worker.ts';
import { outputOf, type Outcome } from './tasks.ts';
import { workerFile } from './worker-file.ts';

export interface JobControl {
  /** Cancels the job at once, by ending its threads. The next job gets new ones. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Runs whole jobs away from the calling thread, one after another. */
export interface Jobs {
  run<Input, Output>(task: Task<Input, Output>, input: Input, control?: JobControl): Promise<Output>;
  close(): Promise<void>;
}

export function openJobs(): Jobs {
  // Without atomics the leader's event loop stays free to hear from its own pool.
  const leader = new Piscina<JobRequest, Outcome>({
    filename: workerFile('job-worker'),
    minThreads: 1,
    maxThreads: 1,
    atomics: 'disabled',
  });
  // A thread that dies between jobs is replaced. Unheard, its error would end the app.
  leader.on('error', () => undefined);
  return {
    async run(task, input, { signal, onProgress } = {}) {
      const { port1: listener, port2: progress } = new MessageChannel();
      if (onProgress) listener.on('message', onProgress);
      try {
        return outputOf(
          await leader.run({ task: task.id, input, progress }, { signal, transferList: [progress] as never }),
        );
      } finally {
        listener.close();
      }
    },
    close: () => leader.destroy(),
  };
}
