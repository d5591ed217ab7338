import type { Colours, Sides } from '../figures/authors.ts';
import type { Stretch } from '../figures/colouring.ts';
import type { Chart, Column, Table } from '../studies/result.ts';

// A report says everything once, as blocks of plain text. PDF, Word and HTML only differ in how they set them.

export interface Heading {
  readonly kind: 'heading';
  /** 0 is the title, 1 a section, 2 a part of one, and 3 the caption of a table, chart or text. */
  readonly level: 0 | 1 | 2 | 3;
  readonly opensPage?: boolean;
  readonly text: string;
}

export interface Paragraph {
  readonly kind: 'paragraph';
  readonly text: string;
  /** A `note` is small print, and an `item` has a bullet. */
  readonly style: 'body' | 'finding' | 'warning' | 'note' | 'item';
}

export interface Facts {
  readonly kind: 'facts';
  readonly pairs: readonly (readonly [name: string, value: string])[];
}

export interface Listing {
  readonly kind: 'table';
  readonly title: string;
  readonly columns: readonly Column[];
  /** `beneath` is a line under the whole row, for what is too long for a column, such as a hash. */
  readonly rows: readonly { readonly cells: readonly string[]; readonly beneath?: string }[];
}

export interface Picture {
  readonly kind: 'chart';
  readonly chart: Chart;
  readonly table: Table;
  readonly colours: Colours;
}

export interface Shaded {
  readonly kind: 'shaded';
  readonly stretches: readonly Stretch[];
  readonly sides: Sides;
}

export type Block = Heading | Paragraph | Facts | Listing | Picture | Shaded;

/** A section of a report, with its tables in full under the names of their CSV files. */
export interface Section {
  readonly blocks: readonly Block[];
  readonly files: Readonly<Record<string, Pick<Table, 'columns' | 'rows'>>>;
}

export interface Report extends Section {
  readonly title: string;
  readonly analyst: string;
  /** What whoever makes the report should know before handing it over. */
  readonly warnings: readonly string[];
}

export interface ReportFile {
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
}

export const heading = (level: Heading['level'], text: string): Heading => ({ kind: 'heading', level, text });

export function paragraphs(
  style: Paragraph['style'],
  ...texts: readonly (string | false | undefined)[]
): Paragraph[] {
  return texts.flatMap((text) => (text ? { kind: 'paragraph', style, text } : []));
}

export const isNumeric = ({ format = 'text' }: Column): boolean => format !== 'text';

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;

/** By most of the letters and not the first, so that an English sentence may open with an Arabic name. */
export function directionOf(text: string): 'ltr' | 'rtl' {
  const leftward = text.match(RIGHT_TO_LEFT)?.length;
  return leftward && 2 * leftward > (text.match(/[\p{L}\p{M}]/gu)?.length ?? 0) ? 'rtl' : 'ltr';
}

/** Every text of some blocks, in one string. */
export function wordingOf(value: unknown): string {
  if (typeof value === 'string') return value;
  return typeof value === 'object' && value ? Object.values(value).map(wordingOf).join(' ') : '';
}
