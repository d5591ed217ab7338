import * as ChartJs from 'chart.js';
import { BarWithErrorBar, BarWithErrorBarsController } from 'chartjs-chart-error-bars';
import { MatrixController, MatrixElement } from 'chartjs-chart-matrix';
import type { Palette } from '../../src/report/figure/palette.ts';
import type { Chart, Row, Table } from '../../src/studies/result.ts';
import { drawBars } from './bars.ts';
import type { Drawing } from './drawing.ts';
import { drawGrid } from './grid.ts';
import { drawHistogram } from './histogram.ts';
import { FONT } from './labels.ts';
import { drawPlot } from './plot.ts';

ChartJs.Chart.register(
  [BarWithErrorBar, BarWithErrorBarsController, MatrixController, MatrixElement],
  [ChartJs.ScatterController, ChartJs.LineElement, ChartJs.PointElement],
  [ChartJs.CategoryScale, ChartJs.LinearScale, ChartJs.LogarithmicScale, ChartJs.Legend, ChartJs.Tooltip],
);
Object.assign(ChartJs.defaults.font, FONT);
ChartJs.defaults.animation = false;
ChartJs.defaults.maintainAspectRatio = false;
ChartJs.defaults.plugins.tooltip.displayColors = false;

/** Nothing for a picture of texts, which Chart.js cannot draw: the window shows its printed figure. */
export function drawingOf(chart: Chart, table: Table, palette: Palette): Drawing | undefined {
  if (chart.kind === 'tree' || chart.kind === 'map' || chart.kind === 'heat') return undefined;
  if (chart.kind === 'histogram') return drawHistogram(chart, table, palette);
  if (chart.kind === 'bars') return drawBars(chart, table, palette);
  return chart.kind === 'grid' ? drawGrid(chart, table, palette) : drawPlot(chart, table, palette);
}

/** Draws on a canvas, and gives the function that clears it again. */
export function paint(canvas: HTMLCanvasElement, drawing: Drawing, onrow?: (row: Row) => void): () => void {
  const rowOf = ([mark]: ChartJs.ActiveElement[]): Row | undefined =>
    mark && drawing.rowAt(mark.datasetIndex, mark.index);
  const options: ChartJs.ChartOptions = {
    ...drawing.config.options,
    onHover: (_, marks) => (canvas.style.cursor = onrow && rowOf(marks) ? 'pointer' : ''),
    onClick: (_, marks) => {
      const row = rowOf(marks);
      if (row) onrow?.(row);
    },
  };
  const painted = new ChartJs.Chart(canvas, { ...drawing.config, options });
  return () => painted.destroy();
}
