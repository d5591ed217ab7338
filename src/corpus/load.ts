import type { Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import type { Document, Role } from './document.ts';
import { proposeLayout } from './layout.ts';
import { readSources } from './read.ts';
import type { Source } from './reading.ts';

export interface Loaded {
  readonly documents: Document[];
  readonly warnings: string[];
}

/** Files straight to documents, without a case. `origin` names them in a message. */
export async function loadDocuments(
  sources: readonly Source[],
  role: Role,
  origin: string,
  compute: Compute,
): Promise<Loaded> {
  const { readings, skipped } = await readSources(sources, compute);
  const warnings = skipped.map(({ path, cause }) => `${path} was left out: ${cause}.`);
  const documents = proposeLayout(readings, role).entries.map(
    ({ extract, name, role, author, metadata }) => ({
      ...extract.prose,
      id: `${role}:${name}`,
      name,
      role,
      author,
      metadata,
    }),
  );
  if (documents.length === 0) {
    throw new Problem(
      [`"${origin}" holds no text. Give a text file, or a folder of them.`, ...warnings].join('\n'),
    );
  }
  return { documents, warnings };
}
