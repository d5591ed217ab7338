import { zValidator } from '@hono/zod-validator';
import { z } from 'zod';
import type { Runner } from '../case/runner.ts';
import { Problem } from '../core/problem.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Session } from './session.ts';
import type { Host } from './host.ts';
import type { JobRegistry, JobTicket } from './job-registry.ts';

/** What the routes share. */
export interface Context {
  readonly host: Host;
  readonly jobs: Jobs;
  readonly registry: JobRegistry;
  readonly session: Session;
}

/** Starts work that the window watches. Each task that it runs shows its progress, and ends at a cancel. */
export const startJob = <Output>(
  { registry, jobs }: Context,
  work: (run: Runner) => Promise<Output>,
): JobTicket<Output> => registry.start((control) => work((task, input) => jobs.run(task, input, control)));

function refuseUnless(parsed: { success: true } | { success: false; error: z.core.$ZodError }): void {
  if (!parsed.success) throw new Problem(z.prettifyError(parsed.error));
}

/** Checks a request's JSON body. */
export const body = <Schema extends z.ZodType>(schema: Schema) => zValidator('json', schema, refuseUnless);

export const query = <Schema extends z.ZodType>(schema: Schema) => zValidator('query', schema, refuseUnless);
