import { range } from '../math/lists.ts';
import type { Authors } from './authors.ts';
import { PAPER, SERIES, seriesColour } from './palette.ts';
import {
  LINE_PX,
  boundsOf,
  label,
  lowestOf,
  outlineOf,
  widest,
  wrapped,
  type Path,
  type Point,
  type Ruler,
  type Shape,
} from './shapes.ts';

/** A figure of so many corners, the first at the top unless it is turned. Each corner has the radii in turn. */
function outline(corners: number, turn: number, ...radii: number[]): Point[] {
  return range(corners * radii.length).map((at) => {
    const [angle, radius] = [(2 * Math.PI * (at / radii.length + turn)) / corners, radii[at % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

const OUTLINES = {
  circle: outline(16, 0, 3.5),
  triangle: outline(3, 0, 4.8),
  square: outline(4, 0.5, 4.4),
  diamond: outline(4, 0, 4.4),
  wedge: outline(3, 0.5, 4.8),
  plus: outline(4, -1 / 6, 4.9, 4.9, 1.8),
  star: outline(5, 0, 5.4, 2.3),
  cross: outline(4, 1 / 3, 4.9, 4.9, 1.8),
};
export type Glyph = keyof typeof OUTLINES;
const GLYPHS = Object.keys(OUTLINES) as Glyph[];

/** The numbers of colours and of glyphs have no common factor, so this many series all differ. */
const MOST_STYLES = SERIES.length * GLYPHS.length;
/** A legend of more names than this is set in columns. */
const MOST_RUN_ON = 8;
const GAP_PX = 30;

/** Series differ in shape too, for print in grey and for more series than there are colours. */
export interface Series {
  readonly name: string;
  readonly colour: string;
  readonly glyph: Glyph;
  /** Texts without a label are hollow and in ink, so that no colour suggests an author for them. */
  readonly isHollow: boolean;
}

/** Gives an author the colour and glyph that they have throughout the case, and any other series the next ones. */
export function styled<Group extends Pick<Series, 'name' | 'isHollow'>>(
  groups: readonly Group[],
  authors: Authors,
): (Group & Series)[] {
  let [hollow, other] = [0, groups.some(({ name }) => authors.has(name)) ? authors.size : 0];
  const taken = new Set<number>();
  return groups.map((group) => {
    if (group.isHollow) return { ...group, colour: PAPER.ink, glyph: GLYPHS[hollow++ % GLYPHS.length] };
    let place = authors.get(group.name) ?? other++;
    // In a case of more authors than styles, two in one chart may have the same. One keeps only the colour.
    for (let turn = 0; turn < GLYPHS.length && taken.has(place % MOST_STYLES); turn++) place += SERIES.length;
    taken.add(place % MOST_STYLES);
    return { ...group, colour: seriesColour(place), glyph: GLYPHS[place % GLYPHS.length] };
  });
}

export function marker({ colour, glyph, isHollow }: Series, [x, y]: Point): Path {
  const points = OUTLINES[glyph].map(([right, down]): Point => [x + right, y + down]);
  return isHollow
    ? { kind: 'path', points, fill: PAPER.ground, stroke: colour, thickness: 1.3 }
    : { kind: 'path', points, fill: colour };
}

/** A single series needs no legend, and among too many it would mislead. */
export const hasLegend = ({ length }: readonly Series[]): boolean => length > 1 && length <= MOST_STYLES;

/** The names of the series in rows from `top` down. */
export function legend(all: readonly Series[], top: number, width: number, ruler: Ruler): Shape[] {
  if (!hasLegend(all)) return [];
  const lines = all.map(({ name }) => wrapped(name, ruler, width - 16));
  const column = all.length > MOST_RUN_ON ? Math.min(width / 3, GAP_PX + widest(lines.flat(), ruler)) : 1;
  let [x, y, rowLines] = [0, top, 1];
  return all.flatMap((own, place) => {
    const room = column * Math.ceil((GAP_PX + widest(lines[place], ruler)) / column);
    if (x > 0 && x + room > width + 20) [x, y, rowLines] = [0, y + 3 + rowLines * LINE_PX, 1];
    const shapes = [
      marker(own, [x + 4, y]),
      ...lines[place].map((text, row) => label(text, x + 14, y + row * LINE_PX, { series: own.name })),
    ];
    [x, rowLines] = [x + room, Math.max(rowLines, lines[place].length)];
    return shapes;
  });
}

/** A short legend goes above a picture, where it shows without scrolling. A long one would push the picture away. */
export function withLegend(
  shapes: readonly Shape[],
  legendAt: (top: number) => Shape[],
  ruler: Ruler,
): Shape[] {
  const { top, bottom } = boundsOf(shapes.flatMap((shape) => outlineOf(shape, ruler)));
  const height = lowestOf(legendAt(0), ruler);
  return [...shapes, ...legendAt(height > 2 * LINE_PX ? bottom + 20 : top - height - 10)];
}
