import { shown } from '../../core/cell.ts';
import type { HeatMap, Table } from '../../studies/result.ts';
import type { Colours } from '../authors.ts';
import { numberIn } from '../data.ts';
import { keyOf } from '../key.ts';
import { ON_COLOUR, PAPER, tint } from '../palette.ts';
import { box, label, type Raster, type Ruler, type Shape } from '../shapes.ts';

const SIDE_PX = 600;
const LARGEST_CELL_PX = 54;
/** Up to so many texts are named, in cells no smaller than the next. Beyond, groups are. */
const MOST_NAMED = 100;
const LEAST_NAMED_CELL_PX = 9;
const LEAST_CELL_WITH_A_FIGURE_PX = 36;
const STRIP_PX = 7;
const SHADES = 16;
const SHADE_PX = 12;
/** The scale leaves out this share of the pairs at each end, so that one outlier does not bleach the rest. */
const TAIL = 0.02;
/** From near to far. They are the same in both themes. */
const COLOURS = Array.from({ length: SHADES }, (_, shade) =>
  tint('#0b3c6f', 1 - (0.97 * shade) / (SHADES - 1)),
);

export function heatShapes(heat: HeatMap, { rows }: Table, { authors }: Colours, ruler: Ruler): Shape[] {
  const { order } = heat;
  const count = order.length;
  const key = keyOf(rows, heat, authors);
  const isNamed = count <= MOST_NAMED;
  const cell = isNamed
    ? Math.max(LEAST_NAMED_CELL_PX, Math.min(LARGEST_CELL_PX, Math.floor(480 / count)))
    : SIDE_PX / count;
  const side = cell * count;
  const values = order.flatMap((row) => order.map((column) => numberIn(rows[row], String(column))));
  const sorted = Float64Array.from(values).sort().subarray(count);
  const tail = Math.floor(TAIL * sorted.length);
  const [near, far] = [sorted[tail], sorted[sorted.length - 1 - tail]];
  const shades = Uint8Array.from(values, (value) =>
    Math.max(0, Math.min(SHADES - 1, Math.floor((SHADES * (value - near)) / (far - near || 1)))),
  );
  const raster: Raster = { kind: 'raster', x: 0, y: 0, cell, rows: order, shades, colours: COLOURS };
  const figures = (cell < LEAST_CELL_WITH_A_FIGURE_PX ? [] : values).map((value, at) =>
    label(shown(value, 'number'), cell * ((at % count) + 0.5), cell * (Math.floor(at / count) + 0.5), {
      size: 10,
      anchor: 'middle',
      fill: shades[at] < 0.4 * SHADES ? ON_COLOUR : '#101418',
    }),
  );

  const groups = order.map((row) => key.groupOf(rows[row]));
  const starts = groups.flatMap((group, at) => (group === groups[at - 1] ? [] : at));
  const runs = starts.map((from, at) => ({
    group: groups[from],
    from: cell * from,
    length: cell * ((starts[at + 1] ?? count) - from),
  }));
  const edge = -STRIP_PX - 3;
  // Where there is room, each text has its mark, which tells more groups apart than a colour can.
  const strips = isNamed
    ? groups.flatMap((group, at) => [
        key.mark(group, [edge + STRIP_PX / 2, cell * (at + 0.5)]),
        key.mark(group, [cell * (at + 0.5), edge + STRIP_PX / 2]),
      ])
    : runs.flatMap(({ group, from, length }) => [
        box(edge, from, STRIP_PX, length, key.colourOf(group)),
        box(from, edge, length, STRIP_PX, key.colourOf(group)),
      ]);
  const size = isNamed ? Math.min(11, cell - 0.5) : 10;
  const named = isNamed
    ? order.map((row, at) => ({ text: key.nameOf(rows[row]), at: cell * (at + 0.5), row }))
    : runs
        .filter(({ length }) => length >= size)
        .map(({ group, from, length }) => ({ text: group, at: from + length / 2, row: undefined }));
  const names = named.flatMap(({ text, at, row }) => [
    label(text, edge - 4, at, { size, anchor: 'end', row }),
    label(text, at, edge - 4, { size, angle: -90, row }),
  ]);

  const muted = { size: 11, fill: PAPER.muted };
  const [top, width] = [side + 16, SHADES * SHADE_PX];
  return [
    raster,
    ...figures,
    ...strips,
    ...names,
    ...COLOURS.map((colour, shade) => box(shade * SHADE_PX, top, SHADE_PX, 10, colour)),
    label(`${shown(near, 'number')} or less`, 0, top + 21, muted),
    label(`${shown(far, 'number')} or more`, width, top + 21, { ...muted, anchor: 'end' }),
    label(heat.scale, width + 10, top + 5, muted),
    ...(isNamed || !key.coloursRepeat ? key.legend(top + 48, Math.max(side, 400), ruler) : []),
  ];
}
