import { shown } from '../../core/cell.ts';
import { groupBy } from '../../math/lists.ts';
import type { Plot, Rule, Table } from '../../studies/result.ts';
import type { Colours } from '../authors.ts';
import { axisAround, type Axis } from '../axis.ts';
import { columnOf, isShare, numberIn } from '../data.ts';
import { placed, type Named } from '../names.ts';
import { PAPER } from '../palette.ts';
import { bottomAxis, leftAxis, scaleOf } from '../scale.ts';
import { legend, marker, styled, withLegend, type Series } from '../series.ts';
import { LINE_PX, dashed, label, line, type Point, type Ruler, type Shape } from '../shapes.ts';

interface Datum {
  readonly row: number;
  readonly at: Point;
  readonly name: string;
  readonly isMarked: boolean;
}

/** Places are in the units of the axes. */
export interface PlotDescription {
  readonly x: Axis;
  readonly y: Axis;
  readonly isJoined: boolean;
  /** Whether points may have names, for which only the printed layout finds room. */
  readonly isNamed: boolean;
  readonly series: readonly (Series & { readonly points: readonly Datum[] })[];
  readonly rules: readonly (Rule & { readonly colour: string })[];
  readonly marks: NonNullable<Plot['marks']>;
}

const WIDTH_PX = 560;
const [HEIGHT_PX, NAMED_HEIGHT_PX] = [280, 380];
const INSET_PX = 80;
const MOST_MARKED_ON_A_LINE = 60;
const MARKS_ON_A_LONG_LINE = 8;

/** A long line has a few marks, which tell it from another of its colour. */
const isMarkedOnLine = (place: number, count: number): boolean =>
  count <= MOST_MARKED_ON_A_LINE || (count - 1 - place) % Math.ceil(count / MARKS_ON_A_LONG_LINE) === 0;

export function describePlot(plot: Plot, table: Table, { authors }: Colours): PlotDescription {
  const { marks = [], rules = [], logarithmic = [], label: nameKey = '', series: seriesKey = '' } = plot;
  const isJoined = plot.kind === 'lines';
  const drawn = table.rows.flatMap((cells, row) => {
    const point = { x: numberIn(cells, plot.x), y: numberIn(cells, plot.y) };
    if (!Number.isFinite(point.x + point.y) || logarithmic.some((axis) => point[axis] <= 0)) return [];
    return { row, at: [point.x, point.y] as const, name: shown(cells[nameKey]) };
  });
  const groups = [...groupBy(drawn, ({ row }) => shown(table.rows[row][seriesKey]))].map(([name, own]) => ({
    name,
    isHollow: Boolean(table.rows[own[0].row].unlabelled),
    points: own.map((point, at) => ({ ...point, isMarked: !isJoined || isMarkedOnLine(at, own.length) })),
  }));
  const series = styled(groups, authors);

  const places = [...drawn.map(({ at }) => at), ...rules.flatMap(({ from, to }) => [from, to])];
  const [x, y] = (['x', 'y'] as const).map((axis, side) => {
    const column = columnOf(table, plot[axis]);
    const values = plot.diagonal ? [0, 1, ...places.flat()] : places.map((place) => place[side]);
    // A share's axis starts at zero, so that a small difference looks small. Names need the room instead.
    if (!nameKey && isShare(column)) values.push(0);
    if (column.format === 'probability') values.push(1);
    if (axis === 'x') values.push(...marks.map((mark) => mark.x));
    return axisAround(column, values, logarithmic.includes(axis));
  });
  const diagonal = { from: [x.min, x.min], to: [x.max, x.max], colour: PAPER.muted } as const;
  const coloured = rules.map((rule) => ({
    ...rule,
    colour: series.find(({ name }) => name === rule.series)?.colour ?? PAPER.ink,
  }));
  const lines = plot.diagonal ? [diagonal, ...coloured] : coloured;
  return { x, y, isJoined, isNamed: nameKey !== '', series, rules: lines, marks };
}

/** Upright lines down to `bottom`, each named above `top` on a line of its own, on the side that has more room. */
export function markShapes(
  marks: PlotDescription['marks'],
  at: (x: number) => number,
  { left, top, right, bottom }: Record<'left' | 'top' | 'right' | 'bottom', number>,
): Shape[] {
  return marks.flatMap((mark, index) => {
    const [x, y] = [at(mark.x), top + (index - marks.length) * LINE_PX];
    const anchor = x > (left + right) / 2 ? 'end' : 'start';
    return [dashed(PAPER.muted, [x, y + 8], [x, bottom]), label(mark.label, x, y, { size: 11, anchor })];
  });
}

export function plotShapes(plot: PlotDescription, ruler: Ruler, room = 1): Shape[] {
  const [width, height] = [room * WIDTH_PX, Math.sqrt(room) * (plot.isNamed ? NAMED_HEIGHT_PX : HEIGHT_PX)];
  // The first rows of the table get the best places for their names.
  const all = plot.series.flatMap(({ points }) => points).sort((a, b) => a.row - b.row);
  const named = all.filter(({ name }) => name);
  // Rates pile up at zero, and their names need room on both sides.
  const inset = named.some(({ at }) => at[0] === 0) ? room * INSET_PX : 0;
  const [across, up] = [scaleOf(plot.x, inset, width), scaleOf(plot.y, height, 0)];
  const pointAt = ([x, y]: Point): Point => [across.at(x), up.at(y)];
  const pointsOf = (own: readonly Datum[]): Point[] => own.map(({ at }) => pointAt(at));
  const drawn = plot.series.flatMap((own): Shape[] => [
    ...(plot.isJoined
      ? [{ ...line(own.colour), points: pointsOf(own.points), thickness: 2, series: own.name }]
      : []),
    ...own.points.flatMap(({ row, at, isMarked }) =>
      isMarked ? { ...marker(own, pointAt(at)), row, series: own.name } : [],
    ),
  ]);
  const names = named.map(({ name, at, row }): Named => ({
    text: name,
    at: pointAt(at),
    style: { size: 11, row },
  }));
  const shapes = [
    ...bottomAxis(across, height, ruler),
    ...leftAxis(up, width, ruler),
    ...markShapes(plot.marks, across.at, { left: 0, top: 0, right: width, bottom: height }),
    ...drawn,
    ...plot.rules.map(({ from, to, colour, series }) => ({
      ...dashed(colour, pointAt(from), pointAt(to)),
      series,
    })),
    ...placed(names, pointsOf(all), [width, height], ruler),
  ];
  return withLegend(shapes, (top) => legend(plot.series, top, width, ruler), ruler);
}
