import { zValidator } from '@hono/zod-validator';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import type { Document } from '../corpus/document.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Host } from './host.ts';
import type { JobBoard } from './job-board.ts';

/** What the routes share. */
export interface Context {
  readonly host: Host;
  readonly jobs: Jobs;
  readonly board: JobBoard;
  documents: readonly Document[];
}

/** Checks a request's JSON body. */
export const body = <Schema extends z.ZodType>(schema: Schema) =>
  zValidator('json', schema, (parsed) => {
    if (!parsed.success) throw new Problem(z.prettifyError(parsed.error));
  });
