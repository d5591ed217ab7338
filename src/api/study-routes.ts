import { Hono } from 'hono';
import { z } from 'zod';
import { ask } from '../case/study.ts';
import { Problem } from '../core/problem.ts';
import { csvOf } from '../report/csv.ts';
import { catalogue } from './catalogue.ts';
import { body, startJob, type Context } from './context.ts';

const studyRequest = z.object({ study: z.string(), options: z.record(z.string(), z.unknown()) });
const table = z.object({
  columns: z.array(z.object({ key: z.string(), label: z.string() })),
  rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
});

export const studyRoutes = (context: Context) =>
  new Hono()
    .get('/catalogue', (c) => c.json(catalogue()))
    .post('/studies', body(studyRequest), (c) => {
      const open = context.desk.needed();
      return c.json(startJob(context, (run) => ask(open, c.req.valid('json'), run)));
    })
    .get('/jobs/:job', async (c) => {
      const state = await context.board.stateOf(c.req.param('job'));
      if (!state) throw new Problem('That job is no longer known. Run it again.');
      return c.json(state);
    })
    .delete('/jobs/:job', (c) => {
      context.board.cancel(c.req.param('job'));
      return c.body(null, 204);
    })
    .post('/csv', body(table), (c) =>
      c.body(csvOf(c.req.valid('json'), { forExcel: true }), 200, {
        'content-type': 'text/csv; charset=utf-8',
      }),
    );
