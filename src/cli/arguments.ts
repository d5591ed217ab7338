import type { Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import type { Document, Role } from '../corpus/document.ts';
import { proposeLayout } from '../corpus/layout.ts';
import { readGiven, type PathOptions } from '../corpus/load-path.ts';
import { analysed, readingNotes, type Loaded } from '../corpus/load.ts';

/** Every text of some files and folders, whatever role their layout suggests. No file is split unasked. */
export async function loadArguments(
  paths: readonly string[],
  role: Role,
  compute: Compute,
  options: PathOptions,
): Promise<Loaded> {
  const read = { ...options.read, heading: options.read?.heading ?? '' };
  const documents: Document[] = [];
  const warnings: string[] = [];
  for (const path of paths) {
    const { folder, ...outcomes } = await readGiven(path, compute, read);
    const { entries, notes } = proposeLayout(outcomes.readings, role, { ...options, folder });
    for (const note of [...readingNotes(outcomes), ...notes]) warnings.push(note);
    for (const { name, author, metadata, extract } of entries) {
      const prose = analysed(extract, options);
      if (prose.text === '') warnings.push(`${name} was left out: it has none of the writer's own words.`);
      else
        documents.push({ id: `${role}${documents.length}:${name}`, name, role, author, metadata, ...prose });
    }
  }
  if (documents.length === 0)
    throw new Problem(
      ['There is no text to read. Give a text file, or a folder of them.', ...warnings].join('\n'),
    );
  return { documents, warnings };
}
