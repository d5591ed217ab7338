import { shown } from '../../core/cell.ts';
import { groupBy } from '../../math/lists.ts';
import type { Histogram, Row, Table } from '../../studies/result.ts';
import { bottomAxis, roundTicks, scaleOf } from './axes.ts';
import { columnOf, numberIn } from './data.ts';
import { LIGHT, colourOf, tint } from './palette.ts';
import { box, label, labels, line, wrapped, LINE_PX, type Ruler, type Shape } from './shapes.ts';

const BINS = 24;
const WIDTH_PX = 480;
/** More upright lines than this would hide the bars. */
const MOST_MARKED = 30;
export const BAR_PX = 56;
/** Room for a panel's bars with their counts, and for a name of so many lines. */
export const panelHeight = (lines: number): number => Math.max(BAR_PX + 30, lines * LINE_PX + 10);

export interface Panel {
  readonly name: string;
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
  const [low, high] = [Math.min, Math.max].map((pick) =>
    rows.reduce((end, row) => pick(end, valueOf(row)), 0),
  );
  const edges = roundTicks(low, high, BINS);
  const binOf = (row: Row): number =>
    Math.min(
      edges.length - 2,
      Math.max(
        0,
        edges.findLastIndex((edge) => edge <= valueOf(row)),
      ),
    );
  const panels = [...groupBy(rows, (row) => shown(row[panel]))].map(([name, own]) => {
    const counts = [...groupBy(own, binOf)].map(([bin, { length }]) => ({
      from: edges[bin],
      to: edges[bin + 1],
      count: length,
    }));
    const tallest = Math.max(...counts.map(({ count }) => count));
    return { name, rows: own, bins: counts.map((bin) => ({ ...bin, height: bin.count / tallest })) };
  });
  const marks = panels.find(({ name }) => name === marked)?.rows.map(valueOf) ?? [];
  return { edges, panels, marks: marks.length <= MOST_MARKED ? marks : [] };
}

export function histogramShapes(chart: Histogram, table: Table, ruler: Ruler): Shape[] {
  const { edges, panels, marks } = binned(chart, table);
  const scale = scaleOf(edges, WIDTH_PX);
  const names = panels.map(({ name }) => wrapped(name, ruler));
  const room = panelHeight(Math.max(0, ...names.map(({ length }) => length)));
  const height = room * panels.length;
  const drawn = panels.flatMap(({ rows, bins }, place): Shape[] => {
    const [base, colour] = [(place + 1) * room - 10, colourOf(LIGHT, place)];
    return [
      ...labels(names[place], -10, base - room / 2 + 14, { anchor: 'end' }),
      ...bins.flatMap((bin) => {
        const [left, right, top] = [scale.at(bin.from), scale.at(bin.to), base - BAR_PX * bin.height];
        return [
          box(left + 0.5, top, right - left - 1, base - top, tint(colour, 0.8)),
          label(String(bin.count), (left + right) / 2, top - 7, {
            anchor: 'middle',
            size: 10,
            fill: LIGHT.muted,
          }),
        ];
      }),
      line(LIGHT.muted, [0, base], [WIDTH_PX, base]),
      ...rows
        .map((row) => scale.at(numberIn(row, chart.value)))
        .map((x) => line(colour, [x, base + 1], [x, base + 6])),
    ];
  });
  const upright = marks.map((mark): Shape => {
    const x = scale.at(mark);
    return { ...line(tint(colourOf(LIGHT, panels.length - 1), 0.6), [x, 0], [x, height]), isDashed: true };
  });
  return [...bottomAxis(scale, height, columnOf(table, chart.value), ruler), ...upright, ...drawn];
}
