import { defineTask, type Compute } from '../core/compute.ts';
import type { Role } from '../corpus/document.ts';
import { proposeLayout, type Choice } from '../corpus/layout.ts';
import type { Entry } from '../corpus/layouts/entry.ts';
import { unread, type ColumnChoice, type Extract, type Reading, type Skipped } from '../corpus/reading.ts';
import type { Outcomes } from '../corpus/requests.ts';
import { groupBy } from '../math/lists.ts';
import type { Result } from '../studies/result.ts';
import { hashOf } from './format.ts';
import { readOnce, type ImportRequest, type Read } from './given-files.ts';
import { reconcile } from './reconciliation.ts';

/** What an import would add, for the user to confirm or correct. */
export interface Preview {
  /** Changes whenever the texts do. */
  readonly digest: string;
  readonly layout: string;
  readonly choices: readonly Choice[];
  /** A text's `key` is the same under any settings that divide its file into as many texts. */
  readonly texts: readonly {
    key: string;
    name: string;
    role: Role;
    author: string;
    words: number;
    opening: string;
  }[];
  readonly skipped: readonly Skipped[];
  readonly reconciliation: Result;
  readonly notes: readonly string[];
  /** Tables with the same headers share one entry. */
  readonly tables: readonly {
    paths: string[];
    columns: readonly string[];
    listsFiles: boolean;
    chosen: ColumnChoice;
  }[];
  readonly encodings: readonly string[];
  readonly heading?: string;
  readonly proposedHeading?: string;
}

const OPENING = 50;

/** A text is named by its path inside the one folder that was given, unless that folder tells its author. */
function namedInside(entries: readonly Entry[]): readonly Entry[] {
  const root = entries.at(0)?.reading.path.split('/')[0];
  if (!entries.every(({ reading, author }) => reading.path.startsWith(`${root}/`) && author !== root))
    return entries;
  return entries.map((entry) => ({ ...entry, name: entry.name.slice(`${root}/`.length) }));
}

function openingOf(text: string): string {
  return text.length > OPENING ? `${text.slice(0, OPENING).replace(/\s\S*$|[\ud800-\udbff]$/, '')}…` : text;
}

/** Which of its file's texts each is, from 0. */
export const partsOf = (readings: readonly Reading[]): Map<Extract, number> =>
  new Map(readings.flatMap(({ extracts }) => extracts.map((extract, part) => [extract, part])));

function tablesOf({ readings, skipped }: Read): Preview['tables'] {
  const tables = [...readings.keys(), ...skipped].filter((file) => file.columns);
  return [...groupBy(tables, ({ columns }) => JSON.stringify(columns)).values()].map((alike) => ({
    paths: alike.map(({ path }) => path),
    columns: alike[0].columns ?? [],
    listsFiles: 'listing' in alike[0],
    chosen: ('chosenColumns' in alike[0] && alike[0].chosenColumns) || {},
  }));
}

export async function propose(
  request: ImportRequest,
  compute: Compute,
): Promise<{
  preview: Preview;
  entries: readonly Entry[];
  files: Read['readings'];
  outcomes: Outcomes;
  layoutNotes: readonly string[];
}> {
  const read = await readOnce(request, compute);
  const readings = [...read.readings.keys()];
  const outcomes = { readings, skipped: [...(request.settings.unsent ?? []), ...read.skipped] };
  const proposal = proposeLayout(readings, request.settings.role, { layout: request.settings.layout });
  const entries = namedInside(proposal.entries);
  const parts = partsOf(readings);
  const preview: Preview = {
    digest: hashOf(entries.map(({ name, extract }) => name + extract.prose.hash).join('\n')),
    layout: proposal.layout,
    choices: proposal.choices,
    texts: entries.map(({ name, role, author, reading, extract }) => {
      const { prose } = extract;
      const key = `${parts.get(extract)}/${reading.extracts.length} ${reading.path}`;
      return { key, name, role, author, words: prose.words, opening: openingOf(prose.text) };
    }),
    skipped: unread(outcomes.skipped),
    reconciliation: reconcile(outcomes),
    notes: [
      ...proposal.notes,
      ...readings.flatMap(({ path, notes = [] }) => notes.map((note) => `${path}: ${note}`)),
    ],
    tables: tablesOf(read),
    encodings: [...new Set(readings.flatMap(({ encoding }) => encoding ?? []))],
    heading: readings.find(({ heading }) => heading)?.heading,
    proposedHeading: readings.find(({ proposedHeading }) => proposedHeading)?.proposedHeading,
  };
  return { preview, entries, files: read.readings, outcomes, layoutNotes: proposal.notes };
}

export const previewImport = defineTask(
  'case.preview',
  async (request: ImportRequest, compute) => (await propose(request, compute)).preview,
);
