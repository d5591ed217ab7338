import { zValidator } from '@hono/zod-validator';
import type { z } from 'zod';
import type { Runner } from '../case/runner.ts';
import { PLAINLY, faultText } from '../core/invalid.ts';
import { Problem } from '../core/problem.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Session } from './session.ts';
import type { Host } from './host.ts';
import type { JobRegistry, JobTicket, Purpose } from './job-registry.ts';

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
  purpose?: Purpose,
): JobTicket<Output> =>
  registry.start((control) => work((task, input) => jobs.run(task, input, control)), purpose);

const refusing =
  (schema: z.ZodType) =>
  ({ success, data }: { success: boolean; data: unknown }): void => {
    const faults = success ? undefined : schema.safeParse(data, PLAINLY).error?.issues;
    if (faults) throw new Problem(faults.map(({ message }) => faultText(message)).join('\n'));
  };

/** Checks a request's JSON body. */
export const body = <Schema extends z.ZodType>(schema: Schema) =>
  zValidator('json', schema, refusing(schema));

export const query = <Schema extends z.ZodType>(schema: Schema) =>
  zValidator('query', schema, refusing(schema));
