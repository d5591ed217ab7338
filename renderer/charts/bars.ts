import type { ChartConfiguration } from 'chart.js';
import { shown } from '../../src/core/cell.ts';
import type { Bars, Row, Table } from '../../src/studies/result.ts';
import {
  columnOf,
  legendHeight,
  legendLabel,
  legendOf,
  nameAxis,
  numberIn,
  valueAxis,
  type Drawing,
} from './drawing.ts';
import { LINE_PX, wrapped } from './labels.ts';
import { colourOf, type Palette } from './palette.ts';

/** Bars lie on their side, so that names of any length read level. */
export function drawBars({ label, values, interval }: Bars, table: Table, palette: Palette): Drawing {
  const { rows } = table;
  const columns = values.map((key) => columnOf(table, key));
  const names = columns.map((column) => column.label);
  const labels = rows.map((row) => wrapped(shown(row[label], columnOf(table, label).format)));
  const endsOf = (row: Row, series: number): number[] =>
    series === 0 && interval ? interval.map((key) => numberIn(row, key)).filter(Number.isFinite) : [];

  function colour(row: Row, series: number): string {
    const [low, high] = endsOf(row, series);
    if (low <= 0 && high >= 0) return palette.faint;
    return colourOf(palette, values.length === 1 && numberIn(row, values[0]) < 0 ? 1 : series);
  }

  function described(row: Row, series: number): string {
    const { key, label, format } = columns[series];
    const ends = endsOf(row, series).map((end) => shown(end, format));
    return `${label}: ${shown(row[key], format)}${ends.length ? ` (${ends.join(' to ')})` : ''}`;
  }

  const config: ChartConfiguration<'barWithErrorBars'> = {
    type: 'barWithErrorBars',
    data: {
      datasets: columns.map(({ key, label }, series) => ({
        label: legendLabel(label),
        data: rows.map((row, place) => {
          const [xMin, xMax] = endsOf(row, series);
          return { x: numberIn(row, key), y: String(place), xMin, xMax };
        }),
        backgroundColor: rows.map((row) => colour(row, series)),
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
