import * as ChartJs from 'chart.js';
import { BarWithErrorBar, BarWithErrorBarsController } from 'chartjs-chart-error-bars';
import { MatrixController, MatrixElement } from 'chartjs-chart-matrix';
import type { Chart, Row, Table } from '../../src/studies/result.ts';
import { drawBars } from './bars.ts';
import type { Drawing } from './drawing.ts';
import { drawGrid } from './grid.ts';
import { FONT } from './labels.ts';
import { LIGHT, type Palette } from './palette.ts';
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

const EXPORT_WIDTH_PX = 720;
const EXPORT_SCALE = 4;
const EXPORT_MARGIN_PX = 12;
/** Browsers draw nothing on a canvas with a much longer side. */
const LONGEST_SIDE_PX = 12_000;

export function drawingOf(chart: Chart, table: Table, palette: Palette): Drawing {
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

/** A PNG for print: on white, whatever the theme and the size of the window. */
export async function imageOf(chart: Chart, table: Table): Promise<Blob> {
  const { config, width = EXPORT_WIDTH_PX, height } = drawingOf(chart, table, LIGHT);
  const scale = Math.min(EXPORT_SCALE, LONGEST_SIDE_PX / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const options = { ...config.options, responsive: false, devicePixelRatio: scale };
  const painted = new ChartJs.Chart(canvas, { ...config, options });
  const margin = Math.round(EXPORT_MARGIN_PX * scale);
  const page = new OffscreenCanvas(canvas.width + 2 * margin, canvas.height + 2 * margin);
  const pen = page.getContext('2d')!;
  pen.fillStyle = LIGHT.ground;
  pen.fillRect(0, 0, page.width, page.height);
  pen.drawImage(canvas, margin, margin);
  painted.destroy();
  return page.convertToBlob();
}
