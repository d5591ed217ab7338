import { escaped, revealed } from './markup.ts';
import { PAPER } from './palette.ts';
import { rasterPaths } from './raster.ts';
import type { Figure, Path, Shape } from './shapes.ts';

export const SVG_FONT = 'Arial, Helvetica, sans-serif';
/** From the middle of a line down to its baseline. Drawing programs ignore `dominant-baseline`. */
export const BASELINE = 0.35;
export const DASH_PX = 4;

/** A `text` element if it has text, and else a `path`. The window and an SVG file are both made of these. */
export interface SvgElement {
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  readonly text?: string;
}

const short = (value: number): number => Number(value.toFixed(2));

export const outlinePath = ({ points, fill }: Path): string =>
  `M${points.map((point) => point.map(short).join()).join(' ')}${fill ? 'z' : ''}`;

export function elementsOf(shape: Shape, themed = (colour: string) => colour): SvgElement[] {
  if (shape.kind === 'raster') {
    const transform = `translate(${shape.x} ${shape.y}) scale(${shape.cell})`;
    return rasterPaths(shape).map(({ fill, path }) => ({
      attributes: { d: path, fill, transform, 'shape-rendering': 'crispEdges' },
    }));
  }
  const fill = shape.fill ? themed(shape.fill) : 'none';
  if (shape.kind === 'path') {
    const stroke = shape.stroke && themed(shape.stroke);
    const pen = {
      stroke,
      'stroke-width': shape.thickness,
      'stroke-dasharray': shape.isDashed ? DASH_PX : undefined,
    };
    return [{ attributes: { d: outlinePath(shape), fill, ...pen } }];
  }
  const { text, size, anchor, angle } = shape;
  const [x, y] = [short(shape.x), short(shape.y + BASELINE * size)];
  const transform = angle ? `rotate(${short(angle)} ${x} ${short(shape.y)})` : undefined;
  return [
    { text: revealed(text), attributes: { x, y, 'font-size': size, fill, 'text-anchor': anchor, transform } },
  ];
}

function markupOf({ attributes, text }: SvgElement): string {
  const given = Object.entries(attributes).map(([name, value]) =>
    value === undefined ? '' : ` ${name}="${value}"`,
  );
  return text === undefined ? `<path${given.join('')}/>` : `<text${given.join('')}>${escaped(text)}</text>`;
}

/** A whole SVG file, which can also stand inside HTML. Its labels stay text. */
export function svgOf({ title, left, top, width, height, shapes }: Figure, font = SVG_FONT): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" font-family="${escaped(font)}" stroke-linejoin="round">`,
    `<title>${escaped(title)}</title>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="${PAPER.ground}"/>`,
    ...shapes.flatMap((shape) => elementsOf(shape)).map(markupOf),
    '</svg>\n',
  ].join('\n');
}
