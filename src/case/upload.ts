import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { Problem } from '../core/problem.ts';
import type { Source } from '../corpus/reading.ts';

const manifest = z.array(z.object({ path: z.string().min(1), size: z.int().min(0) }));

/** The files of one upload: a line of JSON with each file's path and size, then their bytes end to end. */
export async function uploadedSources(file: string): Promise<Source[]> {
  const upload = await readFile(file);
  let end = upload.indexOf('\n') + 1;
  const incomplete = new Problem('Some files did not arrive whole. Add them again.');
  let files: z.infer<typeof manifest>;
  try {
    files = manifest.parse(JSON.parse(upload.toString('utf8', 0, end)));
  } catch {
    throw incomplete;
  }
  // Copies, because a view would be sent to another thread with all of its buffer.
  const sources = files.map(({ path, size }) => ({
    path,
    bytes: new Uint8Array(upload.subarray(end, (end += size))),
  }));
  if (end !== upload.length) throw incomplete;
  return sources;
}
