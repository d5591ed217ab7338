import { PAPER } from './palette.ts';

export type Point = readonly [x: number, y: number];

interface Mark {
  /** The row of the table that it stands for, which a click on it opens. */
  readonly row?: number;
  /** The series that it belongs to or, without a row, stands for. Pointing at that in the legend picks it out. */
  readonly series?: string;
}

/** One line of text, with `y` at its middle. */
export interface Label extends Mark {
  readonly kind: 'label';
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly size: number;
  readonly fill: string;
  readonly anchor: 'start' | 'middle' | 'end';
  /** Degrees clockwise about its anchor: -90 reads upwards. */
  readonly angle: number;
}

/** An open line if it has a stroke, an area if it has a fill. */
export interface Path extends Mark {
  readonly kind: 'path';
  readonly points: readonly Point[];
  readonly fill?: string;
  readonly stroke?: string;
  readonly thickness?: number;
  readonly isDashed?: boolean;
}

/** A square of cells from `x` and `y`, row after row, each with the number of its colour. */
export interface Raster extends Mark {
  readonly kind: 'raster';
  readonly x: number;
  readonly y: number;
  readonly cell: number;
  /** The row of the table at each place along a side. */
  readonly rows: readonly number[];
  readonly shades: Uint8Array;
  readonly colours: readonly string[];
}

export type Shape = Label | Path | Raster;

/** A chart laid out in pixels, from the top left. SVG, PNG and PDF are all drawn from this. */
export interface Figure {
  readonly title: string;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
}

/** The width of a line of text at {@link TEXT_PX}, in the font in which it will be drawn. */
export type Ruler = (text: string) => number;

export const TEXT_PX = 12;
export const LINE_PX = 15;
/** A name wider than this goes on to another line. */
export const LABEL_PX = 190;
const MARGIN_PX = 6;
/** An SVG file may be opened where its font is missing, and a wider one stands in. */
const SLACK = 1.08;

export function label(text: string, x: number, y: number, style: Partial<Label> = {}): Label {
  return { kind: 'label', text, x, y, size: TEXT_PX, fill: PAPER.ink, anchor: 'start', angle: 0, ...style };
}

/** Several lines, level or reading upwards, centred on a point. */
export function labels(lines: readonly string[], x: number, y: number, style: Partial<Label> = {}): Label[] {
  return lines.map((line, index) => {
    const offset = (index - (lines.length - 1) / 2) * LINE_PX;
    return style.angle ? label(line, x + offset, y, style) : label(line, x, y + offset, style);
  });
}

export function line(stroke: string, ...points: Point[]): Path {
  return { kind: 'path', points, stroke };
}

export function dashed(stroke: string, ...points: Point[]): Path {
  return { ...line(stroke, ...points), isDashed: true };
}

export function box(x: number, y: number, width: number, height: number, fill: string): Path {
  const [right, bottom] = [x + width, y + height];
  return {
    kind: 'path',
    fill,
    points: [
      [x, y],
      [right, y],
      [right, bottom],
      [x, bottom],
    ],
  };
}

export function shifted(shape: Shape, right: number, down: number): Shape {
  if (shape.kind !== 'path') return { ...shape, x: shape.x + right, y: shape.y + down };
  return { ...shape, points: shape.points.map(([x, y]) => [x + right, y + down]) };
}

export function widest(lines: readonly string[], ruler: Ruler): number {
  return Math.ceil(lines.reduce((most, text) => Math.max(most, ruler(text)), 0));
}

/** A name as lines that fit a width. It breaks between words where it can, and loses no character. */
export function wrapped(name: string, ruler: Ruler, width = LABEL_PX): string[] {
  const pieces = name
    .split(/(?<=[\s_/-])/)
    .flatMap((word) =>
      ruler(word) > width ? Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment) : word,
    );
  const lines = [''];
  for (const piece of pieces) {
    if (lines.at(-1) && ruler(lines.at(-1) + piece) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((text) => text.trim());
}

export function cornersOf({ x, y, text, size, anchor, angle }: Label, ruler: Ruler): Point[] {
  const width = (SLACK * ruler(text) * size) / TEXT_PX;
  const from = -width * { start: 0, middle: 0.5, end: 1 }[anchor];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [from, from + width].flatMap((along) =>
    [-0.6 * size, 0.6 * size].map((up): Point => [x + along * cos - up * sin, y + along * sin + up * cos]),
  );
}

export function boundsOf(points: readonly Point[]): {
  left: number;
  top: number;
  right: number;
  bottom: number;
} {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    [bounds.left, bounds.right] = [Math.min(bounds.left, x), Math.max(bounds.right, x)];
    [bounds.top, bounds.bottom] = [Math.min(bounds.top, y), Math.max(bounds.bottom, y)];
  }
  return bounds;
}

export function outlineOf(shape: Shape, ruler: Ruler): readonly Point[] {
  if (shape.kind !== 'raster') return shape.kind === 'label' ? cornersOf(shape, ruler) : shape.points;
  const side = shape.cell * shape.rows.length;
  return box(shape.x, shape.y, side, side, '').points;
}

/** How far down some shapes reach, or 0 for none. */
export function lowestOf(shapes: readonly Shape[], ruler: Ruler): number {
  return Math.max(0, boundsOf(shapes.flatMap((shape) => outlineOf(shape, ruler))).bottom);
}

/** Pixels of a PNG to one of the figure: 4, unless a side or the area would be more than programs can open. */
export function pngScale({ width, height }: Figure): number {
  return Math.min(4, 30_000 / Math.max(width, height), Math.sqrt(80e6 / (width * height)));
}

/** Puts a frame around whatever was drawn, wherever that is, so that no label can be clipped. */
export function framed(title: string, shapes: readonly Shape[], ruler: Ruler): Figure {
  const points = shapes.flatMap((shape) => outlineOf(shape, ruler));
  const { left, top, right, bottom } = boundsOf(points.length ? points : [[0, 0]]);
  return {
    title,
    left: Math.floor(left) - MARGIN_PX,
    top: Math.floor(top) - MARGIN_PX,
    width: Math.ceil(right) - Math.floor(left) + 2 * MARGIN_PX,
    height: Math.ceil(bottom) - Math.floor(top) + 2 * MARGIN_PX,
    shapes,
  };
}
