import type { Raster } from './shapes.ts';

/** Each colour's cells as one SVG path, in units of cells. A shape for each would be too many to draw. */
export function rasterPaths({ rows: { length }, shades, colours }: Raster): { fill: string; path: string }[] {
  const paths = colours.map((): string[] => []);
  for (let y = 0; y < length; y++) {
    for (let x = 0, end; x < length; x = end) {
      const shade = shades[y * length + x];
      for (end = x + 1; end < length && shades[y * length + end] === shade;) end++;
      paths[shade].push(`M${x} ${y}h${end - x}v1H${x}z`);
    }
  }
  return colours.map((fill, shade) => ({ fill, path: paths[shade].join('') })).filter(({ path }) => path);
}
