import * as ChartJs from 'chart.js';
import { BarWithErrorBar, BarWithErrorBarsController } from 'chartjs-chart-error-bars';
import { MatrixController, MatrixElement } from 'chartjs-chart-matrix';
import type { Colours } from '../../src/figures/authors.ts';
import { describedRow } from '../../src/figures/data.ts';
import { describeBars } from '../../src/figures/kinds/bars.ts';
import { describeGrid } from '../../src/figures/kinds/grid.ts';
import { describePlot } from '../../src/figures/kinds/plot.ts';
import { wrapped } from '../../src/figures/shapes.ts';
import type { Chart, Row, Table } from '../../src/studies/result.ts';
import { drawBars } from './bars.ts';
import type { Drawing } from './drawing.ts';
import { drawGrid } from './grid.ts';
import { FONT, ruler } from './labels.ts';
import { drawPlot } from './plot.ts';

/** The legend at the side would make a chart of more series too tall. */
const MOST_SERIES = 12;

ChartJs.Chart.register(
  [BarWithErrorBar, BarWithErrorBarsController, MatrixController, MatrixElement],
  [ChartJs.ScatterController, ChartJs.LineElement, ChartJs.PointElement],
  [ChartJs.CategoryScale, ChartJs.LinearScale, ChartJs.LogarithmicScale, ChartJs.Legend, ChartJs.Tooltip],
);
Object.assign(ChartJs.defaults.font, FONT);
ChartJs.defaults.animation = false;
ChartJs.defaults.maintainAspectRatio = false;
ChartJs.defaults.plugins.legend.display = false;

/** Nothing for what Chart.js cannot draw well, such as a tree or named points: the window shows its printed figure. */
export function drawingOf(chart: Chart, table: Table, colours: Colours): Drawing | undefined {
  if (chart.kind === 'bars') {
    const keys = [chart.label, ...chart.values, ...(chart.interval ?? [])];
    return { ...drawBars(describeBars(chart, table, colours)), keys };
  }
  if (chart.kind === 'grid')
    return { ...drawGrid(describeGrid(chart, table, ruler)), keys: [chart.row, chart.column, chart.value] };
  if (chart.kind !== 'lines' && chart.kind !== 'points') return undefined;
  const plot = describePlot(chart, table, colours);
  return plot.isNamed || plot.series.length > MOST_SERIES ? undefined : drawPlot(plot);
}

/** Draws on a canvas, and gives the function that clears it again. */
export function paint(
  canvas: HTMLCanvasElement,
  { config, keys, rowAt = (_, index) => index }: Drawing,
  table: Table,
  onrow?: (row: Row) => void,
): () => void {
  const rowOf = (dataset: number, index: number): Row | undefined => table.rows[rowAt(dataset, index) ?? -1];
  const firstOf = ([mark]: ChartJs.ActiveElement[]): Row | undefined =>
    mark && rowOf(mark.datasetIndex, mark.index);
  const callbacks: Partial<ChartJs.TooltipCallbacks<ChartJs.ChartType>> = {
    title: () => '',
    label: ({ datasetIndex, dataIndex }) =>
      describedRow(table, rowOf(datasetIndex, dataIndex) ?? {}, keys).flatMap((text) =>
        wrapped(text, ruler, 240),
      ),
  };
  const options: ChartJs.ChartOptions = {
    ...config.options,
    plugins: { ...config.options?.plugins, tooltip: { displayColors: false, callbacks } },
    onHover: (_, marks) => (canvas.style.cursor = onrow && firstOf(marks) ? 'pointer' : ''),
    onClick: (_, marks) => {
      const row = firstOf(marks);
      if (row) onrow?.(row);
    },
  };
  const painted = new ChartJs.Chart(canvas, { ...config, options });
  return () => painted.destroy();
}
