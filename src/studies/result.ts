import type { Cell, Format } from '../core/cell.ts';

export type Row = Readonly<Record<string, Cell>>;

export interface Column<Key extends string = string> {
  /** The name in CSV and JSON, where a share is always from 0 to 1. */
  readonly key: Key;
  /** Stands for the key in CSV and JSON, where the name is a user's text or is long. */
  readonly heading?: string;
  readonly label: string;
  readonly format?: Format;
  readonly help?: string;
  /** Sorts by its last word first, as what stands before a concordance's match should. */
  readonly readsBackwards?: boolean;
}

export interface Table {
  readonly id: string;
  readonly title: string;
  /** What the table means, in a sentence. */
  readonly note?: string;
  readonly columns: readonly Column[];
  /** A row may hold more than its columns show: `document` is the id of the text that it is about. */
  readonly rows: readonly Row[];
}

interface ChartOf<Kind extends string> {
  readonly kind: Kind;
  readonly id: string;
  readonly title: string;
  /** The id of the table that holds the data. The other names in a chart are keys of its columns. */
  readonly table: string;
}

export interface Bars extends ChartOf<'bars'> {
  readonly label: string;
  readonly values: readonly [string];
  /** The ends of an interval around the value. */
  readonly interval?: readonly [low: string, high: string];
}

/** A dashed line across a plot, such as a fit or a boundary, in the colour of its series if it has one. */
export interface Rule {
  readonly from: readonly [x: number, y: number];
  readonly to: readonly [x: number, y: number];
  readonly series?: string;
}

/** Points, joined or not. A series whose rows have `unlabelled` gets no colour. */
export interface Plot extends ChartOf<'lines' | 'points'> {
  readonly x: string;
  readonly y: string;
  /** Gives one colour to each of its values. */
  readonly series?: string;
  /** Names each point whose cell is not empty. The axes then fit the points. */
  readonly label?: string;
  readonly logarithmic?: readonly ('x' | 'y')[];
  /** Draws the line y = x. */
  readonly diagonal?: boolean;
  readonly rules?: readonly Rule[];
  /** Upright lines, such as the questioned text's place among the trials. */
  readonly marks?: readonly { readonly x: number; readonly label: string }[];
}

/** The table has a row for each cell that is not empty. */
export interface Grid extends ChartOf<'grid'> {
  readonly row: string;
  readonly column: string;
  readonly value: string;
  /** What values above and below zero speak for, for the key. */
  readonly sides?: readonly [above: string, below: string];
}

/** How the rows' values are spread, in a panel for each value of `panel`. */
export interface Histogram extends ChartOf<'histogram'> {
  readonly value: string;
  readonly panel: string;
  /** The last panel, if it has this name, has its values marked across the others. */
  readonly marked?: string;
}

/** A picture of texts. A row with `unlabelled` gets no colour, whatever its series. */
interface Picture<Kind extends string> extends ChartOf<Kind> {
  readonly label: string;
  readonly series?: string;
}

/** The table has a row for each `node`, with its `parent`. The root is the first, and a parent precedes its children. */
export interface Tree extends Picture<'tree'> {
  readonly shape: 'rows' | 'circle';
  /** Without it, the lengths of branches mean nothing. */
  readonly height?: string;
  /** The height at which clusters are cut. */
  readonly cut?: number;
  readonly support?: string;
}

/** Points on two axes of one scale. */
export interface PointMap extends Picture<'map'> {
  readonly x: string;
  readonly y: string;
  /** If not given, texts where they are few; otherwise a few without a label, and groups where colours repeat. */
  readonly names?: 'texts' | 'groups' | 'none';
  /** Draws only so many of the first rows, each on a line from the origin. */
  readonly rays?: number;
}

/** A square of distances: the column with the key `0` is of the first row, and so on. */
export interface HeatMap extends Picture<'heat'> {
  /** The rows as they are drawn. */
  readonly order: readonly number[];
  /** What the distances are. */
  readonly scale: string;
}

export type Chart = Bars | Histogram | Plot | Grid | Tree | PointMap | HeatMap;

/** A text coloured by weight: positive speaks for the answer, negative against it. */
export interface Colouring {
  readonly document: string;
  readonly text: string;
  /** In order, and not overlapping. */
  readonly spans: readonly (readonly [start: number, end: number, weight: number])[];
}

/** A result in another program's own format, or something trained. */
export interface ResultFile {
  /** What `--format` calls it. */
  readonly format: 'stylo' | 'word-list' | 'model';
  readonly name: string;
  readonly text: string;
}

/** What a run of a study gives. It is plain JSON, so that it can be stored, exported and put into a report. */
export interface Result {
  /** The finding, in plain words. */
  readonly headline: string;
  /** The main figures. They stand at the top level of the JSON output. */
  readonly summary: Readonly<Record<string, Cell>>;
  /** The first is what the command prints as CSV. */
  readonly tables: readonly Table[];
  readonly charts: readonly Chart[];
  readonly colourings?: readonly Colouring[];
  readonly files?: readonly ResultFile[];
  readonly warnings: readonly string[];
}

/** A row with a cell for each of these columns. */
export type RowOf<Columns extends readonly Column[]> = Readonly<Record<Columns[number]['key'], Cell>>;

/** A chart inside its table, whose id and title it takes unless it has its own. */
export type Drawing<Own = Chart> = Own extends Chart
  ? Omit<Own, 'id' | 'title' | 'table'> & Partial<Own>
  : never;

/** What a chart measures must be a column. What names or colours its marks may be any cell. */
type Naming<Key, Field> = Partial<
  Record<'x' | 'y' | 'value' | 'row' | 'column' | 'panel', Key> & {
    values: readonly [Key];
    interval: readonly [Key, Key];
  } & Record<'label' | 'series', Field>
>;

type DrawnTable = Table & { readonly charts?: readonly Drawing[] };

/** A table whose rows and charts the compiler checks, unless its columns' keys are only known when it runs. */
export function tableOf<const Own extends Column, Cells extends Row & RowOf<Own[]>>(
  id: string,
  title: string,
  content: {
    readonly note?: string;
    readonly columns: readonly Own[];
    readonly rows: readonly Cells[];
    readonly charts?: readonly (Drawing & NoInfer<Naming<Own['key'], keyof Cells>>)[];
  },
): DrawnTable {
  return { id, title, ...content };
}

/** What a study returns. A warning that does not apply may be `false`. */
export interface Draft extends Omit<Result, 'tables' | 'charts' | 'warnings'> {
  readonly tables: readonly DrawnTable[];
  readonly charts?: readonly Chart[];
  readonly warnings?: readonly (string | false)[];
}

export function resultOf({ tables, charts = [], warnings = [], ...rest }: Draft): Result {
  const drawn = tables.flatMap(({ id, title, charts: own = [] }) =>
    own.map((chart) => ({ id, title, table: id, ...chart })),
  );
  return {
    ...rest,
    tables: tables.map(({ charts: _, ...table }) => table),
    charts: [...drawn, ...charts],
    warnings: warnings.filter((warning) => warning !== false),
  };
}
