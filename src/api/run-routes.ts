import { Hono } from 'hono';
import { z } from 'zod';
import { compareRuns } from '../case/compare.ts';
import { isStale } from '../case/inputs.ts';
import { inputListing } from '../case/listings.ts';
import { listRuns, readRun } from '../case/runs.ts';
import { keepRun } from '../case/study.ts';
import { body, startJob, type Context } from './context.ts';

export const runRoutes = (context: Context) =>
  new Hono()
    .get('/runs', async (c) => {
      const open = context.session.needed();
      return c.json<object>(await listRuns(open.folder, await open.read()));
    })
    .get('/runs/:run{[0-9]+}', async (c) => {
      const open = context.session.needed();
      const run = await readRun(open.folder, Number(c.req.param('run')));
      return c.json<object>({ ...run, stale: await isStale(open.folder, run.inputs, await open.read()) });
    })
    .get('/runs/:run{[0-9]+}/inputs', async (c) =>
      c.json<object>(await inputListing(context.session.needed().folder, Number(c.req.param('run')))),
    )
    .post('/runs/:run{[0-9]+}/repeat', (c) => {
      const open = context.session.needed();
      const repeat = Number(c.req.param('run'));
      return c.json(startJob(context, async (run) => ({ run: (await keepRun(open, { repeat }, run)).id })));
    })
    .post('/runs/compare', body(z.object({ first: z.int(), second: z.int() })), (c) => {
      const request = { ...c.req.valid('json'), folder: context.session.needed().folder };
      return c.json(startJob(context, (run) => run(compareRuns, request)));
    });
