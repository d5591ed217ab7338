import { counted } from '../core/wording.ts';
import { PAPER } from './palette.ts';
import {
  boundsOf,
  box,
  cornersOf,
  label,
  line,
  type Label,
  type Point,
  type Ruler,
  type Shape,
} from './shapes.ts';

type Bounds = ReturnType<typeof boundsOf>;
export interface Named {
  readonly text: string;
  readonly at: Point;
  readonly style: Partial<Label>;
  /** Sets the name on a plate with an edge of this colour, on which it can be read in a crowd of points. */
  readonly border?: string;
}

const MARK_PX = 4;
/** A name may stand this far from its point. Beyond the first, a line leads to it. */
const REACHES = [8, 20, 34, 50];
const DIRECTIONS = [0, 4, 6, 2, 7, 1, 5, 3].map((eighth): Point => [
  Math.cos((eighth * Math.PI) / 4),
  Math.sin((eighth * Math.PI) / 4),
]);

const overlap = (a: Bounds, b: Bounds): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function plate({ left, top, right, bottom }: Bounds, stroke: string): Shape {
  return { ...box(left - 2, top, right - left + 4, bottom - top, PAPER.ground), stroke, thickness: 1.5 };
}

/** Sets each name where it covers no other, and no point if that can be helped. */
export function placed(
  named: readonly Named[],
  points: readonly Point[],
  [width, height]: Point,
  ruler: Ruler,
): Shape[] {
  const marks = points.map(([x, y]) => ({
    left: x - MARK_PX,
    right: x + MARK_PX,
    top: y - MARK_PX,
    bottom: y + MARK_PX,
  }));
  const isOnAMark = (bounds: Bounds): boolean => marks.some((mark) => overlap(bounds, mark));
  const taken: Bounds[] = [];
  const shapes = named.flatMap(({ text, at: [x, y], style, border }): Shape[] => {
    const tries = REACHES.flatMap((reach) =>
      DIRECTIONS.map(([dx, dy]) => {
        const anchor = Math.abs(dx) < 0.1 ? 'middle' : dx > 0 ? 'start' : 'end';
        const name = label(text, x + dx * reach, y + dy * (reach + 4), { ...style, anchor });
        const leader = line(
          PAPER.muted,
          [x + dx * MARK_PX, y + dy * MARK_PX],
          [x + dx * (reach - 2), y + dy * (reach - 2)],
        );
        return {
          shapes: reach > REACHES[0] ? [{ ...leader, thickness: 0.5 }, name] : [name],
          bounds: boundsOf(cornersOf(name, ruler)),
          way: boundsOf([
            [x + dx * 2 * MARK_PX, y + dy * 2 * MARK_PX],
            [name.x, name.y],
          ]),
        };
      }),
    ).filter(
      ({ bounds }) =>
        bounds.left >= 0 && bounds.bottom <= height && !taken.some((other) => overlap(bounds, other)),
    );
    // It is worst to hide a point. A name just beyond another point would be taken for that point's.
    const costs = tries.map(
      ({ bounds, way }) =>
        4 * Number(isOnAMark(bounds)) + 2 * Number(isOnAMark(way)) + Number(bounds.right > width),
    );
    const best = tries.at(costs.indexOf(Math.min(...costs)));
    if (best) taken.push(best.bounds);
    return best ? [...(border ? [plate(best.bounds, border)] : []), ...best.shapes] : [];
  });
  const note = `Not named for lack of room: ${counted(named.length - taken.length, 'point')}`;
  return taken.length < named.length
    ? [...shapes, label(note, 0, -26, { size: 10, fill: PAPER.muted })]
    : shapes;
}
