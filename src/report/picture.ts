import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Resvg, initWasm } from '@resvg/resvg-wasm';
import { figureOf } from '../figures/figure.ts';
import { pngScale, type Figure } from '../figures/shapes.ts';
import { svgOf } from '../figures/svg.ts';
import type { Picture } from './document.ts';
import { fontsFor, type Fonts } from './fonts/shaping.ts';

let loading: Promise<void> | undefined;

export async function pngOf(figure: Figure, fonts: Fonts): Promise<Uint8Array> {
  await (loading ??= initWasm(
    readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
  ));
  const drawing = new Resvg(svgOf(figure), {
    fitTo: { mode: 'zoom', value: pngScale(figure) },
    font: { fontBuffers: fonts.regular.faces.map(({ bytes }) => bytes) },
  });
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}

/** A chart as a file of its own, without a window. A PNG is drawn in the fonts of a report. */
export async function pictureOf(picture: Picture, format: 'svg' | 'png'): Promise<string | Uint8Array> {
  const { chart, table, colours } = picture;
  const fonts = await fontsFor({ title: chart.title, blocks: [picture] });
  const figure = figureOf(chart, table, fonts.ruler, colours);
  return format === 'svg' ? svgOf(figure) : pngOf(figure, fonts);
}
