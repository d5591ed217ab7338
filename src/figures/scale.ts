import { scaleLinear, scaleLog } from 'd3-scale';
import type { Axis } from './axis.ts';
import { PAPER } from './palette.ts';
import { LINE_PX, label, labels, line, widest, wrapped, type Ruler, type Shape } from './shapes.ts';

/** An axis along a length of pixels. */
export interface Scale extends Axis {
  readonly length: number;
  readonly at: (value: number) => number;
}

/** A taller figure has its values on top too, where the reader starts. */
const TALL_PX = 600;
const CENTRED = { fill: PAPER.muted, anchor: 'middle' } as const;

/** Lays an axis out with its least value at one pixel and its greatest at another. */
export function scaleOf(axis: Axis, from: number, to: number): Scale {
  const scale = axis.isLogarithmic ? scaleLog() : scaleLinear();
  return { ...axis, length: Math.max(from, to), at: scale.domain([axis.min, axis.max]).range([from, to]) };
}

const widestTick = ({ ticks }: Axis, ruler: Ruler): number =>
  widest(
    ticks.map(({ text }) => text),
    ruler,
  );

/** Upright grid lines from `top` down to `bottom`, with their values and the axis's name below. */
export function bottomAxis(scale: Scale, bottom: number, ruler: Ruler, top = 0): Shape[] {
  const name = wrapped(scale.title, ruler, scale.length);
  const levels = bottom - top > TALL_PX ? [top - 8, bottom + 14] : [bottom + 14];
  const every = Math.ceil(((widestTick(scale, ruler) + 8) * (scale.ticks.length - 1)) / scale.length);
  return [
    ...scale.ticks.flatMap(({ value, text, colour }, index) => [
      line(colour, [scale.at(value), top], [scale.at(value), bottom + 4]),
      ...(index % every ? [] : levels.map((y) => label(text, scale.at(value), y, CENTRED))),
    ]),
    ...labels(name, scale.length / 2, bottom + 26 + (name.length * LINE_PX) / 2, CENTRED),
  ];
}

/** Level grid lines from 0 across to `width`, with their values and the axis's name on the left. */
export function leftAxis(scale: Scale, width: number, ruler: Ruler): Shape[] {
  const name = wrapped(scale.title, ruler, scale.length);
  const x = -16 - widestTick(scale, ruler) - (name.length * LINE_PX) / 2;
  return [
    ...scale.ticks.flatMap(({ value, text, colour }) => [
      line(colour, [-4, scale.at(value)], [width, scale.at(value)]),
      label(text, -8, scale.at(value), { ...CENTRED, anchor: 'end' }),
    ]),
    ...labels(name, x, scale.length / 2, { ...CENTRED, angle: -90 }),
  ];
}
