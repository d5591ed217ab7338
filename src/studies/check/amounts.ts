import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { groupBy } from '../../math/lists.ts';
import { withRole } from '../study.ts';
import type { Finding, FindingKind } from './finding.ts';

const LEAST_QUESTIONED_WORDS = 100;
const LEAST_KNOWN_WORDS = 1000;
const MOST_RATIO = 10;

/** One finding about all the texts, if there are any. */
export function about(kind: FindingKind, documents: readonly Document[], finding: string): Finding[] {
  return documents.length === 0
    ? []
    : [{ kind, finding: `${finding}: ${listed(documents.map(({ name }) => name))}.`, documents }];
}

/** Too little text, texts without an author, and authors with far more than others. */
export function amounts(documents: readonly Document[]): Finding[] {
  const known = withRole(documents, 'known');
  const unnamed = known.filter(({ author }) => author === '');
  const short = withRole(documents, 'questioned').filter(({ words }) => words < LEAST_QUESTIONED_WORDS);
  const authors = [
    ...groupBy(
      known.filter(({ author }) => author !== ''),
      ({ author }) => author,
    ),
  ]
    .map(([author, texts]) => ({ author, texts, words: texts.reduce((sum, { words }) => sum + words, 0) }))
    .sort((a, b) => a.words - b.words);
  const most = authors.at(-1);
  const sized = (few: typeof authors): string =>
    listed(few.map(({ author, words }) => `${author} (${counted(words, 'word')})`));
  const aboutAuthors = (kind: FindingKind, few: typeof authors, finding: string): Finding[] =>
    few.length === 0
      ? []
      : [{ kind, finding: `${finding} ${sized(few)}.`, documents: few.flatMap(({ texts }) => texts) }];
  return [
    ...about(
      'no-author',
      unnamed,
      `${counted(unnamed.length, 'known text has', 'known texts have')} no author`,
    ),
    ...about(
      'short-text',
      short,
      `${counted(short.length, 'questioned text has', 'questioned texts have')} fewer than ${LEAST_QUESTIONED_WORDS} words`,
    ),
    ...aboutAuthors(
      'little-known',
      authors.filter(({ words }) => words < LEAST_KNOWN_WORDS),
      'There is little known text by',
    ),
    ...(most
      ? aboutAuthors(
          'unequal',
          authors.filter(({ words }) => MOST_RATIO * words < most.words),
          `${sized([most])} has over ${MOST_RATIO} times as much known text as`,
        )
      : []),
  ];
}
