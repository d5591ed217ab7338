import { counted, listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import type { Finding, FindingKind } from './finding.ts';

export const LEAST_QUESTIONED_WORDS = 100;
const LEAST_KNOWN_WORDS = 1000;
const MOST_RATIO = 10;

/** One finding about all the texts, if there are any. */
export function about(kind: FindingKind, documents: readonly Document[], finding: string): Finding[] {
  return documents.length === 0
    ? []
    : [{ kind, finding: `${finding}: ${listed(documents.map(({ name }) => name))}.`, documents }];
}

interface KnownWords {
  readonly author: string;
  readonly texts: readonly Document[];
  readonly words: number;
}

/** The authors with little known text, the one with most, and those who have far less than that one. */
export function knownWordsOf(known: readonly Document[]): {
  little: KnownWords[];
  most?: KnownWords;
  dwarfed: KnownWords[];
} {
  const authors = [...groupBy(known, ({ author }) => author)]
    .filter(([author]) => author !== '')
    .map(([author, texts]) => ({ author, texts, words: texts.reduce((sum, { words }) => sum + words, 0) }))
    .sort((a, b) => a.words - b.words || compareStrings(a.author, b.author));
  const most = authors.at(-1);
  return {
    little: authors.filter(({ words }) => words < LEAST_KNOWN_WORDS),
    most,
    dwarfed: authors.filter(({ words }) => most && MOST_RATIO * words < most.words),
  };
}

/** Too little text, texts without an author, and authors with far more than others. */
export function amounts(documents: readonly Document[]): Finding[] {
  const known = withRole(documents, 'known');
  const unnamed = known.filter(({ author }) => author === '');
  const short = withRole(documents, 'questioned').filter(({ words }) => words < LEAST_QUESTIONED_WORDS);
  const { little, most, dwarfed } = knownWordsOf(known);
  const sized = (few: KnownWords[]): string =>
    listed(few.map(({ author, words }) => `${author} (${counted(words, 'word')})`));
  const aboutAuthors = (kind: FindingKind, few: KnownWords[], finding: string): Finding[] =>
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
    ...aboutAuthors('little-known', little, 'There is little known text by'),
    ...(most
      ? aboutAuthors(
          'unequal',
          dwarfed,
          `${sized([most])} has over ${MOST_RATIO} times as much known text as`,
        )
      : []),
  ];
}
