import type { ChartConfiguration } from 'chart.js';
import { color } from 'chart.js/helpers';
import type { GridDescription } from '../../src/figures/kinds/grid.ts';
import { framed, shifted } from '../../src/figures/shapes.ts';
import { overlay, type Drawing } from './drawing.ts';
import { ruler } from './labels.ts';

const thinned = ({ colour, strength }: { colour: string; strength: number }): string | undefined =>
  color(colour).alpha(strength).rgbString();

/** Chart.js's own axes are off: on top, they set upright names a line to the left, over the wrong column. */
export function drawGrid({ cell, cells, swatches, ...grid }: GridDescription): Drawing {
  const { left, top, width, height } = framed('', grid.overlay, ruler);
  const padding = {
    left: -left,
    top: -top,
    right: left + width - grid.width,
    bottom: top + height - grid.height,
  };
  const shapes = [
    ...swatches.map(({ shape, ...own }) => ({ ...shape, fill: thinned(own) })),
    ...grid.overlay,
  ];
  const config: ChartConfiguration<'matrix'> = {
    type: 'matrix',
    data: {
      datasets: [
        {
          data: cells.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 })),
          width: cell,
          height: cell,
          backgroundColor: cells.map(thinned),
        },
      ],
    },
    options: {
      layout: { autoPadding: false, padding },
      scales: {
        x: { display: false, offset: false, min: 0, max: grid.width / cell },
        y: { display: false, offset: false, min: 0, max: grid.height / cell, reverse: true },
      },
    },
    plugins: [overlay(() => shapes.map((shape) => shifted(shape, -left, -top)))],
  };
  return { config, width, height };
}
