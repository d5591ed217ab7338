import { shown } from '../../core/cell.ts';
import { counted } from '../../core/wording.ts';
import type { Plot, Row, Table } from '../../studies/result.ts';
import { bottomAxis, leftAxis, legend, marker, scaleOf, type Scale } from './axes.ts';
import { columnOf, isShare, numberIn, seriesOf } from './data.ts';
import { LIGHT, colourOf } from './palette.ts';
import {
  boundsOf,
  cornersOf,
  label,
  line,
  type Label,
  type Point,
  type Ruler,
  type Shape,
} from './shapes.ts';

const [WIDTH_PX, HEIGHT_PX] = [540, 280];
export const MOST_MARKED_ON_A_LINE = 60;
const NAME_PX = 10;
const NAME_PLACES = [
  [6, 0, 'start'],
  [-6, 0, 'end'],
  [0, -11, 'middle'],
  [0, 11, 'middle'],
] as const;

/** Sets each name beside its point where it covers no other name, and says how many found no room. */
export function pointNames(named: readonly (readonly [string, Point])[], ruler: Ruler): Label[] {
  const taken: ReturnType<typeof boundsOf>[] = [];
  const placed = named.flatMap(([name, [x, y]]) => {
    for (const [dx, dy, anchor] of NAME_PLACES) {
      const tried = label(name, x + dx, y + dy, { anchor, size: NAME_PX });
      const own = boundsOf(cornersOf(tried, ruler));
      const isFree = taken.every(
        ({ left, right, top, bottom }) =>
          own.left > right || own.right < left || own.top > bottom || own.bottom < top,
      );
      if (isFree && taken.push(own)) return [tried];
    }
    return [];
  });
  const note = `Not named for lack of room: ${counted(named.length - placed.length, 'point')}`;
  return placed.length < named.length
    ? [...placed, label(note, 0, -28, { size: NAME_PX, fill: LIGHT.muted })]
    : placed;
}

const steps = (points: readonly Point[]): Point[] =>
  points.flatMap(([x, y], index): Point[] =>
    index
      ? [
          [x, points[index - 1][1]],
          [x, y],
        ]
      : [[x, y]],
  );

export function plotShapes(plot: Plot, table: Table, ruler: Ruler): Shape[] {
  const { marks = [], rules = [], label: name } = plot;
  const groups = seriesOf(plot, table);
  const rows = groups.flatMap(([, own]) => own);
  const valuesOf = (axis: 'x' | 'y'): number[] => rows.map((row) => numberIn(row, plot[axis]));

  function scale(axis: 'x' | 'y', length: number): Scale {
    const values = plot.diagonal ? [0, 1, ...valuesOf('x'), ...valuesOf('y')] : valuesOf(axis);
    // A share's axis starts at zero, so that a small difference looks small.
    if (isShare(columnOf(table, plot[axis]))) values.push(0);
    if (axis === 'x') values.push(...marks.map(({ x }) => x));
    values.push(...rules.flatMap(({ from, to }) => [from, to].map((end) => end[axis === 'x' ? 0 : 1])));
    return scaleOf(values, length, plot.logarithmic?.includes(axis));
  }

  const [across, up] = [scale('x', WIDTH_PX), scale('y', HEIGHT_PX)];
  const pointOf = (row: Row): Point => [
    across.at(numberIn(row, plot.x)),
    HEIGHT_PX - up.at(numberIn(row, plot.y)),
  ];
  const dashed = (from: Point, to: Point): Shape => ({ ...line(LIGHT.muted, from, to), isDashed: true });
  const series = groups.flatMap(([, own], index): Shape[] => {
    const points = own.map(pointOf);
    const markers = points.map((point) => marker(index, point));
    if (plot.kind === 'points') return markers;
    const isMarked = points.length === 1 || (!plot.stepped && points.length <= MOST_MARKED_ON_A_LINE);
    return [
      {
        kind: 'path',
        points: plot.stepped ? steps(points) : points,
        stroke: colourOf(LIGHT, index),
        thickness: 2,
      },
      ...(isMarked ? markers : []),
    ];
  });
  return [
    ...bottomAxis(across, HEIGHT_PX, columnOf(table, plot.x), ruler),
    ...leftAxis(up, WIDTH_PX, columnOf(table, plot.y), ruler),
    ...(plot.diagonal ? [dashed([0, HEIGHT_PX], [WIDTH_PX, 0])] : []),
    ...marks.map(({ x }) => dashed([across.at(x), 0], [across.at(x), HEIGHT_PX])),
    ...series,
    ...rules.map((rule): Shape => {
      const own = groups.findIndex(([other]) => other === rule.series);
      const ends = [rule.from, rule.to].map(([x, y]): Point => [across.at(x), HEIGHT_PX - up.at(y)]);
      return { ...line(own < 0 ? LIGHT.ink : colourOf(LIGHT, own), ...ends), isDashed: true };
    }),
    ...pointNames(
      [
        ...marks.map(({ x, label: text }) => [text, [across.at(x), -6]] as const),
        ...(name ? rows.map((row) => [shown(row[name]), pointOf(row)] as const) : []),
      ],
      ruler,
    ),
    ...legend(
      groups.map(([own]) => own),
      HEIGHT_PX + 58,
      WIDTH_PX,
      ruler,
    ),
  ];
}
