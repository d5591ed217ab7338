import { textsAt } from '../../case/contents.ts';
import { counted } from '../../core/wording.ts';
import { groupBy } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import type { Column, Row, Table } from '../../studies/result.ts';
import { countWords } from '../../text/scanner.ts';
import { heading, paragraphs, type Section } from '../document.ts';
import { FILE, ID, ROLE, RUNS, WORDS, sameRuns, type Exhibit } from './exhibits.ts';
import { captionBlocks, rowBlocks, type SectionOptions } from './tables.ts';

/** Every passage that was left out or restored. */
export interface Passages {
  readonly table: Table;
  /** The columns that are not printed as columns. */
  readonly hidden: readonly string[];
}

const OPENING = /^.{0,80}/su;
const CSV_FILE = 'exclusions.csv';
const REASON: Column = { key: 'reason', label: 'Reason' };
const STATE: Column = { key: 'state', label: 'State' };

export async function passagesOf(folder: string, exhibits: readonly Exhibit[]): Promise<Passages> {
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
        role: text.role,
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
  const columns = [
    ...[ID, FILE, REASON, STATE, WORDS, RUNS, { key: 'begins', label: 'Begins' }],
    ...['start', 'end'].map((key) => ({ key, label: key })),
  ];
  return {
    table: { id: 'exclusions', title: 'Excluded passages', columns, rows },
    hidden: ['begins', 'start', 'end', ...sameRuns(exhibits)],
  };
}

function totalsTable(rows: readonly Row[]): Table {
  return {
    id: 'exclusion-totals',
    title: 'Passages by role and reason',
    columns: [ROLE, REASON, STATE, { key: 'passages', label: 'Passages', format: 'integer' }, WORDS],
    rows: [...groupBy(rows, ({ role, reason, state }) => `${role} ${state} ${reason}`).values()].map(
      (own) => ({
        ...own[0],
        passages: own.length,
        words: sum(own.map(({ words }) => Number(words))),
      }),
    ),
  };
}

/** The totals, and each passage, those of the questioned texts first. */
export function exclusionsSection(
  passages: Passages,
  appendix: (title: string) => SectionOptions,
): Section[] {
  const { rows } = passages.table;
  const files = { [CSV_FILE]: passages.table };
  if (rows.length === 0) return [{ blocks: [], files }];
  const { title, mostRows } = appendix('Exclusions');
  const restored = rows.filter(({ state }) => state === 'restored').length;
  const blocks = [
    heading(1, title),
    ...paragraphs(
      'body',
      `Passages that are not the writer’s own words, such as quoted replies and signatures, are left out of the analysis, as is any passage that the analyst chose. That applies to ${counted(rows.length - restored, 'passage')} here.`,
      restored > 0 && `The analyst restored ${counted(restored, 'other')}, which the analysis did use.`,
    ),
    ...rowBlocks(totalsTable(rows), { file: CSV_FILE, mostRows: rows.length }),
    ...captionBlocks('Each passage'),
    ...rowBlocks(passages.table, {
      file: CSV_FILE,
      mostRows,
      hidden: passages.hidden,
      beneath: ({ begins }) => String(begins),
    }),
  ];
  return [{ blocks, files }];
}
