import type { ChartConfiguration, ChartDataset, PointStyle } from 'chart.js';
import { markShapes, type PlotDescription } from '../../src/figures/kinds/plot.ts';
import { PAPER } from '../../src/figures/palette.ts';
import { hasLegend, type Glyph } from '../../src/figures/series.ts';
import { LINE_PX, wrapped } from '../../src/figures/shapes.ts';
import { DASH_PX } from '../../src/figures/svg.ts';
import { themed } from './colours.ts';
import { overlay, valueAxis, type Drawing } from './drawing.ts';
import { ruler } from './labels.ts';

const POINTS: Readonly<Record<Glyph, PointStyle>> = {
  circle: 'circle',
  triangle: 'triangle',
  square: 'rect',
  diamond: 'rectRot',
  wedge: 'triangle',
  plus: 'cross',
  star: 'star',
  cross: 'crossRot',
};

export function drawPlot({ x, y, isJoined, series, rules, marks }: PlotDescription): Drawing {
  const names = series.map(({ name }) => wrapped(name, ruler));
  const datasets = series.map(({ colour, glyph, isHollow, points }, at): ChartDataset<'scatter'> => ({
    // Chart.js draws a list of lines wherever its types ask for one.
    label: names[at] as unknown as string,
    data: points.map(({ at: [x, y] }) => ({ x, y })),
    showLine: isJoined,
    borderColor: themed(colour),
    backgroundColor: themed(isHollow ? PAPER.ground : colour),
    borderWidth: 2,
    pointStyle: POINTS[glyph],
    pointRotation: glyph === 'wedge' ? 180 : 0,
    pointRadius: points.map(({ isMarked }) => (isMarked ? 4 : 0)),
    pointHitRadius: 8,
    clip: false,
  }));
  const lines = rules.map(({ from, to, colour }): ChartDataset<'scatter'> => ({
    data: [from, to].map(([x, y]) => ({ x, y })),
    showLine: true,
    borderColor: themed(colour),
    borderDash: [DASH_PX],
    borderWidth: 1,
    pointRadius: 0,
    pointHitRadius: 0,
  }));
  const config: ChartConfiguration<'scatter'> = {
    type: 'scatter',
    data: { datasets: [...datasets, ...lines] },
    plugins: [
      overlay(({ scales, chartArea }) => markShapes(marks, (at) => scales.x.getPixelForValue(at), chartArea)),
    ],
    options: {
      layout: { padding: { top: 8 + marks.length * LINE_PX, right: 8 } },
      scales: { x: valueAxis(x), y: valueAxis(y) },
      plugins: {
        // Only at the side does Chart.js let a name take several lines, and it would stop at a quarter of the width.
        legend: {
          display: hasLegend(series),
          position: 'right',
          align: 'start',
          maxWidth: 300,
          labels: {
            color: themed(PAPER.ink),
            usePointStyle: true,
            boxHeight: 8,
            filter: ({ datasetIndex = 0 }) => datasetIndex < series.length,
          },
        },
      },
    },
  };
  const legendHeight = names.reduce((sum, { length }) => sum + 10 + LINE_PX * length, 30);
  return { config, height: Math.max(300, legendHeight), rowAt: (own, at) => series[own]?.points[at].row };
}
