import { Problem } from '../../core/problem.ts';
import { compareContents, type Document } from '../../corpus/document.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { withRole } from '../study.ts';

/** What stands for the author of a questioned text, whose true author no study may read. */
export const IN_QUESTION = 'Questioned';
const UNNAMED = 'No author';

export interface Writer {
  readonly name: string;
  readonly texts: readonly Document[];
}

/** The known texts by author, and then the questioned ones together. */
export function writersOf(documents: readonly Document[]): Writer[] {
  const usable = documents.filter(({ words }) => words > 0).sort(compareContents);
  if (usable.length === 0) throw new Problem('There are no texts with words in them. Add some texts.');
  const nameOf = ({ author }: Document): string => (author === IN_QUESTION ? `${author} (known)` : author);
  const known = [...groupBy(withRole(usable, 'known'), nameOf)]
    .sort(([a], [b]) => compareStrings(a, b))
    .map(([name, texts]) => ({ name: name || UNNAMED, texts }));
  const questioned = withRole(usable, 'questioned');
  return questioned.length > 0 ? [...known, { name: IN_QUESTION, texts: questioned }] : known;
}
