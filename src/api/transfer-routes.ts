import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { z } from 'zod';
import { MOST_ARCHIVE_BYTES, importCase, packCase } from '../case/archive.ts';
import { discard, saving } from '../case/disk.ts';
import { caseName } from '../case/edits.ts';
import { importSettings, type Origins } from '../case/given-files.ts';
import { confirmation, importInto } from '../case/intake.ts';
import { checkIntegrity } from '../case/integrity.ts';
import { OpenCase } from '../case/open-case.ts';
import { previewImport } from '../case/proposal.ts';
import { Problem } from '../core/problem.ts';
import { LIMITS } from '../corpus/limits.ts';
import { body, startJob, type Context } from './context.ts';
import type { Transfer } from './session.ts';

const EXPORT = 'case.zip';
/** Room for the list of names that heads each upload. */
const NAMES_BYTES = 50 * 2 ** 20;

/** Streams a request's body into the transfer, so that this thread neither holds nor parses it. */
async function receive(request: Request, transfer: Transfer, most: number): Promise<string> {
  const file = join(transfer.folder, randomUUID());
  const before = transfer.bytes;
  async function* limited(): AsyncGenerator<Uint8Array> {
    for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
      transfer.bytes += chunk.length;
      if (transfer.bytes > most)
        throw new Problem(
          `That is more than ${Math.floor(most / 2 ** 30)} GB at once. Add it in smaller parts.`,
        );
      yield chunk;
    }
  }
  try {
    await saving(transfer.folder, () => writeFile(file, limited()));
  } catch (error) {
    transfer.bytes = before;
    await discard(file);
    throw error;
  }
  return file;
}

const originsOf = ({ id, uploads, paths }: Transfer): Origins => ({ id, uploads: [...uploads], paths });
/** Without a `folder`, the texts start a new case, which takes the `name`. */
const confirmed = confirmation.extend({
  settings: importSettings,
  folder: z.string().optional(),
  name: caseName.optional(),
});

/** Files into a case, and whole cases in and out. Each goes through a transfer. */
export const transferRoutes = (context: Context) => {
  const { session, host } = context;
  return new Hono()
    .post('/transfers', body(z.object({ paths: z.array(z.string()).optional() })), async (c) =>
      c.json({ transfer: (await session.newTransfer(c.req.valid('json').paths)).id }),
    )
    .delete('/transfers/:transfer', async (c) => {
      await session.clearTransfer(c.req.param('transfer'));
      return c.body(null, 204);
    })
    .post('/transfers/:transfer/files', async (c) => {
      const transfer = session.transfer(c.req.param('transfer'));
      transfer.uploads.push(await receive(c.req.raw, transfer, LIMITS.totalBytes + NAMES_BYTES));
      return c.body(null, 204);
    })
    .post('/transfers/:transfer/preview', body(importSettings), (c) => {
      const origins = originsOf(session.transfer(c.req.param('transfer')));
      const request = { origins, settings: c.req.valid('json') };
      return c.json(startJob(context, (run) => run(previewImport, request)));
    })
    .post('/transfers/:transfer/import', body(confirmed), (c) => {
      const transfer = session.transfer(c.req.param('transfer'));
      const { folder, name, ...request } = c.req.valid('json');
      const target = folder === undefined ? undefined : session.needed(folder);
      return c.json(
        startJob(context, async (run) => {
          const added = await importInto(
            target ?? (await session.create(name)),
            { ...request, origins: originsOf(transfer) },
            run,
          );
          await session.clearTransfer(transfer.id);
          return added;
        }),
      );
    })
    .put('/transfers/:transfer/archive', async (c) => {
      const transfer = session.transfer(c.req.param('transfer'));
      transfer.uploads.push(await receive(c.req.raw, transfer, MOST_ARCHIVE_BYTES));
      return c.body(null, 204);
    })
    .post('/transfers/:transfer/unpack', body(z.object({ name: z.string().optional() })), (c) => {
      const transfer = session.transfer(c.req.param('transfer'));
      const zip = transfer.uploads.at(0) ?? transfer.paths.at(0);
      if (zip === undefined) throw new Problem('Choose a zip to import.');
      const { name = basename(zip) } = c.req.valid('json');
      return c.json(
        startJob(context, async (run) => {
          try {
            const folder = await importCase(zip, name, host.casesFolder, run);
            await session.show(await OpenCase.at(folder));
            return await run(checkIntegrity, folder);
          } finally {
            await session.clearTransfer(transfer.id);
          }
        }),
      );
    })
    .post('/case/export', (c) => {
      const { folder } = session.needed();
      return c.json(
        startJob(context, async (run) => {
          const { id, folder: outgoing } = await session.newTransfer();
          await run(packCase, { folder, zip: join(outgoing, EXPORT) }).catch(async (error: unknown) => {
            await session.clearTransfer(id);
            throw error;
          });
          return { transfer: id };
        }),
      );
    })
    .get('/transfers/:transfer/archive', async (c) => {
      const zip = join(session.transfer(c.req.param('transfer')).folder, EXPORT);
      const headers = { 'content-type': 'application/zip', 'content-length': String((await stat(zip)).size) };
      return c.body(Readable.toWeb(createReadStream(zip)) as ReadableStream, 200, headers);
    });
};
