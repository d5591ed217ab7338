import { shown } from '../../core/cell.ts';
import type { Bars, Table } from '../../studies/result.ts';
import type { Colours } from '../authors.ts';
import { axisAround, type Axis } from '../axis.ts';
import { columnOf, numberIn } from '../data.ts';
import { PAPER } from '../palette.ts';
import { bottomAxis, scaleOf } from '../scale.ts';
import { LINE_PX, box, labels, line, wrapped, type Ruler, type Shape } from '../shapes.ts';

/** A bar for each row, from the top. They lie on their side, so that names of any length read level. */
export interface BarsDescription {
  readonly axis: Axis;
  readonly bars: readonly { name: string; value: number; interval: readonly number[]; colour: string }[];
}

const WIDTH_PX = 420;
const BAR_PX = 12;
/** A value of zero is still a value. */
export const LEAST_BAR_PX = 2;

export function describeBars(chart: Bars, table: Table, { sides }: Colours): BarsDescription {
  const [key] = chart.values;
  const bars = table.rows.map((row) => {
    const value = numberIn(row, key);
    const interval = (chart.interval ?? []).map((end) => numberIn(row, end)).filter(Number.isFinite);
    const colour = interval[0] <= 0 && interval[1] >= 0 ? PAPER.faint : sides[value < 0 ? 1 : 0];
    return { name: shown(row[chart.label], columnOf(table, chart.label).format), value, interval, colour };
  });
  const values = bars.flatMap(({ value, interval }) => [value, ...interval]);
  return { axis: axisAround(columnOf(table, key), [0, ...values]), bars };
}

export function barShapes({ axis, bars }: BarsDescription, ruler: Ruler, share = 1): Shape[] {
  const scale = scaleOf(axis, 0, share * WIDTH_PX);
  let height = 0;
  const drawn = bars.flatMap(({ name, value, interval, colour }, row): Shape[] => {
    const lines = wrapped(name, ruler);
    const room = 5 + lines.length * LINE_PX;
    const y = (height += room) - room / 2;
    const names = labels(lines, -10, y, { anchor: 'end' });
    if (!Number.isFinite(value)) return names;
    const [zero, end, ...ends] = [0, value, ...interval].map((own) => scale.at(own));
    const [from, length] =
      Math.abs(end - zero) < LEAST_BAR_PX ? [zero - LEAST_BAR_PX / 2, LEAST_BAR_PX] : [zero, end - zero];
    return [
      ...names,
      { ...box(from, y - BAR_PX / 2, length, BAR_PX, colour), row },
      ...ends.map((x) => line(PAPER.ink, [x, y - 3.5], [x, y + 3.5])),
      ...(ends.length === 2 ? [line(PAPER.ink, [ends[0], y], [ends[1], y])] : []),
    ];
  });
  return [...bottomAxis(scale, height, ruler), ...drawn];
}
