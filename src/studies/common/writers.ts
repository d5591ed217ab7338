import { Problem } from '../../core/problem.ts';
import { compareContents, type Document } from '../../corpus/document.ts';
import { withRole } from '../../corpus/selection.ts';
import { compareStrings, groupBy } from '../../math/lists.ts';
import { shortNames } from './names.ts';

/** What stands for the author of a questioned text, whose true author no study may read. */
export const IN_QUESTION = 'Questioned';
const UNNAMED = 'No author';

/** More names than this would hide a plot's points. */
const MOST_NAMED = 15;

/** For each questioned text, the cells that set it apart in a plot: no colour, and its `name` if they are few. */
export function questionedCells(
  texts: readonly Document[],
): { author: string; unlabelled: number; name: string | null }[] {
  return shortNames(texts.map(({ name }) => name)).map((name) => ({
    author: IN_QUESTION,
    unlabelled: 1,
    name: texts.length <= MOST_NAMED ? name : null,
  }));
}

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
