import { randomUUID } from 'node:crypto';
import type { Progress } from '../core/compute.ts';
import { failureOf, type Failure } from '../core/problem.ts';
import type { JobControl } from '../jobs/jobs.ts';

export type JobState<Output = unknown> =
  | { readonly state: 'running'; readonly progress?: Progress }
  | { readonly state: 'done'; readonly output: Output }
  | { readonly state: 'failed'; readonly failure: Failure }
  | { readonly state: 'cancelled' };

/** Names a job. The type of its output rides along for the client's sake; it is never sent. */
export interface JobTicket<Output> {
  readonly job: string;
  readonly output?: Output;
}

/** A job as a page that was reloaded finds it. `about` is what the page that started it said of it. */
export interface RunningJob {
  readonly job: string;
  readonly about?: unknown;
}

export interface Purpose {
  readonly about?: unknown;
  /** A page asks for a draft again whenever it needs one, so it need not find it. */
  readonly isDraft?: boolean;
}

interface Entry extends Purpose {
  state: JobState;
  readonly controller: AbortController;
  settled: Promise<void>;
}

const MOST_KEPT_FINISHED = 20;
/** A request for a job's state waits this long for the job to end, so that quick jobs need no second request. */
const WAIT_MS = 200;

/** Long work that the window starts, watches and cancels by separate requests. */
export class JobRegistry {
  private readonly entries = new Map<string, Entry>();

  /** @param onActivity Hears the progress of the running job, and nothing once no job runs. */
  constructor(private readonly onActivity?: (progress?: Progress) => void) {}

  start<Output>(work: (control: JobControl) => Promise<Output>, purpose?: Purpose): JobTicket<Output> {
    const controller = new AbortController();
    const entry: Entry = { ...purpose, state: { state: 'running' }, controller, settled: Promise.resolve() };
    const onProgress = (progress: Progress): void => {
      if (entry.state.state !== 'running') return;
      entry.state = { state: 'running', progress };
      this.onActivity?.(progress);
    };
    // Some jobs never report, and quitting must ask about those too.
    this.onActivity?.({ stage: 'Working', done: 0, total: 0 });
    entry.settled = work({ signal: controller.signal, onProgress })
      .then(
        (output): JobState => ({ state: 'done', output }),
        (error): JobState =>
          controller.signal.aborted ? { state: 'cancelled' } : { state: 'failed', failure: failureOf(error) },
      )
      .then((state) => {
        entry.state = state;
        this.tidy();
      });
    const job = randomUUID();
    this.entries.set(job, entry);
    return { job };
  }

  async stateOf(job: string): Promise<JobState | undefined> {
    const entry = this.entries.get(job);
    await Promise.race([entry?.settled, new Promise((resolve) => setTimeout(resolve, WAIT_MS))]);
    return entry?.state;
  }

  /** The oldest first. */
  get running(): RunningJob[] {
    return [...this.entries].flatMap(([job, { state, about, isDraft }]) =>
      state.state === 'running' && !isDraft ? { job, about } : [],
    );
  }

  cancel(job: string): void {
    this.entries.get(job)?.controller.abort();
  }

  private tidy(): void {
    const finished = [...this.entries].filter(([, { state }]) => state.state !== 'running');
    if (finished.length === this.entries.size) this.onActivity?.();
    for (const [job] of finished.slice(0, -MOST_KEPT_FINISHED)) this.entries.delete(job);
  }
}
