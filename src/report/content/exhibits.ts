import type { StoredText } from '../../case/format.ts';
import { ocrMarkOf } from '../../corpus/ocr/mark.ts';
import { comparisonKey } from '../../case/inputs.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import type { Column, Row, Table } from '../../studies/result.ts';
import { heading, paragraphs, type Block, type Section } from '../document.ts';
import { tableBlocks, type SectionOptions } from './tables.ts';

/** A text in one state. One that was changed between two runs is two of these. */
export interface Exhibit {
  readonly text: StoredText;
  readonly runs: readonly number[];
}

const ROLES = ['questioned', 'known', 'reference'];

export const ID: Column = { key: 'id', label: 'No.' };
export const FILE: Column = { key: 'file', label: 'Text' };
export const ROLE: Column = { key: 'role', label: 'Role' };
const AUTHOR: Column = { key: 'author', label: 'Author' };
export const WORDS: Column = { key: 'words', label: 'Words', format: 'integer' };
export const RUNS: Column = { key: 'runs', label: 'Runs' };

/** The questioned texts come first, so that a list that is cut short still has them. */
export function exhibitsOf(given: readonly { id: number; texts: readonly StoredText[] }[]): Exhibit[] {
  const uses = given.flatMap(({ id, texts }) => texts.map((text) => ({ run: id, text })));
  return [...groupBy(uses, ({ text }) => comparisonKey(text)).values()]
    .map((own) => ({ text: own[0].text, runs: own.map(({ run }) => run) }))
    .sort(
      ({ text: a }, { text: b }) =>
        ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || Number(a.id) - Number(b.id),
    );
}

/** The column of runs says nothing where every run had every text. */
export const sameRuns = (exhibits: readonly Exhibit[]): string[] =>
  new Set(exhibits.map(({ runs }) => runs.join())).size > 1 ? [] : [RUNS.key];

function totalsTable(exhibits: readonly Exhibit[]): Table {
  const latest = [...new Map(exhibits.map(({ text }) => [`${text.role} ${text.id}`, text])).values()];
  return {
    id: 'authors',
    title: 'Texts by role and author',
    columns: [ROLE, AUTHOR, { key: 'texts', label: 'Texts', format: 'integer' }, WORDS],
    rows: [...groupBy(latest, ({ role, author }) => `${ROLES.indexOf(role)} ${author}`)]
      .sort(([a], [b]) => compareStrings(a, b))
      .map(([, own]) => ({
        role: own[0].role,
        author: own[0].author,
        texts: own.length,
        words: sum(own.map(({ analysed }) => analysed.words)),
      })),
  };
}

function textsTable(exhibits: readonly Exhibit[]): Table {
  return {
    id: 'exhibits',
    title: 'Each text',
    note: 'Words are counted after the exclusions. The SHA-256 hash is that of the whole file as it was received. A text without one is from the same file as the text above it.',
    columns: [
      ...[ID, FILE, ROLE, AUTHOR, WORDS, RUNS],
      ...['path', 'bytes', 'sha256', 'analysed_sha256', 'read_by'].map((key) => ({ key, label: key })),
    ],
    rows: exhibits.map(({ text: { id, name, role, author, analysed, exhibit, metadata }, runs }) => ({
      id,
      file: name,
      role,
      author,
      words: analysed.words,
      runs: runs.join(', '),
      path: exhibit.path,
      bytes: exhibit.bytes,
      sha256: exhibit.sha256,
      analysed_sha256: analysed.sha256,
      read_by: ocrMarkOf({ metadata }) ?? null,
    })),
  };
}

function listBlocks(exhibits: readonly Exhibit[], mostRows: number): Block[] {
  const table = textsTable(exhibits);
  const hash = ({ file, path, sha256 }: Row, at: number): string => {
    const before = at > 0 ? table.rows[at - 1] : undefined;
    if (before && before.sha256 === sha256 && before.path === path) return '';
    return `SHA-256 ${sha256}${String(path).endsWith(String(file)) ? '' : ` of ${path}`}`;
  };
  return tableBlocks(table, {
    file: 'exhibits.csv',
    mostRows,
    hidden: ['path', 'bytes', 'sha256', 'analysed_sha256', 'read_by', ...sameRuns(exhibits)],
    beneath: (row, at) => [hash(row, at), row.read_by && `Read by ${row.read_by}`].filter(Boolean).join('. '),
  });
}

export function exhibitsSection(exhibits: readonly Exhibit[], { title, mostRows }: SectionOptions): Section {
  const [totals, texts] = [totalsTable(exhibits), textsTable(exhibits)];
  const changed = exhibits.length - new Set(exhibits.map(({ text }) => text.id)).size;
  return {
    blocks: [
      heading(1, title),
      ...paragraphs(
        'body',
        'These are the texts as they stood when the runs were made.',
        exhibits.some(({ text }) => text.role === 'questioned' && text.author) &&
          'An author named beside a questioned text is the label that the text was given in the case, and no finding.',
        changed > 0 && 'A text that was changed between runs is listed once for each state that it had.',
      ),
      ...tableBlocks(totals, { file: 'authors.csv', mostRows }),
      ...listBlocks(exhibits, mostRows),
    ],
    files: { 'authors.csv': totals, 'exhibits.csv': texts },
  };
}
