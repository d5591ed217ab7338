import type { ChartConfiguration } from 'chart.js';
import { shown } from '../../src/core/cell.ts';
import { barColour, columnOf, endsOf, numberIn } from '../../src/report/figure/data.ts';
import type { Palette } from '../../src/report/figure/palette.ts';
import { LINE_PX } from '../../src/report/figure/shapes.ts';
import type { Bars, Row, Table } from '../../src/studies/result.ts';
import { legendHeight, legendLabel, legendOf, nameAxis, valueAxis, type Drawing } from './drawing.ts';
import { wrapped } from './labels.ts';

/** Bars lie on their side, so that names of any length read level. */
export function drawBars(bars: Bars, table: Table, palette: Palette): Drawing {
  const { label, values } = bars;
  const { rows } = table;
  const columns = values.map((key) => columnOf(table, key));
  const names = columns.map((column) => column.label);
  const labels = rows.map((row) => wrapped(shown(row[label], columnOf(table, label).format)));

  function described(row: Row, series: number): string {
    const { key, label, format } = columns[series];
    const ends = endsOf(bars, row, series).map((end) => shown(end, format));
    return `${label}: ${shown(row[key], format)}${ends.length ? ` (${ends.join(' to ')})` : ''}`;
  }

  const config: ChartConfiguration<'barWithErrorBars'> = {
    type: 'barWithErrorBars',
    data: {
      datasets: columns.map(({ key, label }, series) => ({
        label: legendLabel(label),
        data: rows.map((row, place) => {
          const [xMin, xMax] = endsOf(bars, row, series);
          return { x: numberIn(row, key), y: String(place), xMin, xMax };
        }),
        backgroundColor: rows.map((row) => barColour(bars, row, series, palette)),
        maxBarThickness: 16,
        // A value of zero is still a value.
        minBarLength: 3,
        errorBarColor: palette.ink,
        errorBarWhiskerColor: palette.ink,
        errorBarWhiskerRatio: 0.5,
      })),
    },
    options: {
      indexAxis: 'y',
      interaction: { mode: 'nearest', axis: 'y', intersect: false },
      scales: {
        x: valueAxis(columns[0], palette, names.length === 1 ? names[0] : ''),
        y: nameAxis(labels, palette),
      },
      plugins: {
        legend: legendOf(names, palette),
        tooltip: {
          callbacks: {
            title: ([{ dataIndex }]) => labels[dataIndex],
            label: ({ dataIndex, datasetIndex }) => described(rows[dataIndex], datasetIndex),
          },
        },
      },
    },
  };
  const lines = labels.reduce((most, { length }) => Math.max(most, length), values.length);
  return {
    config,
    height: Math.max(64 + rows.length * (11 + LINE_PX * lines), legendHeight(names)),
    rowAt: (_, index) => rows[index],
  };
}
