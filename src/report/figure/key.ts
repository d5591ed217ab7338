import { shown } from '../../core/cell.ts';
import type { Row } from '../../studies/result.ts';
import { legend, marker } from './axes.ts';
import { LIGHT, colourOf } from './palette.ts';
import type { Path, Point, Ruler, Shape } from './shapes.ts';

/** How a picture of texts shows their groups. */
export interface Key {
  readonly names: readonly string[];
  groupOf(row: Row): string;
  colourOf(group: string): string;
  mark(group: string, at: Point): Path;
  /** A text's name, with its group where colours repeat and the name does not tell it. */
  nameOf(row: Row): string;
  legend(top: number, width: number, ruler: Ruler): Shape[];
}

/** Beyond this, pairs of colour and shape repeat, and a legend would mislead. */
const MOST_IN_A_LEGEND = 35;
const NATURAL = new Intl.Collator('en', { numeric: true });

/** Texts without a label are hollow and in ink, so that no colour suggests an author for them. */
export function keyOf(rows: readonly Row[], { label, series = '' }: { label: string; series?: string }): Key {
  const groupOf = (row: Row): string => shown(row[series]);
  const [filled, hollow] = [false, true].map((wanted) =>
    [...new Set(rows.filter((row) => Boolean(row.unlabelled) === wanted).map(groupOf))].sort(NATURAL.compare),
  );
  const names = [...new Set([...filled, ...hollow])];
  const places = new Map(names.map((name, place) => [name, place]));
  const isHollow = (group: string): boolean => places.get(group)! >= filled.length;
  const mark = (group: string, at: Point): Path =>
    isHollow(group)
      ? {
          ...marker(places.get(group)! - filled.length, at),
          fill: LIGHT.ground,
          stroke: LIGHT.ink,
          thickness: 1.3,
        }
      : marker(places.get(group)!, at);
  return {
    names,
    groupOf,
    mark,
    colourOf: (group) => (isHollow(group) ? LIGHT.ink : colourOf(LIGHT, places.get(group)!)),
    nameOf(row) {
      const [name, group] = [shown(row[label]), groupOf(row)];
      return filled.length > LIGHT.series.length && !name.includes(group) ? `${name} (${group})` : name;
    },
    legend: (top, width, ruler) =>
      names.length > MOST_IN_A_LEGEND
        ? []
        : legend(names, top, width, ruler, (place, at) => mark(names[place], at)),
  };
}
