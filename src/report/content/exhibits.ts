import { textsAt } from '../../case/contents.ts';
import type { StoredText } from '../../case/format.ts';
import { essenceOf } from '../../case/inputs.ts';
import { counted } from '../../core/wording.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import type { Column, Row, Table } from '../../studies/result.ts';
import { countWords } from '../../text/scanner.ts';
import { heading, paragraphs, type Block, type Part } from '../document.ts';
import { rowBlocks, tableBlocks, type Section } from './tables.ts';

/** A text in one state. One that was changed between two runs is two of these. */
export interface Exhibit {
  readonly text: StoredText;
  readonly runs: readonly number[];
}

const ROLES = ['questioned', 'known', 'reference'];
const OPENING = /^.{0,80}/su;

const ID: Column = { key: 'id', label: 'No.' };
const FILE: Column = { key: 'file', label: 'Text' };
const ROLE: Column = { key: 'role', label: 'Role' };
const AUTHOR: Column = { key: 'author', label: 'Author' };
const WORDS: Column = { key: 'words', label: 'Words', format: 'integer' };
const RUNS: Column = { key: 'runs', label: 'Runs' };

/** The questioned texts come first, so that a list that is cut short still has them. */
export function exhibitsOf(given: readonly { id: number; texts: readonly StoredText[] }[]): Exhibit[] {
  const uses = given.flatMap(({ id, texts }) => texts.map((text) => ({ run: id, text })));
  return [...groupBy(uses, ({ text }) => essenceOf(text)).values()]
    .map((own) => ({ text: own[0].text, runs: own.map(({ run }) => run) }))
    .sort(
      ({ text: a }, { text: b }) =>
        ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || Number(a.id) - Number(b.id),
    );
}

/** The column of runs says nothing where every run had every text. */
const sameRuns = (exhibits: readonly Exhibit[]): string[] =>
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
    note: 'Words are counted after the exclusions. The SHA-256 hash is that of the whole file as it was received.',
    columns: [
      ...[ID, FILE, ROLE, AUTHOR, WORDS, RUNS],
      ...['path', 'bytes', 'sha256', 'analysed_sha256'].map((key) => ({ key, label: key })),
    ],
    rows: exhibits.map(({ text: { id, name, role, author, analysed, exhibit }, runs }) => ({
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
    })),
  };
}

const isReference = ({ text }: Exhibit): boolean => text.role === 'reference';

function listBlocks(exhibits: readonly Exhibit[], mostRows: number): Block[] {
  const hash = ({ file, path, sha256 }: Row): string =>
    `SHA-256 ${sha256}${String(path).endsWith(String(file)) ? '' : ` of ${path}`}`;
  return tableBlocks(textsTable(exhibits), {
    file: 'exhibits.csv',
    mostRows,
    hidden: ['path', 'bytes', 'sha256', 'analysed_sha256', ...sameRuns(exhibits)],
    beneath: hash,
  });
}

/** A population may fill many pages, which should not stand between the reader and the result. */
export function referenceParts(exhibits: readonly Exhibit[], section: (title: string) => Section): Part[] {
  if (!exhibits.some(isReference)) return [];
  const { title, mostRows } = section('Reference texts');
  return [{ blocks: [heading(1, title), ...listBlocks(exhibits.filter(isReference), mostRows)], files: {} }];
}

export function exhibitsPart(exhibits: readonly Exhibit[], { title, mostRows }: Section): Part {
  const [totals, texts] = [totalsTable(exhibits), textsTable(exhibits)];
  const changed = exhibits.length - new Set(exhibits.map(({ text }) => text.id)).size;
  return {
    blocks: [
      heading(1, title),
      ...paragraphs(
        'body',
        'A questioned text is one whose author is in question. Known texts are taken to be by the author named, and reference texts show how other people write. These are the texts as they stood when the runs were made.',
        exhibits.some(({ text }) => text.role === 'questioned' && text.author) &&
          'An author named beside a questioned text is the label that the text was given in the case, and no finding.',
        changed > 0 && 'A text that was changed between runs is listed once for each state that it had.',
      ),
      ...tableBlocks(totals, { file: 'authors.csv', mostRows }),
      ...listBlocks(
        exhibits.filter((exhibit) => !isReference(exhibit)),
        mostRows,
      ),
      ...paragraphs('note', exhibits.some(isReference) && 'The last section lists the reference texts.'),
    ],
    files: { 'authors.csv': totals, 'exhibits.csv': texts },
  };
}

export async function exclusionsPart(
  folder: string,
  exhibits: readonly Exhibit[],
  { title, mostRows }: Section,
): Promise<Part> {
  const marked = exhibits.filter(({ text }) => text.exclusions.length);
  const originals = await textsAt(
    folder,
    marked.map(({ text }) => text.original),
  );
  const rows = marked.flatMap(({ text, runs }, index) =>
    text.exclusions.map(({ start, end, reason, active }) => {
      const passage = originals[index].slice(start, end).replace(/\s+/g, ' ').trim();
      const [opening] = OPENING.exec(passage)!;
      return {
        id: text.id,
        file: text.name,
        reason,
        state: active ? 'excluded' : 'restored',
        words: countWords(passage),
        runs: runs.join(', '),
        begins: opening === passage ? passage : `${opening}…`,
        start,
        end,
      };
    }),
  );
  const table: Table = {
    id: 'exclusions',
    title,
    columns: [
      ...[ID, FILE, { key: 'reason', label: 'Reason' }, { key: 'state', label: 'State' }, WORDS, RUNS],
      { key: 'begins', label: 'Begins' },
      ...['start', 'end'].map((key) => ({ key, label: key })),
    ],
    rows,
  };
  const restored = rows.filter(({ state }) => state === 'restored').length;
  const file = 'exclusions.csv';
  return {
    blocks: [
      heading(1, title),
      ...paragraphs(
        'body',
        rows.length
          ? `Passages that are not the writer’s own words, such as quoted replies and signatures, are left out of the analysis, as is any passage that the analyst chose. That applies to ${counted(rows.length - restored, 'passage')} here.`
          : 'No passage of these texts was excluded.',
        restored > 0 && `The analyst restored ${counted(restored, 'other')}, which the analysis did use.`,
      ),
      ...(rows.length
        ? rowBlocks(table, { file, mostRows, hidden: ['start', 'end', ...sameRuns(exhibits)] })
        : []),
    ],
    files: { [file]: table },
  };
}
