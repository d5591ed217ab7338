import type { Cell } from '../../core/cell.ts';
import { heightOf, type Plane } from '../../methods/attribution/sparse-svm.ts';
import type { Choice } from '../../validation/plane-choice.ts';
import type { Validation } from '../../validation/two-authors.ts';
import { AUTHOR, FILE, WORDS, decimal, integer, nominal, share } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';
import { verdictColumn, type TextRow } from './held-out.ts';

const HEIGHT = decimal(
  'height',
  'Distance',
  'From the plane, in margins: the nearest known texts lie at about 1 and −1.',
);
const FOUND = nominal('words', 'Words found');

type PlottedRow = TextRow & { readonly held_out_height: number | null; readonly name?: string | null };

const rounded = (value: number): string => String(Number(value.toPrecision(4))).replace('-', '−');
const wordsOf = (plane: Plane | undefined, words: readonly string[]): string =>
  plane?.columns.map((column) => words[column]).join(', ') ?? '';

function sumOf({ columns, weights }: Pick<Plane, 'columns' | 'weights'>, words: readonly string[]): string {
  const sign = (place: number): string => (place === 0 ? '' : weights[place] < 0 ? ' − ' : ' + ');
  return columns
    .map((column, at) => `${sign(at)}${rounded(at ? Math.abs(weights[at]) : weights[at])} ${words[column]}`)
    .join('');
}

export function equationOf(plane: Plane, words: readonly string[]): string {
  return `${sumOf(plane, words)} = ${rounded(plane.threshold)}`;
}

export function answersTable(
  rows: readonly Record<'file' | 'author' | 'height' | 'verdict' | 'words', Cell>[],
  names: readonly string[],
): Table {
  return tableOf('answers', 'The questioned texts', {
    note: `Above zero is the side of ${names[0]}, below that of ${names[1]}.`,
    columns: [
      FILE,
      nominal('author', 'Side'),
      HEIGHT,
      verdictColumn('outside the margin, on the same side of other good planes too,'),
      WORDS,
    ],
    rows,
  });
}

export function sizesTable({ planes, accuracies, chosen }: Choice, words: readonly string[]): Table {
  return tableOf('planes', 'The best plane of each size', {
    note: 'Words stand for their rates per 1,000. The inner accuracy helped to choose among these, so it flatters.',
    columns: [
      integer('size', 'Words'),
      nominal('plane', 'Plane'),
      integer('errors', 'On the wrong side', 'Of the texts that it was fitted to.'),
      share(
        'inner_accuracy',
        'Inner accuracy',
        'In a cross-validation of the search, with both authors weighing the same.',
      ),
      nominal('chosen', 'Chosen'),
    ],
    rows: planes.map((plane, place) => ({
      size: place + 1,
      plane: equationOf(plane, words),
      errors: plane.errors,
      inner_accuracy: accuracies[place],
      chosen: plane.columns.length === chosen?.columns.length ? 'yes' : 'no',
    })),
  });
}

export function foldsTable(
  folds: readonly (Validation & { plane?: Plane })[],
  words: readonly string[],
): Table {
  return tableOf('folds', 'Nested cross-validation', {
    note: 'Each fold chose its own words, and how many, without the texts that it was tested on.',
    columns: [integer('fold', 'Fold'), FOUND, integer('right', 'Right'), integer('tested', 'Tested')],
    rows: folds.map(({ plane, right, tested }, fold) => ({
      fold: fold + 1,
      words: wordsOf(plane, words),
      right,
      tested,
    })),
  });
}

/**
 * The plane seen edge on, however many words it has: the chief word runs across, and the weighted sum of the others
 * up, in the units of the second. With one word, the texts' lengths spread them out.
 */
export function planePlot(
  plane: Plane,
  words: readonly string[],
  texts: readonly { readonly row: PlottedRow; readonly rates: Float64Array }[],
): Table {
  const { columns, weights, threshold } = plane;
  const quoted = words.map((word) => `“${word}”`);
  const unit = weights.at(1) ?? 0;
  const rest = {
    ...plane,
    columns: columns.slice(1),
    weights: weights.slice(1).map((own) => own / unit),
    threshold: 0,
  };
  const rows = texts.map(({ row, rates }) => ({
    ...row,
    height: heightOf(plane, rates),
    x: rates[columns[0]],
    y: unit ? heightOf(rest, rates) : row.words,
  }));
  const ends = [Math.min, Math.max].map((pick) => rows.reduce((end, { y }) => pick(end, y), rows[0].y));
  const [from, to] = ends.map((y) => [weights[0] ? (threshold - unit * y) / weights[0] : 0, y] as const);
  return tableOf('texts', 'The texts against the plane', {
    note: `The dashed line is the plane ${equationOf(plane, quoted)}, seen edge on. Words stand for their rates.`,
    columns: [
      FILE,
      AUTHOR,
      decimal('x', `${quoted[columns[0]]} per 1,000 words`),
      decimal('y', unit ? `${sumOf(rest, quoted).slice(2)} per 1,000 words` : 'Words'),
      HEIGHT,
      decimal('held_out_height', 'Held out', 'From the plane that was found without it.'),
    ],
    rows,
    charts: [{ kind: 'points', x: 'x', y: 'y', series: 'author', label: 'name', rules: [{ from, to }] }],
  });
}
