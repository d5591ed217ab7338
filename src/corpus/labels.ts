import { Problem } from '../core/problem.ts';
import { counted, listed } from '../core/wording.ts';
import { compareStrings, groupBy } from '../math/lists.ts';
import type { Document } from './document.ts';
import { tidyName } from './roles.ts';

export interface LabelOptions {
  readonly label?: string;
  readonly oneAgainstRest?: string;
  readonly preset?: string;
}

/** A text whose `author` is its class. If it has several, that lists them. */
export interface Labelled extends Document {
  readonly labels?: readonly string[];
}

/** A table's column of one of these names is read as the author, and so is no metadata. */
const READ_AS_AUTHOR = ['author', 'label', 'class', 'category'];
const keyOf = (name: string): string => tidyName(name).toLowerCase();

/** Whether the classes may be something other than authors, so that a text needs none. */
export const isByLabel = ({ label, preset }: LabelOptions): boolean =>
  label !== undefined || preset === 'topic';

export const labelsOf = ({ labels, author }: Labelled): readonly string[] =>
  labels ?? (author ? [author] : []);

export const hasSeveral = (documents: readonly Labelled[]): boolean =>
  documents.some(({ labels = [] }) => labels.length > 1);

export function columnsOf(documents: readonly Document[]): string[] {
  const names = new Set<string>();
  for (const { metadata } of documents) for (const name in metadata) names.add(keyOf(name));
  return [...names].sort(compareStrings);
}

/** The column that holds the classes, or nothing if the authors are the classes. */
function chosenColumn(known: readonly Document[], { label, preset }: LabelOptions): string | undefined {
  const columns = columnsOf(known);
  if (label === undefined) {
    const isOneAuthor = known.every(({ author }) => author === known[0].author);
    return preset === 'topic' && isOneAuthor ? columns.find((name) => /^topics?$/.test(name)) : undefined;
  }
  if (columns.includes(keyOf(label))) return keyOf(label);
  if (READ_AS_AUTHOR.includes(keyOf(label)) || known.length === 0) return undefined;
  const advice = columns.length
    ? `Choose from: ${columns.join(', ')}`
    : 'Give a table of the files and their classes';
  throw new Problem(
    `The known texts have no column "${label}". ${advice}.`,
    columns.length ? undefined : '--metadata',
  );
}

/**
 * Reads a cell as labels, in the spelling that is commonest among the known texts. Semicolons and bars part labels. So do
 * commas, if something that stands beside one is also a whole label: "crude, ship" is two, and "Paris, Texas" one.
 */
export function labelReader(knownCells: readonly string[]): (cell: string) => string[] {
  const split = (cell: string, marks: RegExp): string[] => cell.split(marks).map(tidyName).filter(Boolean);
  const whole = new Set(knownCells.flatMap((cell) => split(cell, /[;|]/).map(keyOf)));
  const hasCommas = [...whole].some(
    (label) => label.includes(',') && split(label, /,/).some((part) => whole.has(part)),
  );
  const marks = hasCommas ? /[;|,]/ : /[;|]/;
  const spellings = new Map<string, string>();
  const uses = [
    ...groupBy(
      knownCells.flatMap((cell) => split(cell, marks)),
      (label) => label,
    ),
  ];
  for (const [label] of uses.sort(([a, x], [b, y]) => x.length - y.length || compareStrings(a, b)))
    spellings.set(keyOf(label), label);
  return (cell) =>
    [...new Set(split(cell, marks).map((label) => spellings.get(keyOf(label)) ?? label))].sort(
      compareStrings,
    );
}

export function cellOf({ metadata, author }: Document, column?: string): string {
  if (column === undefined) return author;
  return Object.entries(metadata).find(([name]) => keyOf(name) === column)?.[1] ?? '';
}

export interface Relabelling {
  readonly documents: readonly Labelled[];
  /** Whether the classes are something other than authors. */
  readonly isLabelled: boolean;
  readonly warnings: readonly string[];
}

/** Puts each text's class in the place of its author. With `isTest`, a questioned text needs one too, if any has. */
export function relabelled(given: readonly Document[], options: LabelOptions, isTest: boolean): Relabelling {
  const isLabelled = isByLabel(options);
  const { oneAgainstRest } = options;
  if (!isLabelled && oneAgainstRest === undefined) return { documents: given, isLabelled, warnings: [] };
  const known = given.filter(({ role }) => role === 'known');
  const column = chosenColumn(known, options);
  const cells = known.map((text) => cellOf(text, column));
  const read =
    isLabelled && !(column === undefined && keyOf(options.label ?? '') === 'author')
      ? labelReader(cells)
      : (cell: string): string[] => (cell ? [cell] : []);
  const classes = [...new Set(cells.flatMap(read))].sort(compareStrings);
  const one = classes.find((name) => keyOf(name) === keyOf(oneAgainstRest ?? ''));
  if (oneAgainstRest !== undefined && one === undefined && known.length > 0)
    throw new Problem(`No known text is of the class "${oneAgainstRest}". There are ${listed(classes, 12)}.`);
  const all = given.map((text): Labelled => {
    const own = read(cellOf(text, column));
    const labels = one === undefined || own.length === 0 ? own : [own.includes(one) ? one : `not ${one}`];
    return { ...text, author: labels.join('; '), labels };
  });
  const notes: string[] = [];
  const isTested = isTest && all.some(({ role, author }) => role === 'questioned' && author !== '');
  if (isTest && !isTested && column !== undefined && all.some(({ role }) => role === 'questioned'))
    notes.push(`No questioned text has a label in the column "${column}", so the known texts were tested.`);
  const isLeftOut = ({ role, author }: Labelled): boolean => author === '' && (role === 'known' || isTested);
  const documents = all.filter((text) => !isLeftOut(text));
  const learned = new Set(documents.flatMap((text) => (text.role === 'known' ? labelsOf(text) : [])));
  if (known.length > 0 && learned.size < 2)
    throw new Problem(
      `The known texts are ${learned.size ? `all of the class "${[...learned][0]}"` : 'of no class'}, and a classifier chooses among two or more. Add other texts, or choose another column.`,
      '--label',
    );
  const names = all.filter(isLeftOut).map(({ name }) => name);
  return {
    documents,
    isLabelled,
    warnings: [
      ...notes,
      ...(column !== undefined && options.label === undefined
        ? [`The classes were taken from the column "${column}".`]
        : []),
      ...(names.length ? [`Left out ${counted(names.length, 'text')} with no label: ${listed(names)}.`] : []),
    ],
  };
}
