import { shown } from '../../core/cell.ts';
import { groupBy } from '../../math/lists.ts';
import type { Histogram, Row, Table } from '../../studies/result.ts';
import type { Colours } from '../authors.ts';
import { axisBetween, roundTicks } from '../axis.ts';
import { columnOf, numberIn } from '../data.ts';
import { PAPER } from '../palette.ts';
import { bottomAxis, scaleOf } from '../scale.ts';
import { marker, styled } from '../series.ts';
import { box, dashed, label, labels, line, wrapped, LINE_PX, type Ruler, type Shape } from '../shapes.ts';

const BINS = 16;
const TICKS = 7;
const WIDTH_PX = 520;
/** More upright lines than this would hide the bars. */
const MOST_MARKED = 30;
/** More panels than this are drawn at half the height, to be compared at a glance. */
const MOST_TALL = 8;
const BAR_PX = 56;

interface Panel {
  readonly name: string;
  readonly isHollow: boolean;
  readonly rows: readonly Row[];
  /** The bins that hold a row. Heights are shares of the panel's tallest. */
  readonly bins: readonly { from: number; to: number; count: number; height: number }[];
}

/** A histogram's panels over common bins, and the values that are marked in all of them. */
export function binned(
  { value, panel, marked }: Histogram,
  table: Table,
): { edges: number[]; panels: Panel[]; marks: number[] } {
  const valueOf = (row: Row): number => numberIn(row, value);
  const rows = table.rows.filter((row) => Number.isFinite(valueOf(row)));
  const edges = roundTicks([0, ...rows.map(valueOf)], BINS);
  const inner = edges.slice(1, -1);
  const binOf = (row: Row): number => 1 + inner.findLastIndex((edge) => edge <= valueOf(row));
  const panels = [...groupBy(rows, (row) => shown(row[panel]))].map(([name, own]) => {
    const counts = [...groupBy(own, binOf)].map(([bin, { length }]) => ({
      from: edges[bin],
      to: edges[bin + 1],
      count: length,
    }));
    const tallest = Math.max(...counts.map(({ count }) => count));
    const bins = counts.map((bin) => ({ ...bin, height: bin.count / tallest }));
    return { name, isHollow: name === marked, rows: own, bins };
  });
  const marks = panels.find(({ isHollow }) => isHollow)?.rows.map(valueOf) ?? [];
  return { edges, panels, marks: marks.length <= MOST_MARKED ? marks : [] };
}

export function histogramShapes(
  chart: Histogram,
  table: Table,
  { authors }: Colours,
  ruler: Ruler,
  share = 1,
): Shape[] {
  const width = share * WIDTH_PX;
  const { edges, panels, marks } = binned(chart, table);
  const axis = axisBetween(columnOf(table, chart.value), edges[0], edges[edges.length - 1], TICKS);
  const scale = scaleOf(axis, 0, width);
  const numbers = new Map(table.rows.map((row, number) => [row, number]));
  const tallest = panels.length > MOST_TALL ? BAR_PX / 2 : BAR_PX;
  let height = 0;
  const drawn = styled(panels, authors).flatMap(({ rows, bins, ...style }): Shape[] => {
    const lines = wrapped(style.name, ruler);
    const room = Math.max(tallest + 32, lines.length * LINE_PX + 10);
    const base = (height += room) - 12;
    return [
      ...labels(lines, -10, base - room / 2 + 16, { anchor: 'end' }),
      ...bins.flatMap((bin) => {
        const [left, right, top] = [scale.at(bin.from), scale.at(bin.to), base - tallest * bin.height];
        return [
          box(left + 0.5, top, right - left - 1, base - top, style.isHollow ? PAPER.faint : style.colour),
          label(String(bin.count), (left + right) / 2, top - 7, { anchor: 'middle', size: 10 }),
        ];
      }),
      line(PAPER.muted, [0, base], [width, base]),
      ...rows.map((row) => ({
        ...marker({ ...style, glyph: 'circle' }, [scale.at(numberIn(row, chart.value)), base + 6]),
        // An edge keeps neighbouring dots apart.
        ...(!style.isHollow && { stroke: PAPER.ground, thickness: 0.8 }),
        row: numbers.get(row),
      })),
    ];
  });
  const upright = [...new Set(marks)].map((x) =>
    dashed(PAPER.faint, [scale.at(x), 0], [scale.at(x), height]),
  );
  return [...bottomAxis(scale, height, ruler), ...upright, ...drawn];
}
