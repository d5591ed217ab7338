import type { StoredText } from '../../case/format.ts';
import { counted, listed } from '../../core/wording.ts';
import { compareStrings, groupBy, byFrequency } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { nominal, integer } from '../../studies/common/columns.ts';
import { paragraphs, type Block } from '../document.ts';
import type { Passages } from './exclusions.ts';
import { ROLE, WORDS, type Exhibit } from './exhibits.ts';
import { rowBlocks } from './tables.ts';

const MOST_ROWS = 15;
/** More questioned texts than this share one row. */
const MOST_QUESTIONED = 6;

function rowOf(what: string, texts: readonly StoredText[]): Record<string, string | number> {
  const files = [...new Set(texts.map(({ exhibit }) => exhibit.path))]
    .sort()
    .map((path) => path.slice(path.lastIndexOf('/') + 1));
  return {
    role: texts[0].role,
    what,
    texts: texts.length,
    words: sum(texts.map(({ analysed }) => analysed.words)),
    files: files.length > 2 ? counted(files.length, 'file') : listed(files),
  };
}

/** What was examined, in one short table. The appendices have each text and each exclusion. */
export function materialBlocks(exhibits: readonly Exhibit[], { table }: Passages): Block[] {
  const latest = [...new Map(exhibits.map(({ text }) => [`${text.role} ${text.id}`, text])).values()];
  const [questioned, known, reference] = ['questioned', 'known', 'reference'].map((wanted) =>
    latest.filter(({ role }) => role === wanted),
  );
  const authors = new Set(reference.map(({ author }) => author)).size;
  const rows = [
    ...(questioned.length > MOST_QUESTIONED
      ? [rowOf('All', questioned)]
      : questioned.map((text) => rowOf(text.name, [text]))),
    ...(reference.length ? [rowOf(counted(authors, 'author'), reference)] : []),
    ...[...groupBy(known, ({ author }) => author)]
      .sort(([a], [b]) => compareStrings(a, b))
      .map(([author, own]) => rowOf(author || 'No author given', own)),
  ];
  const excluded = table.rows.filter(({ state }) => state === 'excluded');
  const reasons = byFrequency(excluded.map(({ reason }) => String(reason))).map(([reason]) => reason);
  const columns = [
    ROLE,
    nominal('what', 'Text or author'),
    integer('texts', 'Texts'),
    WORDS,
    nominal('files', 'From'),
  ];
  return [
    ...paragraphs(
      'body',
      [
        questioned.length > 0 && 'A questioned text is one whose author is in question.',
        known.length > 0 && 'Known texts are taken to be by the author named.',
        reference.length > 0 && 'Reference texts show how other people write.',
        excluded.length > 0
          ? `Words are counted without ${counted(excluded.length, 'excluded passage')} (${listed(reasons)}).`
          : 'No passage was excluded.',
      ]
        .filter(Boolean)
        .join(' '),
    ),
    ...rowBlocks({ id: 'material', title: 'Material examined', columns, rows }, { mostRows: MOST_ROWS }),
  ];
}
