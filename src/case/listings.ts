import { counted } from '../core/wording.ts';
import type { Column, Result, Row } from '../studies/result.ts';
import type { Case } from './format.ts';
import type { RunList } from './runs.ts';

function listing(headline: string, id: string, title: string, columns: Column[], rows: Row[]): Result {
  return { headline, summary: {}, tables: [{ id, title, columns, rows }], charts: [], warnings: [] };
}

export function textListing({ name, documents }: Case): Result {
  return listing(
    `"${name}" holds ${counted(documents.length, 'text')}.`,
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

export function logListing({ name, log }: Case): Result {
  const columns = [
    { key: 'at', label: 'When' },
    { key: 'did', label: 'Change' },
  ];
  return listing(`"${name}" records ${counted(log.length, 'change')}.`, 'log', 'Changes', columns, log);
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
