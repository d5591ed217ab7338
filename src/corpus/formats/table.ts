import { advised } from '../../core/advice.ts';
import { Problem } from '../../core/problem.ts';
import { counted } from '../../core/wording.ts';
import type { Metadata, Role } from '../document.ts';
import type { ColumnChoice, Listed } from '../reading.ts';
import { roleNamed, tidyName } from '../roles.ts';
import { ColumnProblem, filledCells, findColumns, widthOf, type Columns, type Row } from './columns.ts';
import { omissionOf, type Content, type Piece } from './content.ts';
import { mayNameRecipients, withOwner } from './messages/direction.ts';
import { sifted } from './messages/sift.ts';

export type TableContent = Omit<Content, 'format' | 'encoding'>;

/** Exports of forums and feeds often keep it. It is not taken out, since a writer may also have typed it. */
const MARKUP = /<\/(?:p|a|b|i|div|span|em|strong)>|<br ?\/?>|&(?:amp|nbsp|quot|lt|gt|#\d+);/;

/** A header that may stand over the writers' names. */
const PERSON =
  /sender|^from(?![a-z])|author|^who$|speaker|participant|contact|handle|^person|creator|nick|member|^(?:address|de|da|van|od)$/i;
/** Headers that are taken for the author's for want of a better one. */
const LABEL = /^(?:label|class|category)$/i;
const NAME = /^\p{Lu}[\p{Ll}'’.-]+(?:,? \p{Lu}[\p{L}'’.-]*){0,2}$/u;
const CLOCK = /^[^\p{L}]*T?\d\d?:\d\d/u;

const cell = (row: Row, column: number): string => (column < 0 ? '' : (row.at(column) ?? ''));

function described(row: Row, columns: Columns): { role?: Role; metadata: Metadata } {
  const role = columns.role < 0 ? undefined : roleNamed(cell(row, columns.role).trim());
  const used = [columns.text, columns.author, columns.text < 0 ? columns.file : -1, role ? columns.role : -1];
  const pairs = columns.names
    .map((name, column) => [name, used.includes(column) ? '' : cell(row, column).trim()] as const)
    .filter(([, value]) => value !== '');
  return { ...(role && { role }), metadata: Object.fromEntries(pairs) };
}

function listingOf(rows: readonly Row[], columns: Columns): Listed[] {
  return rows
    .map((row) => ({
      file: cell(row, columns.file).trim(),
      ...(columns.author >= 0 && { author: tidyName(cell(row, columns.author)) }),
      ...described(row, columns),
    }))
    .filter(({ file }) => file !== '');
}

/** Texts are named by the table's own ids if these tell them apart, and are otherwise numbered. */
function piecesOf(rows: readonly Row[], columns: Columns): Piece[] {
  const written = rows.filter((row) => cell(row, columns.text).trim() !== '');
  const ids = written.map((row) => cell(row, columns.id < 0 ? columns.file : columns.id).trim());
  const hasIds = !ids.includes('') && new Set(ids).size === ids.length;
  return written.map((row, index) => ({
    part: hasIds ? ids[index] : String(index + 1),
    original: cell(row, columns.text),
    ...(columns.author >= 0 && { sender: tidyName(cell(row, columns.author)) }),
    ...described(row, columns),
  }));
}

/** A text typed with a separator but no quotes spills into further cells. In the last column it can be mended. */
function withTextRejoined(row: Row, { names, text }: Columns, separator?: string): Row {
  const width = widthOf(row);
  if (separator === undefined || width <= names.length || text < 0) return row;
  if (text === names.length - 1) return [...row.slice(0, text), row.slice(text, width).join(separator)];
  throw new Problem(
    `the row that begins "${row.join(separator).slice(0, 40)}" has more cells than the header. Put quotes around a text that holds the separator`,
  );
}

function markupNotes(pieces: readonly Piece[]): string[] {
  const marks = pieces.flatMap(({ original }) => MARKUP.exec(original)?.[0] ?? []);
  if (marks.length === 0) return [];
  return [
    `${counted(marks.length, 'text holds', 'texts hold')} HTML such as "${marks[0]}", which counts as the writer's own. If a program put it there, export the table again as plain text.`,
  ];
}

/** Without an author's column, all the rows of a chat would go to one writer. */
function mayHideWriters({ names, author, isGuess }: Columns, pieces: readonly Piece[]): boolean {
  const valuesOf = (name: string): string[] => [
    ...new Set(pieces.map(({ metadata }) => metadata?.[name] ?? '')),
  ];
  const isTimed = Object.values(pieces.at(0)?.metadata ?? {}).some((value) => CLOCK.test(value));
  const hasPeople = (): boolean => names.some((name) => PERSON.test(name) && valuesOf(name).length > 1);
  if (pieces.some(({ sender }) => sender !== undefined))
    return author >= 0 && LABEL.test(names[author]) && isTimed && hasPeople();
  // Under a header in any language, names that take turns.
  const takeTurns = (values: readonly string[]): boolean =>
    values.length > 1 && values.length < pieces.length && values.every((value) => NAME.test(value));
  return hasPeople() || (isTimed && ((isGuess && names.length > 2) || names.map(valuesOf).some(takeTurns)));
}

/** The texts of a table, or the files that it describes. `separator` is that of a file which may have been typed. */
export function tableContent(all: readonly Row[], chosen?: ColumnChoice, separator?: string): TableContent {
  const filled = all.filter((row) => filledCells(row) > 0);
  if (filled.length === 0) throw new Problem('it is empty');
  const columns = findColumns(filled, chosen);
  const { names, firstRow, text, author, isGuess } = columns;
  const header = filled[firstRow - 1] as Row | undefined;
  const rows = filled
    .slice(firstRow)
    .filter((row) => !header?.every((name, column) => name.trim() === cell(row, column).trim()))
    .map((row) => withTextRejoined(row, columns, separator));
  if (text < 0)
    return {
      columns: names,
      chosenColumns: { author: names[author] ?? '' },
      notes:
        chosen?.author && author < 0 ? [`It has no column "${chosen.author}", so it names no authors.`] : [],
      listing: listingOf(rows, columns),
      pieces: [],
    };
  const blank = rows.flatMap((row, at) =>
    cell(row, text).trim() === '' ? [omissionOf(`row ${at + 1}`, 'no text', row.join(' '))] : [],
  );
  const { pieces, omitted } = sifted(withOwner(piecesOf(rows, columns), names[author]));
  if (chosen?.author === undefined && mayHideWriters(columns, pieces))
    throw new ColumnProblem(
      `it is an export of a shape that is not known, and may hold several people's words. ${advised('authorColumn')}`,
      names,
    );
  if (chosen?.author === undefined && mayNameRecipients(pieces, names[author]))
    throw new ColumnProblem(
      `it marks rows as sent, so "${names[author]}" may give who they went to. ${advised('authorColumn')}`,
      names,
    );
  const authors = author < 0 ? 'no column names the author' : `the author from "${names[author]}"`;
  return {
    columns: names,
    chosenColumns: { text: names[text], author: names[author] ?? '' },
    notes: [
      ...(isGuess ? [`The text was taken from the column "${names[text]}", and ${authors}.`] : []),
      ...markupNotes(pieces),
    ],
    omitted: [...blank, ...omitted],
    pieces,
  };
}
