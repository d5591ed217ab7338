import type { Column } from '../../studies/result.ts';
import { tickText } from './data.ts';
import { LIGHT, colourOf } from './palette.ts';
import {
  LINE_PX,
  label,
  labels,
  line,
  widest,
  wrapped,
  type Path,
  type Point,
  type Ruler,
  type Shape,
} from './shapes.ts';

/** Places values along a length of pixels, from 0. */
export interface Scale {
  readonly ticks: readonly number[];
  readonly length: number;
  at(value: number): number;
}

const STEPS = 6;
const MUTED = { fill: LIGHT.muted };

export function roundTicks(low: number, high: number, steps = STEPS, least = 0): number[] {
  const rough = Math.max(least, (high - low || Math.abs(high) || 1) / steps);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(1, Math.ceil(high / step - 1e-9) - first);
  return Array.from({ length: count + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/** A scale between round numbers that holds all the values. */
export function scaleOf(values: readonly number[], length: number, isLogarithmic = false): Scale {
  const along = isLogarithmic ? Math.log10 : (value: number) => value;
  const places = values.map(along).filter(Number.isFinite);
  const [low, high] = [Math.min, Math.max].map((pick) => places.reduce((a, b) => pick(a, b), places[0] ?? 0));
  const round = roundTicks(low, high, STEPS, isLogarithmic ? 1 : 0);
  const [first, last] = [round[0], round[round.length - 1]];
  return {
    ticks: isLogarithmic ? round.map((power) => 10 ** power) : round,
    length,
    at: (value) => (length * (along(value) - first)) / (last - first),
  };
}

const ruleColour = (tick: number): string => (tick === 0 ? LIGHT.muted : LIGHT.line);

/** Upright rules from 0 down to `height`, with their values and the axis's name below. */
export function bottomAxis(scale: Scale, height: number, column: Column, ruler: Ruler): Shape[] {
  const name = wrapped(column.label, ruler, scale.length);
  const style = { ...MUTED, anchor: 'middle' } as const;
  const texts = scale.ticks.map((tick) => tickText(tick, column));
  const every = Math.ceil(((widest(texts, ruler) + 8) * (texts.length - 1)) / scale.length);
  return [
    ...scale.ticks.flatMap((tick, index) => [
      line(ruleColour(tick), [scale.at(tick), 0], [scale.at(tick), height + 4]),
      ...(index % every ? [] : [label(texts[index], scale.at(tick), height + 14, style)]),
    ]),
    ...labels(name, scale.length / 2, height + 26 + (name.length * LINE_PX) / 2, style),
  ];
}

/** Level rules from 0 across to `width`, with values that grow upwards. */
export function leftAxis(scale: Scale, width: number, column: Column, ruler: Ruler): Shape[] {
  const name = wrapped(column.label, ruler, scale.length);
  const texts = scale.ticks.map((tick) => tickText(tick, column));
  const x = -16 - widest(texts, ruler) - (name.length * LINE_PX) / 2;
  return [
    ...scale.ticks.flatMap((tick, index) => {
      const y = scale.length - scale.at(tick);
      return [
        line(ruleColour(tick), [-4, y], [width, y]),
        label(texts[index], -8, y, { ...MUTED, anchor: 'end' }),
      ];
    }),
    ...labels(name, x, scale.length / 2, { ...MUTED, anchor: 'middle', angle: -90 }),
  ];
}

/** Series differ in shape too, for print in grey and for more series than there are colours. */
const MARKERS = [
  { corners: 16, turn: 0, radius: 3.5 },
  { corners: 3, turn: 0, radius: 4.8 },
  { corners: 4, turn: 0.5, radius: 4.4 },
  { corners: 4, turn: 0, radius: 4.4 },
  { corners: 3, turn: 0.5, radius: 4.8 },
];

export function marker(series: number, [x, y]: Point): Path {
  const { corners, turn, radius } = MARKERS[series % MARKERS.length];
  const points = Array.from({ length: corners }, (_, corner): Point => {
    const angle = (2 * Math.PI * (corner + turn)) / corners;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
  return { kind: 'path', points, fill: colourOf(LIGHT, series) };
}

/** The names of the series in rows from `top` down. A single series needs none. */
export function legend(
  names: readonly string[],
  top: number,
  width: number,
  ruler: Ruler,
  mark = marker,
): Shape[] {
  if (names.length < 2) return [];
  let [x, y, rowLines] = [0, top, 1];
  return names.flatMap((name, series) => {
    const lines = wrapped(name, ruler, width - 16);
    const room = 34 + widest(lines, ruler);
    if (x > 0 && x + room > width + 20) [x, y, rowLines] = [0, y + 3 + rowLines * LINE_PX, 1];
    const shapes = [
      mark(series, [x + 4, y]),
      ...lines.map((text, row) => label(text, x + 14, y + row * LINE_PX)),
    ];
    [x, rowLines] = [x + room, Math.max(rowLines, lines.length)];
    return shapes;
  });
}
