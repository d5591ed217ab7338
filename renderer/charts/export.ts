import { figureOf } from '../../src/report/figure/figure.ts';
import { revealed } from '../../src/report/figure/markup.ts';
import { newickOf } from '../../src/report/figure/nodes.ts';
import { pngScale, type Figure } from '../../src/report/figure/shapes.ts';
import { SVG_FONT, svgOf } from '../../src/report/figure/svg.ts';
import type { Chart, Table, Tree } from '../../src/studies/result.ts';
import { save } from '../parts/save.ts';
import { rulerFor } from './labels.ts';

const ruler = rulerFor(SVG_FONT);
const printed = (chart: Chart, table: Table): Figure =>
  figureOf(chart, table, (text) => ruler(revealed(text)));
const fileOf = (figure: Figure): Blob => new Blob([svgOf(figure)], { type: 'image/svg+xml' });

/** Exports are for print: on white, whatever the theme and the size of the window. */
export function saveSvg(chart: Chart, table: Table): void {
  save(fileOf(printed(chart, table)), chart.title, 'svg');
}

export function saveNewick(tree: Tree, table: Table): void {
  save(new Blob([newickOf(tree, table)]), tree.title, 'nwk');
}

export async function savePng(chart: Chart, table: Table): Promise<void> {
  const figure = printed(chart, table);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(fileOf(figure)) });
  await image.decode();
  const scale = pngScale(figure);
  const canvas = new OffscreenCanvas(Math.ceil(scale * figure.width), Math.ceil(scale * figure.height));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  save(await canvas.convertToBlob(), chart.title, 'png');
}
