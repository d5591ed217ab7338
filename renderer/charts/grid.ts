import type { ChartConfiguration } from 'chart.js';
import { color } from 'chart.js/helpers';
import type { GridDescription } from '../../src/figures/kinds/grid.ts';
import { framed, shifted } from '../../src/figures/shapes.ts';
import { overlay, type Drawing } from './drawing.ts';
import { ruler } from './labels.ts';

/** Chart.js's own axes are off: on top, they set upright names a line to the left, over the wrong column. */
export function drawGrid({ cell, cells, ...grid }: GridDescription): Drawing {
  const { left, top, width, height } = framed('', grid.overlay, ruler);
  const padding = {
    left: -left,
    top: -top,
    right: left + width - grid.width,
    bottom: top + height - grid.height,
  };
  const config: ChartConfiguration<'matrix'> = {
    type: 'matrix',
    data: {
      datasets: [
        {
          data: cells.map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 })),
          width: cell,
          height: cell,
          backgroundColor: cells.map(({ colour, strength }) => color(colour).alpha(strength).rgbString()),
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
    plugins: [overlay(() => grid.overlay.map((shape) => shifted(shape, -left, -top)))],
  };
  return { config, width, height };
}
