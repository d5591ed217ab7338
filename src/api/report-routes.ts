import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { saving } from '../case/disk.ts';
import { sign } from '../case/signing.ts';
import { reportOptions } from '../report/content/options.ts';
import { EXTENSIONS, makeReport, reportFormat } from '../report/make.ts';
import { body, startJob, type Context } from './context.ts';

const FILE = 'report';

/** A report waits in a transfer until the window fetches it. */
export const reportRoutes = (context: Context) =>
  new Hono()
    .post('/report', body(reportOptions.extend({ format: reportFormat })), (c) => {
      const open = context.session.needed();
      const request = { ...c.req.valid('json'), folder: open.folder };
      return c.json(
        startJob(context, async (run) => {
          if (request.sign) await sign(open, request.runs);
          const { bytes, warnings } = await run(makeReport, request);
          const { id, folder } = await context.session.newTransfer();
          await saving(folder, () => writeFile(join(folder, FILE), bytes));
          return { transfer: id, extension: EXTENSIONS[request.format], warnings };
        }),
      );
    })
    .get('/transfers/:transfer/report', async (c) => {
      const { id, folder } = context.session.transfer(c.req.param('transfer'));
      const bytes = await readFile(join(folder, FILE));
      await context.session.clearTransfer(id);
      return c.body(bytes, 200, { 'content-type': 'application/octet-stream' });
    });
