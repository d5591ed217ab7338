import type { PointMap, Table } from '../../studies/result.ts';
import type { Colours } from '../authors.ts';
import { axisBetween, extentOf } from '../axis.ts';
import { columnOf, numberIn } from '../data.ts';
import { keyOf } from '../key.ts';
import { placed, type Named } from '../names.ts';
import { PAPER } from '../palette.ts';
import { bottomAxis, leftAxis, scaleOf, type Scale } from '../scale.ts';
import { withLegend } from '../series.ts';
import { line, type Point, type Ruler, type Shape } from '../shapes.ts';

const [WIDTH_PX, HEIGHT_PX] = [600, 440];
const LEAST_SIDE_PX = 180;
const MARGIN_PX = 22;
/** About so far from tick to tick on both axes, so that the grid is of squares. */
const STEP_PX = 80;
const MOST_NAMED = 30;
/** The names of more groups would hide the points. */
const MOST_GROUPS_NAMED = 20;
/** Among more texts, a few without a label are still named: they are what the reader looks for. */
const MOST_UNLABELLED_NAMED = 15;

/** Two axes with the same number of pixels to a unit, so that a distance is the same in any direction. */
function equalScales(keys: readonly string[], table: Table, room: number): Scale[] {
  const ends = keys.map((key) => extentOf([0, ...table.rows.map((row) => numberIn(row, key))]));
  const fitting = Math.min(
    ...[WIDTH_PX, HEIGHT_PX].map(
      (usual, side) => (room * usual - 2 * MARGIN_PX) / (ends[side][1] - ends[side][0]),
    ),
  );
  const unit = Number.isFinite(fitting) ? fitting : LEAST_SIDE_PX;
  return ends.map(([low, high], side) => {
    const length = Math.max(LEAST_SIDE_PX, (high - low) * unit + 2 * MARGIN_PX);
    const first = (low + high - length / unit) / 2;
    const axis = axisBetween(columnOf(table, keys[side]), first, first + length / unit, length / STEP_PX);
    return side === 0 ? scaleOf(axis, 0, length) : scaleOf(axis, length, 0);
  });
}

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export function mapShapes(
  map: PointMap,
  table: Table,
  { authors }: Colours,
  ruler: Ruler,
  room = 1,
): Shape[] {
  const rows = table.rows.slice(0, map.rays);
  const key = keyOf(rows, map, authors);
  const [across, up] = equalScales([map.x, map.y], { ...table, rows }, room);
  const pointAt = (x: number, y: number): Point => [across.at(x), up.at(y)];
  const points = rows.map((row) => pointAt(numberIn(row, map.x), numberIn(row, map.y)));
  const texts = rows.map((cells, row): Named => ({
    text: key.nameOf(cells),
    at: points[row],
    style: { size: 11, row, series: key.groupOf(cells) },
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
  function usual(): Named[] {
    if (rows.length <= MOST_NAMED) return texts;
    const unlabelled = texts.filter((_, row) => rows[row].unlabelled);
    return [
      ...(key.coloursRepeat && key.names.length <= MOST_GROUPS_NAMED ? groups() : []),
      ...(unlabelled.length <= MOST_UNLABELLED_NAMED ? unlabelled : []),
    ];
  }
  const named = map.names ? { texts, groups: groups(), none: [] }[map.names] : usual();
  const shapes = [
    ...bottomAxis(across, up.length, ruler),
    ...leftAxis(up, across.length, ruler),
    ...(map.rays ? points.map((point) => line(PAPER.line, pointAt(0, 0), point)) : []),
    ...rows.map((cells, row) => ({ ...key.mark(key.groupOf(cells), points[row]), row })),
    ...placed(named, points, [across.length, up.length], ruler),
  ];
  return withLegend(shapes, (top) => key.legend(top, room * WIDTH_PX, ruler), ruler);
}
