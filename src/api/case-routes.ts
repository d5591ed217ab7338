import { Hono } from 'hono';
import { serial } from '../core/compute.ts';
import { loadDocuments } from '../corpus/load.ts';
import { sampleSources } from '../corpus/sample.ts';
import type { Context } from './context.ts';

export const caseRoutes = (context: Context) =>
  new Hono().post('/sample', async (c) => {
    const roles = ['known', 'questioned'] as const;
    const loaded = await Promise.all(
      roles.map((role) => loadDocuments(sampleSources(role), role, 'the sample', serial)),
    );
    context.documents = loaded.flatMap(({ documents }) => documents);
    return c.json({ texts: context.documents.length });
  });
