import { counted } from '../core/wording.ts';
import type { Column, Result, Row } from '../studies/result.ts';
import type { Case, StoredText } from './format.ts';
import { readInputs } from './inputs.ts';
import { readRun, type RunList } from './runs.ts';

function listing(headline: string, id: string, title: string, columns: Column[], rows: Row[]): Result {
  return { headline, summary: {}, tables: [{ id, title, columns, rows }], charts: [], warnings: [] };
}

function documentListing(subject: string, documents: readonly StoredText[]): Result {
  return listing(
    `${subject} ${counted(documents.length, 'text')}.`,
    'texts',
    'Texts',
    [
      { key: 'id', label: 'Id' },
      { key: 'file', label: 'Text' },
      { key: 'role', label: 'Role' },
      { key: 'author', label: 'Author' },
      { key: 'words', label: 'Words', format: 'integer' },
      { key: 'exclusions', label: 'Exclusions', format: 'integer' },
      { key: 'sha256', label: 'SHA-256 of the exhibit' },
    ],
    documents.map(({ id, name, role, author, analysed, exclusions, exhibit }) => ({
      id,
      file: name,
      role,
      author,
      words: analysed.words,
      exclusions: exclusions.filter(({ active }) => active).length,
      sha256: exhibit.sha256,
    })),
  );
}

export const textListing = ({ name, documents }: Case): Result =>
  documentListing(`"${name}" holds`, documents);

export async function inputListing(folder: string, run: number): Promise<Result> {
  return documentListing(
    `Run ${run} was given`,
    await readInputs(folder, (await readRun(folder, run)).inputs),
  );
}

const PASSAGE_SHOWN = 60;

export function exclusionListing({ name, exclusions }: StoredText, original: string): Result {
  return listing(
    `"${name}" has ${counted(exclusions.length, 'exclusion')}.`,
    'exclusions',
    'Exclusions',
    [
      { key: 'number', label: 'No.' },
      { key: 'reason', label: 'Reason' },
      { key: 'state', label: 'State' },
      { key: 'start', label: 'Start' },
      { key: 'end', label: 'End' },
      { key: 'begins', label: 'Begins' },
    ],
    exclusions.map(({ start, end, reason, active }, index) => ({
      number: index + 1,
      reason,
      state: active ? 'excluded' : 'restored',
      start,
      end,
      begins: original.slice(start, end).replace(/\s+/g, ' ').trim().slice(0, PASSAGE_SHOWN),
    })),
  );
}

export function logListing({ name, log }: Case): Result {
  const columns = [
    { key: 'at', label: 'When' },
    { key: 'did', label: 'Change' },
    { key: 'texts', label: 'Texts' },
  ];
  return listing(
    `"${name}" records ${counted(log.length, 'change')}.`,
    'log',
    'Changes',
    columns,
    log.map((entry) => ({ texts: null, ...entry })),
  );
}

export function importListing({ name, imports = [] }: Case): Result {
  return listing(
    `"${name}" records ${counted(imports.length, 'import')}.`,
    'imports',
    'Imports',
    [
      { key: 'import', label: 'Import' },
      { key: 'at', label: 'When' },
      { key: 'headline', label: 'Reconciliation' },
    ],
    imports.map(({ at, headline }, index) => ({ import: index + 1, at, headline })),
  );
}

export function runListing({ runs, faults }: RunList): Result {
  const result = listing(
    `The case holds ${counted(runs.length, 'run')}.`,
    'runs',
    'Runs',
    [
      { key: 'run', label: 'Run' },
      { key: 'study', label: 'Study' },
      { key: 'started', label: 'Started' },
      { key: 'state', label: 'State' },
      { key: 'repeats', label: 'Repeats' },
      { key: 'headline', label: 'Finding' },
    ],
    runs.map(({ id, study, started, stale, repeats, headline }) => ({
      run: id,
      study,
      started,
      state: stale ? 'stale' : 'current',
      repeats: repeats ? `${repeats.id}: ${repeats.identical ? 'identical' : 'different'}` : null,
      headline,
    })),
  );
  return { ...result, warnings: faults };
}
