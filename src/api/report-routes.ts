import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { saving } from '../case/disk.ts';
import { EXTENSIONS, makeReport, reportFormat, reportOptions } from '../report/make.ts';
import { body, startJob, type Context } from './context.ts';

const FILE = 'report';

/** A report waits in a tray until the window fetches it. */
export const reportRoutes = (context: Context) =>
  new Hono()
    .post('/report', body(reportOptions.extend({ format: reportFormat })), (c) => {
      const order = { ...c.req.valid('json'), folder: context.desk.needed().folder };
      return c.json(
        startJob(context, async (run) => {
          const { bytes, warnings } = await run(makeReport, order);
          const { id, folder } = await context.desk.newTray();
          await saving(folder, () => writeFile(join(folder, FILE), bytes));
          return { tray: id, extension: EXTENSIONS[order.format], warnings };
        }),
      );
    })
    .get('/trays/:tray/report', async (c) => {
      const { id, folder } = context.desk.tray(c.req.param('tray'));
      const bytes = await readFile(join(folder, FILE));
      await context.desk.clearTray(id);
      return c.body(bytes, 200, { 'content-type': 'application/octet-stream' });
    });
