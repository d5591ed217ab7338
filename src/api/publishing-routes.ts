import { Hono } from 'hono';
import { z } from 'zod';
import { readRun } from '../case/runs.ts';
import type { Format } from '../core/cell.ts';
import { withLabels } from '../report/content/names.ts';
import { csvOf } from '../report/csv.ts';
import { latexOf } from '../report/latex.ts';
import { captionOf, methodsOf, repeatCommand, widthOption } from '../report/publishing.ts';
import type { Chart, Result, Table } from '../studies/result.ts';
import { completeOptions, studyNamed } from '../studies/run.ts';
import { body, type Context } from './context.ts';

const table = z.object({
  id: z.string().default(''),
  title: z.string().default(''),
  note: z.string().optional(),
  columns: z.array(
    z.object({
      key: z.string(),
      heading: z.string().optional(),
      label: z.string(),
      format: z.custom<Format>().optional(),
    }),
  ),
  rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
});

const figure = z.object({
  chart: z.custom<Chart>(),
  table: z.custom<Table>(),
  authors: z.array(z.tuple([z.string(), z.int()])),
  sides: z.tuple([z.string(), z.string()]),
  width: widthOption,
  /** Given where a caption is wanted. */
  run: z
    .object({ study: z.string(), options: z.record(z.string(), z.unknown()), result: z.custom<Result>() })
    .optional(),
});

/** Turns what the window shows into files. */
export const publishingRoutes = (context: Context) =>
  new Hono()
    .post('/csv', body(table), (c) =>
      c.body(csvOf(c.req.valid('json'), { forExcel: true }), 200, {
        'content-type': 'text/csv; charset=utf-8',
      }),
    )
    .post('/latex', body(table), (c) => c.text(latexOf(withLabels(c.req.valid('json')))))
    .post('/figure', body(figure), async (c) => {
      const { authors, sides, width, run, ...drawn } = c.req.valid('json');
      const caption =
        run &&
        captionOf({ ...run, options: completeOptions(studyNamed(run.study), run.options) }, drawn.chart);
      const { figurePdfOf } = await import('../report/pdf/figure.ts');
      const bytes = await figurePdfOf(
        { kind: 'chart', ...drawn, colours: { authors: new Map(authors), sides } },
        width,
        caption,
      );
      return c.body(new Uint8Array(bytes), 200, { 'content-type': 'application/pdf' });
    })
    .get('/runs/:run{[0-9]+}/methods', async (c) => {
      const { folder } = context.session.needed();
      const id = Number(c.req.param('run'));
      const run = await readRun(folder, id);
      return c.json(methodsOf(run, repeatCommand(folder, id), run.program));
    });
