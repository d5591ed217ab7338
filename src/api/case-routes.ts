import { Hono } from 'hono';
import { z } from 'zod';
import { readStored } from '../case/contents.ts';
import { arrange, arrangement, caseName, textsNamed } from '../case/edits.ts';
import { verifyChoices } from '../case/format.ts';
import { readReconciliation } from '../case/imports.ts';
import { checkIntegrity } from '../case/integrity.ts';
import { OpenCase } from '../case/open-case.ts';
import { placeInOriginal } from '../case/places.ts';
import { recentCases } from '../case/recent.ts';
import { rework, reworking } from '../case/rework.ts';
import { openSample } from '../case/sample.ts';
import { statement } from '../case/statement.ts';
import { pageView } from '../corpus/ocr/tasks.ts';
import { textView } from './case-view.ts';
import { body, query, startJob, type Context } from './context.ts';

/** Names the case that a change is meant for. */
const aimed = z.object({ folder: z.string().optional() });

export const caseRoutes = (context: Context) => {
  const { session, host, jobs } = context;
  return new Hono()
    .get('/cases', async (c) => c.json(await recentCases(host)))
    .post('/cases', body(z.object({ name: caseName.optional() })), async (c) =>
      c.json({ folder: (await session.create(c.req.valid('json').name)).folder }),
    )
    .post('/sample', async (c) => {
      const open = await session.show(
        await openSample(host.casesFolder, (task, input) => jobs.run(task, input)),
      );
      return c.json({ texts: (await open.read()).documents.length });
    })
    .get('/case', query(z.object({ held: z.string().optional() })), async (c) =>
      c.json(await session.view(c.req.valid('query').held)),
    )
    .put('/case', body(z.object({ path: z.string().min(1) })), async (c) =>
      c.json({ folder: (await session.show(await OpenCase.at(c.req.valid('json').path))).folder }),
    )
    .delete('/case', (c) => {
      session.current = undefined;
      return c.body(null, 204);
    })
    .put('/case/name', body(aimed.extend({ name: caseName })), async (c) => {
      const { folder, name } = c.req.valid('json');
      await session.rename(session.needed(folder), name);
      return c.body(null, 204);
    })
    .put(
      '/case/notes',
      body(aimed.extend({ notes: z.string().max(1_000_000), base: z.string() })),
      async (c) => {
        const { folder, notes, base } = c.req.valid('json');
        await session.needed(folder).setNotes(notes, base);
        return c.body(null, 204);
      },
    )
    .put('/case/verify', body(aimed.extend({ choices: verifyChoices })), async (c) => {
      const { folder, choices } = c.req.valid('json');
      await session.needed(folder).setVerifyChoices(choices);
      return c.body(null, 204);
    })
    .put('/case/statement', body(aimed.extend({ parts: statement })), async (c) => {
      const { folder, parts } = c.req.valid('json');
      await session.needed(folder).setStatement(parts);
      return c.body(null, 204);
    })
    .get('/case/log', async (c) => c.json((await session.needed().read()).log))
    .get('/case/imports/:number', async (c) => {
      const open = session.needed();
      return c.json(await readReconciliation(open.folder, await open.read(), Number(c.req.param('number'))));
    })
    .post('/case/arrange', body(aimed.extend({ change: arrangement })), async (c) => {
      const { folder, change } = c.req.valid('json');
      await session.needed(folder).edit(arrange(change));
      return c.body(null, 204);
    })
    .post('/case/rework', body(aimed.extend({ change: reworking })), (c) => {
      const { folder, change } = c.req.valid('json');
      const open = session.needed(folder);
      return c.json(startJob(context, (run) => rework(open, change, run).then(() => true)));
    })
    .post('/case/reverse', body(aimed.extend({ direction: z.enum(['undo', 'redo']) })), async (c) => {
      const { folder, direction } = c.req.valid('json');
      await session.needed(folder).reverse(direction);
      return c.body(null, 204);
    })
    .get('/case/texts/:id', async (c) => c.json(await textView(session.needed(), c.req.param('id'))))
    .post('/case/texts/:id/place', body(z.object({ start: z.int(), end: z.int() })), async (c) =>
      c.json(await placeInOriginal(session.needed(), c.req.param('id'), c.req.valid('json'))),
    )
    .get('/case/texts/:id/exhibit', async (c) => {
      const open = session.needed();
      const [{ exhibit }] = textsNamed(await open.read(), [c.req.param('id')]);
      const bytes = await readStored(open.folder, 'exhibits', exhibit.sha256);
      // Never its own type: an exhibit that is a web page must not be shown as one.
      return c.body(new Uint8Array(bytes), 200, {
        'content-type': 'application/octet-stream',
        'content-disposition': 'attachment',
      });
    })
    .post('/case/texts/:id/page', body(z.object({ page: z.int().min(1), turns: z.int() })), async (c) => {
      const open = session.needed();
      const [{ exhibit }] = textsNamed(await open.read(), [c.req.param('id')]);
      const bytes = await readStored(open.folder, 'exhibits', exhibit.sha256);
      return c.json(startJob(context, (run) => run(pageView, { bytes, ...c.req.valid('json') })));
    })
    .post('/case/integrity', (c) => {
      const { folder } = session.needed();
      return c.json(startJob(context, (run) => run(checkIntegrity, folder)));
    });
};
