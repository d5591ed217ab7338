import type { ChartConfiguration, ChartDataset, PointStyle, ScaleOptions } from 'chart.js';
import { shown } from '../../src/core/cell.ts';
import type { Plot, Row, Table } from '../../src/studies/result.ts';
import {
  columnOf,
  legendHeight,
  legendLabel,
  legendOf,
  numberIn,
  valueAxis,
  type Drawing,
} from './drawing.ts';
import { wrapped } from './labels.ts';
import { colourOf, type Palette } from './palette.ts';

/** Series differ in shape too, for print in grey and for more series than there are colours. */
const SHAPES: readonly PointStyle[] = ['circle', 'triangle', 'rect', 'rectRot', 'crossRot'];
const MOST_MARKED_ON_A_LINE = 60;

export function drawPlot(plot: Plot, table: Table, palette: Palette): Drawing {
  const drawn = table.rows.filter((row) => Number.isFinite(numberIn(row, plot.x) + numberIn(row, plot.y)));
  const groups = [...Map.groupBy(drawn, (row) => (plot.series ? shown(row[plot.series]) : ''))];
  const names = groups.map(([name]) => name);
  const rowAt = (dataset: number, index: number): Row | undefined => groups[dataset]?.[1][index];

  const datasets: ChartDataset<'scatter'>[] = groups.map(([name, rows], index) => ({
    label: legendLabel(name),
    data: rows.map((row) => ({ x: numberIn(row, plot.x), y: numberIn(row, plot.y) })),
    showLine: plot.kind === 'lines',
    borderColor: colourOf(palette, index),
    backgroundColor: colourOf(palette, index),
    borderWidth: 2,
    pointStyle: SHAPES[index % SHAPES.length],
    pointRadius: plot.kind === 'lines' && rows.length > MOST_MARKED_ON_A_LINE ? 0 : 3.5,
    pointHitRadius: 8,
    clip: false,
  }));
  if (plot.diagonal) {
    const all = drawn.flatMap((row) => [numberIn(row, plot.x), numberIn(row, plot.y)]);
    const ends = [all.reduce((a, b) => Math.min(a, b), 0), all.reduce((a, b) => Math.max(a, b), 1)];
    datasets.push({
      data: ends.map((end) => ({ x: end, y: end })),
      showLine: true,
      borderColor: palette.muted,
      borderDash: [4, 4],
      borderWidth: 1,
      pointRadius: 0,
      pointHitRadius: 0,
    });
  }

  function axis(name: 'x' | 'y'): ScaleOptions<'linear' | 'logarithmic'> {
    const column = columnOf(table, plot[name]);
    const isShare = column.format === 'percent' || column.format === 'probability';
    const usual = valueAxis(column, palette);
    if (plot.logarithmic?.includes(name)) return { ...usual, type: 'logarithmic' };
    // A share's axis starts at zero, so that a small difference looks small.
    return { ...usual, beginAtZero: isShare };
  }

  // The other columns tell how much a point rests on.
  const described = (row: Row = {}): string[] =>
    table.columns.flatMap(({ key, label, format }) => wrapped(`${label}: ${shown(row[key], format)}`, 280));

  const legend = legendOf(names, palette);
  const config: ChartConfiguration<'scatter'> = {
    type: 'scatter',
    data: { datasets },
    options: {
      layout: { padding: { top: 6, right: 8 } },
      scales: { x: axis('x'), y: axis('y') },
      plugins: {
        legend: {
          ...legend,
          labels: { ...legend.labels, filter: ({ datasetIndex = 0 }) => datasetIndex < groups.length },
        },
        tooltip: {
          filter: ({ datasetIndex }) => datasetIndex < groups.length,
          callbacks: {
            title: () => '',
            label: ({ datasetIndex, dataIndex }) => described(rowAt(datasetIndex, dataIndex)),
          },
        },
      },
    },
  };
  return { config, height: Math.max(300, legendHeight(names)), rowAt };
}
