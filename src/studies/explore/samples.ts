import { Problem } from '../../core/problem.ts';
import { listed } from '../../core/wording.ts';
import type { Document } from '../../corpus/document.ts';
import { unified } from '../../corpus/layouts/aliases.ts';
import { tidyName } from '../../corpus/roles.ts';
import { range } from '../../math/lists.ts';
import { FILE, decimal, nominal } from '../common/columns.ts';
import { distinct, shortNames } from '../common/names.ts';
import type { Column, Row } from '../result.ts';

/** A text or a sample: one row of a table, one leaf of a tree, one point on a map. */
export interface Sample {
  /** Its file, with the number of the sample. No two are the same. */
  readonly name: string;
  /** As a picture shows it. */
  readonly shortName: string;
  /** Its author, or its value in the chosen metadata column. Empty if it has none. */
  readonly label: string;
  /** Its label or, without one, what the legend calls it. */
  readonly group: string;
  /** The same for the samples of one text. */
  readonly origin: number;
  /** Where it stands in a table. The arithmetic has an order of its own, which no name affects. */
  readonly place: number;
  /** A text of a table has none. */
  readonly document?: string;
  /** As stylo names a text: the author, an underscore and the title. */
  readonly styloName: string;
}

export type Source = Pick<Document, 'name' | 'role' | 'author' | 'metadata'> & { readonly id?: string };

/** A column of more numbers than this, such as years, is coloured by ranges. */
const MOST_VALUES = 12;
const RANGES = 5;

export const groupTitle = (colourBy: string): string => colourBy.charAt(0).toUpperCase() + colourBy.slice(1);

function inRanges(labels: readonly string[]): readonly string[] {
  const numbers = labels
    .filter(Boolean)
    .map(Number)
    .sort((a, b) => a - b);
  if (new Set(numbers).size <= MOST_VALUES || !numbers.every(Number.isFinite)) return labels;
  const lows = range(RANGES).map((at) => numbers[Math.floor((at * numbers.length) / RANGES)]);
  return labels.map((label) => {
    if (label === '') return label;
    const low = lows.findLast((edge) => edge <= Number(label));
    const next = lows.find((edge) => edge > Number(label)) ?? Infinity;
    const high = numbers.findLast((number) => number < next);
    return low === high ? String(low) : `${low} to ${high}`;
  });
}

function labelsOf(sources: readonly Source[], colourBy: string): readonly string[] {
  const wanted = colourBy.trim().toLowerCase();
  // The author of a questioned text is an answer, which only an evaluation may read.
  if (wanted === 'author') return sources.map(({ role, author }) => (role === 'questioned' ? '' : author));
  const columns = [...new Set(sources.flatMap(({ metadata }) => Object.keys(metadata)))];
  const matching = columns.filter((column) => column.toLowerCase() === wanted);
  if (matching.length === 0) {
    throw new Problem(
      `These texts have no column "${colourBy}" to colour by. They have ${listed(['author', ...columns], 20)}.`,
    );
  }
  const cells = sources.map(
    ({ metadata }) => matching.map((key) => tidyName(metadata[key] ?? '')).find(Boolean) ?? '',
  );
  return inRanges(unified(cells.map((name) => ({ name, key: name.toLowerCase() }))).names);
}

function styloNameOf({ role, author }: Source, shortName: string): string {
  const prefix = `${role === 'questioned' ? 'Questioned' : author.replaceAll('_', '-') || 'Unknown'}_`;
  const title = shortName.replace(/^.*\//, '');
  return title.startsWith(prefix) ? title : prefix + title;
}

/** The samples of some texts, which are given as tables show them. `counts` has the samples of each. */
export function samplesOf(
  sources: readonly Source[],
  counts: readonly number[],
  colourBy: string,
  isSampled: boolean,
): Sample[] {
  const labels = labelsOf(sources, colourBy);
  const names = distinct(sources.map(({ name }) => name));
  const short = shortNames(names);
  const styloNames = distinct(sources.map((source, at) => styloNameOf(source, short[at])));
  let place = 0;
  return sources.flatMap(({ id, role }, origin) =>
    range(counts[origin]).map((sample) => {
      const suffix = isSampled ? `_${sample + 1}` : '';
      return {
        name: names[origin] + suffix,
        shortName: short[origin] + suffix,
        styloName: styloNames[origin] + suffix,
        label: labels[origin],
        group: labels[origin] || (role === 'questioned' ? 'Questioned' : 'No label'),
        origin,
        place: place++,
        document: id,
      };
    }),
  );
}

/** The numbers of the samples, in the order of a table. */
export function inOrder(samples: readonly Sample[]): number[] {
  return range(samples.length).sort((a, b) => samples[a].place - samples[b].place);
}

export function sampleColumns(colourBy: string): Column<'file' | 'group'>[] {
  return [FILE, nominal('group', groupTitle(colourBy))];
}

/** The columns of a text's numbered values. */
export function matrixColumns(headings: readonly string[]): Column[] {
  const numbered = headings.map((heading, at) => ({ ...decimal(String(at), heading), heading }));
  return [{ ...FILE, heading: 'text' }, ...numbered];
}

/** A sample's row. Its `values` go under the keys 0, 1 and so on, which are far quicker than names. */
export function sampleCells(
  { name, shortName, label, group, document }: Sample,
  values: ArrayLike<number> = [],
): Row & Record<'file' | 'name' | 'group', string> {
  const numbered: Record<number, number> = {};
  for (let at = 0; at < values.length; at++) numbered[at] = values[at];
  return {
    ...numbered,
    file: name,
    name: shortName,
    group,
    unlabelled: Number(label === ''),
    document: document ?? null,
  };
}
