import type { JobState, JobTicket } from '../../src/api/job-registry.ts';
import type { Progress } from '../../src/core/compute.ts';
import type { Result } from '../../src/studies/result.ts';
import { api, json, messageOf, wordingOf } from './client.ts';

/** A request that starts a job. */
export type Start = Promise<{ json(): Promise<Pick<JobTicket<unknown>, 'job'>> }>;

export type Options = Readonly<Record<string, unknown>>;

/** A study's result is kept as a run, unless the study is a lookup. A draft never is, and `isKept` keeps a lookup too. */
export interface Keeping {
  readonly isDraft?: boolean;
  readonly isKept?: boolean;
}

export function startStudy(study: string, options: Options, keeping?: Keeping, asker?: Options): Start {
  return api.studies.$post({ json: { study, options, ...keeping, asker } });
}

/** For a job that has been started already. */
export const ticketFor = (job: string): Start => Promise.resolve({ json: () => Promise.resolve({ job }) });

/** Watches a job to its end. Gives nothing if it is cancelled, and throws if it fails. */
async function outputOf<Output = Result>(
  start: Start,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (progress?: Progress) => void } = {},
): Promise<Output | undefined> {
  const param = { job: (await json(start)).job };
  const route = api.jobs[':job'];
  // The handler holds each request for a moment, so the loop needs no pause of its own.
  while (!signal?.aborted) {
    const job = (await json(route.$get({ param }))) as JobState<Output>;
    if (signal?.aborted) break;
    if (job.state === 'failed') throw new Error(wordingOf(job.failure));
    if (job.state !== 'running') return job.state === 'done' ? job.output : undefined;
    onProgress?.(job.progress);
  }
  await route.$delete({ param });
  return undefined;
}

/** Long work as a screen sees it. The last output stays until a later run gives another. */
export class Job<Output = Result> {
  state = $state<JobState['state'] | 'idle'>('idle');
  progress = $state.raw<Progress>();
  output = $state.raw<Output>();
  error = $state('');
  #controller?: AbortController;

  get isRunning(): boolean {
    return this.state === 'running';
  }

  /** Takes the place of any run that is under way. Gives nothing if the job fails or is cancelled. */
  async run(start: Start): Promise<Output | undefined> {
    this.#controller?.abort();
    const { signal } = (this.#controller = new AbortController());
    this.state = 'running';
    this.progress = undefined;
    try {
      const output = await outputOf<Output>(start, { signal, onProgress: (now) => (this.progress = now) });
      if (signal.aborted) return undefined;
      this.state = output === undefined ? 'cancelled' : 'done';
      this.output = output ?? this.output;
      return output;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.error = messageOf(error);
      this.state = 'failed';
      return undefined;
    }
  }

  cancel(): void {
    if (!this.isRunning) return;
    this.#controller?.abort();
    this.state = 'cancelled';
  }
}
