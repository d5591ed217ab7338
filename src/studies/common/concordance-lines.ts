import type { Document } from '../../corpus/document.ts';
import type { Span } from '../../text/text.ts';
import { tableOf, type Row, type Table } from '../result.ts';
import { AUTHOR, FILE, nominal } from './columns.ts';

const CONTEXT = 50;

export type Line = Row & Readonly<Record<'file' | 'author' | 'left' | 'match' | 'right', string>>;

/** A line of a concordance. Its context ends at a space where there is one, and never within a character. */
export function concordanceLine({ id, name, role, author, text }: Document, { start, end }: Span): Line {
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

export function concordanceTable(rows: readonly Line[]): Table {
  return tableOf('concordance', 'Concordance', {
    columns: [
      FILE,
      AUTHOR,
      { key: 'left', label: 'Before', readsBackwards: true },
      nominal('match', 'Match'),
      nominal('right', 'After'),
    ],
    rows,
  });
}
