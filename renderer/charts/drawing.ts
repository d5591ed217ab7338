import type { Chart, ChartConfiguration, ChartType, Plugin, ScaleOptions } from 'chart.js';
import type { Axis } from '../../src/figures/axis.ts';
import { PAPER } from '../../src/figures/palette.ts';
import { wrapped, type Shape } from '../../src/figures/shapes.ts';
import { BASELINE, DASH_PX, outlinePath } from '../../src/figures/svg.ts';
import { themed } from './colours.ts';
import { FONT, ruler } from './labels.ts';

/** A figure's description as Chart.js takes it, with the room that its labels need. */
export interface Drawing {
  readonly config: ChartConfiguration;
  readonly height: number;
  /** Without it, the chart takes the width that it is given. */
  readonly width?: number;
  /** The columns that a tooltip gives, if not all. */
  readonly keys?: string[];
  /** The number of the row behind a mark, where that is not the mark's own. */
  readonly rowAt?: (dataset: number, index: number) => number | undefined;
}

/** Chart.js is left to choose neither the range nor the ticks. */
export function valueAxis({
  title,
  min,
  max,
  ticks,
  isLogarithmic,
}: Axis): ScaleOptions<'linear' | 'logarithmic'> {
  const color = themed(PAPER.muted);
  const colours = new Map(ticks.map(({ value, colour }) => [value, themed(colour)]));
  return {
    type: isLogarithmic ? 'logarithmic' : 'linear',
    min,
    max,
    afterBuildTicks: (scale) => (scale.ticks = ticks.map(({ value }) => ({ value }))),
    title: { display: true, text: wrapped(title, ruler, 260), color },
    ticks: { color, maxRotation: 0, callback: (at) => ticks.find(({ value }) => value === at)?.text },
    grid: { color: ({ tick }) => colours.get(tick?.value), tickLength: 6 },
    border: { display: false },
  };
}

/** Draws what Chart.js has no element for, from the shapes that the printed figure has. */
export function overlay<Type extends ChartType>(
  shapesOf: (chart: Chart<Type>) => readonly Shape[],
): Plugin<Type> {
  return {
    id: 'overlay',
    afterDatasetsDraw(chart) {
      const { ctx } = chart;
      for (const shape of shapesOf(chart)) {
        ctx.save();
        if (shape.kind === 'label') {
          ctx.font = `${shape.size}px ${FONT.family}`;
          ctx.fillStyle = themed(shape.fill);
          ctx.textAlign = shape.anchor === 'middle' ? 'center' : shape.anchor;
          ctx.textBaseline = 'alphabetic';
          ctx.translate(shape.x, shape.y);
          ctx.rotate((shape.angle * Math.PI) / 180);
          ctx.fillText(shape.text, 0, BASELINE * shape.size);
        } else if (shape.kind === 'path' && shape.stroke) {
          ctx.strokeStyle = themed(shape.stroke);
          ctx.setLineDash(shape.isDashed ? [DASH_PX] : []);
          ctx.stroke(new Path2D(outlinePath(shape)));
        } else if (shape.kind === 'path' && shape.fill) {
          ctx.fillStyle = themed(shape.fill);
          ctx.fill(new Path2D(outlinePath(shape)));
        }
        ctx.restore();
      }
    },
  };
}
