import type { PointMap, Table } from '../../studies/result.ts';
import { counted } from '../../core/wording.ts';
import { bottomAxis, leftAxis, scaleOf, type Scale } from './axes.ts';
import { columnOf, numberIn } from './data.ts';
import { keyOf } from './key.ts';
import { LIGHT } from './palette.ts';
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
interface Named {
  readonly text: string;
  readonly at: Point;
  readonly style: Partial<Label>;
  /** Sets the name on a plate with an edge of this colour, on which it can be read in a crowd of points. */
  readonly border?: string;
}

const [WIDTH_PX, HEIGHT_PX] = [600, 440];
const LEAST_SIDE_PX = 180;
const MARGIN_PX = 22;
const MARK_PX = 4;
const MOST_NAMED = 30;
/** A name may stand this far from its point. Beyond the first, a line leads to it. */
const REACHES = [8, 20, 34];
const DIRECTIONS = [0, 4, 6, 2, 7, 1, 5, 3].map((eighth): Point => [
  Math.cos((eighth * Math.PI) / 4),
  Math.sin((eighth * Math.PI) / 4),
]);

/** Two axes with the same number of pixels to a unit, so that a distance is the same in any direction. */
function equalScales(sides: readonly (readonly number[])[]): Scale[] {
  const ends = sides.map((values) => [Math.min(0, ...values), Math.max(0, ...values)]);
  const fitting = Math.min(
    ...[WIDTH_PX, HEIGHT_PX].map((room, side) => (room - 2 * MARGIN_PX) / (ends[side][1] - ends[side][0])),
  );
  const unit = Number.isFinite(fitting) ? fitting : LEAST_SIDE_PX;
  return ends.map(([low, high]) => {
    const length = Math.max(LEAST_SIDE_PX, (high - low) * unit + 2 * MARGIN_PX);
    const first = (low + high - length / unit) / 2;
    const at = (value: number): number => (value - first) * unit;
    const { ticks } = scaleOf([first, first + length / unit], length);
    return { length, at, ticks: ticks.filter((tick) => at(tick) >= 0 && at(tick) <= length) };
  });
}

const overlap = (a: Bounds, b: Bounds): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function plate({ left, top, right, bottom }: Bounds, stroke: string): Shape {
  return { ...box(left - 2, top, right - left + 4, bottom - top, LIGHT.ground), stroke, thickness: 1.5 };
}

/** Sets each name where it covers no other, and no point if that can be helped. */
function placed(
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
  const taken: Bounds[] = [];
  const shapes = named.flatMap(({ text, at: [x, y], style, border }): Shape[] => {
    const tries = REACHES.flatMap((reach) =>
      DIRECTIONS.map(([dx, dy]) => {
        const anchor = Math.abs(dx) < 0.1 ? 'middle' : dx > 0 ? 'start' : 'end';
        const name = label(text, x + dx * reach, y + dy * (reach + 4), { ...style, anchor });
        const leader = line(
          LIGHT.faint,
          [x + dx * MARK_PX, y + dy * MARK_PX],
          [x + dx * (reach - 2), y + dy * (reach - 2)],
        );
        return {
          shapes: reach > REACHES[0] ? [leader, name] : [name],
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
    // A name just beyond another point would be taken for that point's.
    const clear = tries.filter(
      ({ bounds, way }) => !marks.some((mark) => overlap(bounds, mark) || overlap(way, mark)),
    );
    const best = clear.find(({ bounds }) => bounds.right <= width) ?? clear.at(0) ?? tries.at(0);
    if (best) taken.push(best.bounds);
    return best ? [...(border ? [plate(best.bounds, border)] : []), ...best.shapes] : [];
  });
  const note = `Not named for lack of room: ${counted(named.length - taken.length, 'point')}`;
  return taken.length < named.length
    ? [...shapes, label(note, 0, -32, { size: 10, fill: LIGHT.muted })]
    : shapes;
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function mapShapes(map: PointMap, table: Table, ruler: Ruler): Shape[] {
  const rows = table.rows.slice(0, map.rays);
  const key = keyOf(rows, map);
  const [across, up] = equalScales([map.x, map.y].map((axis) => rows.map((row) => numberIn(row, axis))));
  const pointAt = (x: number, y: number): Point => [across.at(x), up.length - up.at(y)];
  const points = rows.map((row) => pointAt(numberIn(row, map.x), numberIn(row, map.y)));
  const texts = rows.map((cells, row): Named => ({
    text: key.nameOf(cells),
    at: points[row],
    style: { size: 11, row },
  }));
  // A group is named at its most central text, since its middle may be another's ground.
  const groups = (): Named[] =>
    key.names.map((text) => {
      const own = points.filter((_, row) => key.groupOf(rows[row]) === text);
      const [x, y] = [0, 1].map((axis) => median(own.map((point) => point[axis])));
      const off = (point: Point): number => Math.hypot(point[0] - x, point[1] - y);
      return {
        text,
        at: own.reduce((best, point) => (off(point) < off(best) ? point : best)),
        style: { size: 11 },
        border: key.colourOf(text),
      };
    });
  const usual =
    rows.length <= MOST_NAMED ? 'texts' : key.names.length > LIGHT.series.length ? 'groups' : 'none';
  const named = { texts, groups: groups(), none: [] }[map.names ?? usual];
  return [
    ...bottomAxis(across, up.length, columnOf(table, map.x), ruler),
    ...leftAxis(up, across.length, columnOf(table, map.y), ruler),
    ...(map.rays ? points.map((point) => line(LIGHT.line, pointAt(0, 0), point)) : []),
    ...rows.map((cells, row) => ({ ...key.mark(key.groupOf(cells), points[row]), row })),
    ...placed(named, points, [across.length, up.length], ruler),
    ...key.legend(up.length + 60, Math.max(across.length, 400), ruler),
  ];
}
