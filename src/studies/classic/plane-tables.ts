import { heightOf, type Plane } from '../../methods/attribution/sparse-svm.ts';
import type { Choice } from '../../validation/plane-choice.ts';
import type { Validation } from '../../validation/two-authors.ts';
import { FILE, WORDS, share, AUTHOR } from '../common/columns.ts';
import type { Column, Plot, Row, Table } from '../result.ts';
import { verdictColumn } from './held-out.ts';

const HEIGHT: Column = {
  key: 'height',
  label: 'Distance',
  format: 'number',
  help: 'From the plane, in margins: the nearest known texts lie at about 1 and −1.',
};
const FOUND: Column = { key: 'words', label: 'Words found' };

const rounded = (value: number): string => String(Number(value.toPrecision(4))).replace('-', '−');
const wordsOf = (plane: Plane | undefined, words: readonly string[]): string =>
  plane?.columns.map((column) => words[column]).join(', ') ?? '';

function sumOf({ columns, weights }: Pick<Plane, 'columns' | 'weights'>, words: readonly string[]): string {
  return columns
    .map((column, place) => `${rounded(weights[place])} ${words[column]}`)
    .join(' + ')
    .replaceAll('+ −', '− ');
}

export function equationOf(plane: Plane, words: readonly string[]): string {
  return `${sumOf(plane, words)} = ${rounded(plane.threshold)}`;
}

export function answersTable(rows: readonly Row[], names: readonly string[]): Table {
  return {
    id: 'answers',
    title: 'The questioned texts',
    note: `Above zero is the side of ${names[0]}, below that of ${names[1]}.`,
    columns: [
      FILE,
      { key: 'author', label: 'Side' },
      HEIGHT,
      verdictColumn('outside the margin, on the same side of other good planes too,'),
      WORDS,
    ],
    rows,
  };
}

export function sizesTable({ planes, accuracies, chosen }: Choice, words: readonly string[]): Table {
  return {
    id: 'planes',
    title: 'The best plane of each size',
    note: 'Words stand for their rates per 1,000. The inner accuracy helped to choose among these, so it flatters.',
    columns: [
      { key: 'size', label: 'Words', format: 'integer' },
      { key: 'plane', label: 'Plane' },
      {
        key: 'errors',
        label: 'On the wrong side',
        format: 'integer',
        help: 'Of the texts that it was fitted to.',
      },
      share(
        'inner_accuracy',
        'Inner accuracy',
        'In a cross-validation of the search, with both authors weighing the same.',
      ),
      { key: 'chosen', label: 'Chosen' },
    ],
    rows: planes.map((plane, place) => ({
      size: place + 1,
      plane: equationOf(plane, words),
      errors: plane.errors,
      inner_accuracy: accuracies[place],
      chosen: plane.columns.length === chosen?.columns.length ? 'yes' : 'no',
    })),
  };
}

export function foldsTable(
  folds: readonly (Validation & { plane?: Plane })[],
  words: readonly string[],
): Table {
  return {
    id: 'folds',
    title: 'Nested cross-validation',
    note: 'Each fold chose its own words, and how many, without the texts that it was tested on.',
    columns: [
      { key: 'fold', label: 'Fold', format: 'integer' },
      FOUND,
      { key: 'right', label: 'Right', format: 'integer' },
      { key: 'tested', label: 'Tested', format: 'integer' },
    ],
    rows: folds.map(({ plane, right, tested }, fold) => ({
      fold: fold + 1,
      words: wordsOf(plane, words),
      right,
      tested,
    })),
  };
}

/**
 * The plane seen edge on, however many words it has: the chief word runs across, and the weighted sum of the others
 * up, in the units of the second. With one word, the texts' lengths spread them out.
 */
export function planePlot(
  plane: Plane,
  words: readonly string[],
  texts: readonly { readonly row: Row; readonly rates: Float64Array }[],
): { table: Table; chart: Plot } {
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
    y: unit ? heightOf(rest, rates) : Number(row.words),
  }));
  const ends = [Math.min, Math.max].map((pick) => rows.reduce((end, { y }) => pick(end, y), rows[0].y));
  const [from, to] = ends.map((y) => [weights[0] ? (threshold - unit * y) / weights[0] : 0, y] as const);
  const title = 'The texts against the plane';
  return {
    table: {
      id: 'texts',
      title,
      note: `The dashed line is the plane ${equationOf(plane, quoted)}, seen edge on. Words stand for their rates.`,
      columns: [
        FILE,
        AUTHOR,
        { key: 'x', label: `${quoted[columns[0]]} per 1,000 words`, format: 'number' },
        {
          key: 'y',
          label: unit ? `${sumOf(rest, quoted).slice(2)} per 1,000 words` : 'Words',
          format: 'number',
        },
        HEIGHT,
        {
          ...HEIGHT,
          key: 'held_out_height',
          label: 'Held out',
          help: 'From the plane that was found without it.',
        },
      ],
      rows,
    },
    chart: {
      kind: 'points',
      id: 'texts',
      title,
      table: 'texts',
      x: 'x',
      y: 'y',
      series: 'author',
      label: 'name',
      rules: [{ from, to }],
    },
  };
}
