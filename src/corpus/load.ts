import type { Compute } from '../core/compute.ts';
import { Problem } from '../core/problem.ts';
import { counted, listed } from '../core/wording.ts';
import type { Document, Role } from './document.ts';
import { proposeLayout, type Entry, type LayoutOptions, type Proposal } from './layout.ts';
import { readSources } from './read.ts';
import type { ReadOptions, Reading, Source } from './reading.ts';

export interface Loaded {
  readonly documents: Document[];
  readonly warnings: string[];
}

export interface LoadOptions extends LayoutOptions, ReadOptions {
  /** Tables from elsewhere that describe the files. */
  readonly tables?: readonly Reading[];
}

/** Layouts that are a guess worth a line. */
const GUESSED = ['names', 'dashed-names', 'long-names', 'files', 'one-author'];

function leftOut(entries: readonly Entry[], cause: string): string[] {
  const names = listed(entries.map(({ name }) => name));
  return entries.length === 0 ? [] : [`Left out ${counted(entries.length, 'text')} ${cause}: ${names}.`];
}

function guessNote({ layout, choices }: Proposal, entries: readonly Entry[], origin: string): string[] {
  if (!GUESSED.includes(layout) || entries.length < 2) return [];
  const authors = listed([...new Set(entries.map(({ author }) => author))]);
  return [`"${origin}" was read as "${choices[0].label}": ${authors}. If that is wrong, give --layout.`];
}

/** Files straight to documents of one role, without a case. `origin` names them in a message. */
export async function loadDocuments(
  sources: readonly Source[],
  role: Role,
  origin: string,
  compute: Compute,
  { layout, folder, tables = [], ...options }: LoadOptions = {},
): Promise<Loaded> {
  const { readings, skipped } = await readSources(
    sources.map((source) => ({ ...source, options })),
    compute,
  );
  const proposal = proposeLayout([...readings, ...tables], role, { layout, folder });
  const entries = proposal.entries.filter((entry) => entry.role === role);
  const isEmpty = ({ extract }: Entry): boolean => extract.prose.text === '';
  const lacksAuthor = ({ author }: Entry): boolean => role === 'known' && author === '';
  const kept = entries.filter((entry) => !isEmpty(entry) && !lacksAuthor(entry));
  const warnings = [
    ...skipped.map(({ path, cause }) => `${path} was left out: ${cause}.`),
    ...readings.flatMap(({ path, notes = [] }) => notes.map((note) => `${path}: ${note}`)),
    ...proposal.notes,
    ...(role === 'known' && layout === undefined ? guessNote(proposal, kept, origin) : []),
    ...leftOut(entries.filter(isEmpty), "with none of the writer's own words"),
    ...leftOut(entries.filter(lacksAuthor), 'with no author'),
  ];
  if (kept.length === 0) {
    const what = proposal.entries.length > 0 ? `${role} text` : 'text';
    throw new Problem(
      [`"${origin}" holds no ${what}. Give a text file, or a folder of them.`, ...warnings].join('\n'),
    );
  }
  const seen = new Map<string, number>();
  const documents = kept.map(({ extract, name, author, metadata }) => {
    const copy = (seen.get(name) ?? 0) + 1;
    seen.set(name, copy);
    return { ...extract.prose, id: `${role}${copy > 1 ? copy : ''}:${name}`, name, role, author, metadata };
  });
  return { documents, warnings };
}
