import type { Document } from '../../corpus/document.ts';
import type { Span } from '../../text/text.ts';
import type { Row, Table } from '../result.ts';

const CONTEXT = 50;

/** A line of a concordance. Its context ends at a space where there is one, and never within a character. */
export function concordanceLine({ id, name, role, author, text }: Document, { start, end }: Span): Row {
  const flat = (from: number, to: number): string => text.slice(Math.max(0, from), to).replaceAll('\n', ' ');
  const [left, right] = [flat(start - CONTEXT, start), flat(end, end + CONTEXT)];
  return {
    document: id,
    start,
    file: name,
    author: role === 'questioned' ? 'Questioned' : author,
    left: start > CONTEXT ? left.replace(/^\S{0,20} |^\p{Cs}/u, '') : left,
    match: flat(start, end),
    right: end + CONTEXT < text.length ? right.replace(/ \S{0,20}$|\p{Cs}$/u, '') : right,
  };
}

export function concordanceTable(rows: readonly Row[]): Table {
  return {
    id: 'concordance',
    title: 'Concordance',
    columns: [
      { key: 'file', label: 'Text' },
      { key: 'author', label: 'Author' },
      { key: 'left', label: 'Before', readsBackwards: true },
      { key: 'match', label: 'Match' },
      { key: 'right', label: 'After' },
    ],
    rows,
  };
}
