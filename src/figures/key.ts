import { shown } from '../core/cell.ts';
import type { Row } from '../studies/result.ts';
import type { Authors } from './authors.ts';
import { legend, marker, styled } from './series.ts';
import type { Path, Point, Ruler, Shape } from './shapes.ts';

/** How a picture of texts shows their groups. */
export interface Key {
  readonly names: readonly string[];
  /** Whether two groups have one colour. */
  readonly coloursRepeat: boolean;
  groupOf(row: Row): string;
  colourOf(group: string): string;
  mark(group: string, at: Point): Path;
  /** A text's name, with its group where colours repeat and the name does not tell it. */
  nameOf(row: Row): string;
  legend(top: number, width: number, ruler: Ruler): Shape[];
}

const NATURAL = new Intl.Collator('en', { numeric: true });

export function keyOf(
  rows: readonly Row[],
  { label, series = '' }: { label: string; series?: string },
  authors: Authors,
): Key {
  const groupOf = (row: Row): string => shown(row[series]);
  // Without groups, as among a component's words, a colour would be taken for an author's.
  const isHollow = (row: Row): boolean => !series || Boolean(row.unlabelled);
  const [filled, hollow] = [false, true].map((wanted) =>
    [...new Set(rows.filter((row) => isHollow(row) === wanted).map(groupOf))].sort(NATURAL.compare),
  );
  const names = [...new Set([...filled, ...hollow])];
  const all = styled(
    names.map((name, place) => ({ name, isHollow: place >= filled.length })),
    authors,
  );
  const byName = new Map(all.map((own) => [own.name, own]));
  const coloursRepeat = new Set(filled.map((name) => byName.get(name)!.colour)).size < filled.length;
  return {
    names,
    coloursRepeat,
    groupOf,
    mark: (series, at) => ({ ...marker(byName.get(series)!, at), series }),
    colourOf: (group) => byName.get(group)!.colour,
    nameOf(row) {
      const [name, group] = [shown(row[label]), groupOf(row)];
      return coloursRepeat && !name.includes(group) ? `${name} (${group})` : name;
    },
    legend: (top, width, ruler) => legend(all, top, width, ruler),
  };
}
