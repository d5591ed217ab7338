import { newickOf } from '../../src/figures/nodes.ts';
import { pngScale, type Figure } from '../../src/figures/shapes.ts';
import { svgOf } from '../../src/figures/svg.ts';
import type { Table, Tree } from '../../src/studies/result.ts';
import { save } from '../parts/save.ts';

const fileOf = (figure: Figure): Blob => new Blob([svgOf(figure)], { type: 'image/svg+xml' });

/** Exports are for print: on white, whatever the theme and the size of the window. */
export function saveSvg(figure: Figure): void {
  save(fileOf(figure), figure.title, 'svg');
}

export function saveNewick(tree: Tree, table: Table): void {
  save(new Blob([newickOf(tree, table)]), tree.title, 'nwk');
}

export async function savePng(figure: Figure): Promise<void> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(fileOf(figure)) });
  await image.decode();
  const scale = pngScale(figure);
  const canvas = new OffscreenCanvas(Math.ceil(scale * figure.width), Math.ceil(scale * figure.height));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  save(await canvas.convertToBlob(), figure.title, 'png');
}
