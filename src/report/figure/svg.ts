import { escaped } from './markup.ts';
import { LIGHT } from './palette.ts';
import { rasterPaths } from './raster.ts';
import type { Figure, Shape } from './shapes.ts';

export const SVG_FONT = 'Arial, Helvetica, sans-serif';
/** From the middle of a line down to its baseline. Drawing programs ignore `dominant-baseline`. */
export const BASELINE = 0.35;

const short = (value: number): number => Number(value.toFixed(2));

function element(shape: Shape): string {
  if (shape.kind === 'label') {
    const { text, size, fill, anchor, angle } = shape;
    const [x, y] = [short(shape.x), short(shape.y)];
    const turned = angle ? ` transform="rotate(${short(angle)} ${x} ${y})"` : '';
    return `<text x="${x}" y="${short(y + BASELINE * size)}" font-size="${size}" fill="${fill}" text-anchor="${anchor}"${turned}>${escaped(text)}</text>`;
  }
  if (shape.kind === 'raster') {
    const paths = rasterPaths(shape).map(({ fill, path }) => `<path fill="${fill}" d="${path}"/>`);
    return `<g transform="translate(${shape.x} ${shape.y}) scale(${shape.cell})" shape-rendering="crispEdges">${paths.join('')}</g>`;
  }
  const { fill, stroke, thickness = 1, isDashed } = shape;
  const points = shape.points.map((point) => point.map(short).join()).join(' ');
  const pen = stroke ? ` stroke="${stroke}" stroke-width="${thickness}"` : '';
  return `<${fill ? 'polygon' : 'polyline'} points="${points}" fill="${fill ?? 'none'}"${pen}${isDashed ? ' stroke-dasharray="4 4"' : ''}/>`;
}

/** A whole SVG file, which can also stand inside HTML. Its labels stay text. */
export function svgOf({ title, left, top, width, height, shapes }: Figure, font = SVG_FONT): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="${left} ${top} ${width} ${height}" font-family="${escaped(font)}" stroke-linejoin="round">`,
    `<title>${escaped(title)}</title>`,
    `<rect x="${left}" y="${top}" width="${width}" height="${height}" fill="${LIGHT.ground}"/>`,
    ...shapes.map(element),
    '</svg>\n',
  ].join('\n');
}
