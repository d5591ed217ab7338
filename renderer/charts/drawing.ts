import type { ChartConfiguration, LegendOptions, ScaleOptions } from 'chart.js';
import { shown } from '../../src/core/cell.ts';
import type { Column, Row, Table } from '../../src/studies/result.ts';
import { LINE_PX, widthOf, wrapped } from './labels.ts';
import type { Palette } from './palette.ts';

/** A chart made ready for Chart.js, with the room that its labels need. */
export interface Drawing {
  readonly config: ChartConfiguration;
  readonly height: number;
  /** Without it, the chart takes the width that it is given. */
  readonly width?: number;
  /** The row behind a mark. */
  rowAt(dataset: number, index: number): Row | undefined;
}

export function columnOf({ columns }: Table, key: string): Column {
  return columns.find((column) => column.key === key) ?? { key, label: key };
}

export function numberIn(row: Row, key: string): number {
  const cell = row[key];
  return typeof cell === 'number' ? cell : NaN;
}

export function valueAxis(column: Column, palette: Palette, title = column.label): ScaleOptions<'linear'> {
  const isShare = column.format === 'percent' || column.format === 'probability';
  const tick = (value: number): string =>
    isShare
      ? `${shown(100 * value, 'number')}%`
      : shown(value, column.format === 'points' ? 'points' : 'number');
  return {
    title: { display: title !== '', text: wrapped(title, 260), color: palette.muted },
    ticks: {
      color: palette.muted,
      maxTicksLimit: 8,
      maxRotation: 0,
      callback: (value) => tick(Number(value)),
    },
    grid: { color: ({ tick }) => (tick?.value === 0 ? palette.muted : palette.line), tickLength: 6 },
    border: { display: false },
  };
}

/** Names down the side, each as its lines. Chart.js would skip some, and cut off long ones. */
export function nameAxis(labels: string[][], palette: Palette, title = ''): ScaleOptions<'category'> {
  return {
    type: 'category',
    // Data name their place by its number, since two names may be equal.
    labels: labels.map((_, place) => String(place)),
    offset: true,
    title: { display: title !== '', text: title, color: palette.muted },
    ticks: { color: palette.ink, autoSkip: false, padding: 8, callback: (place) => labels[Number(place)] },
    grid: { drawOnChartArea: false, drawTicks: false },
    border: { display: false },
    afterFit: (scale) => (scale.width = roomFor(labels, title)),
  };
}

export function roomFor(labels: readonly string[][], title: string): number {
  return widthOf(labels.flat()) + (title ? 44 : 20);
}

/** A legend at the side, which is the only place where Chart.js lets a name take several lines. */
export function legendOf(
  names: readonly string[],
  palette: Palette,
): Pick<LegendOptions<'bar'>, 'display' | 'position' | 'align'> & { labels: object } {
  return {
    display: names.length > 1,
    position: 'right',
    align: 'start',
    labels: { color: palette.ink, usePointStyle: true, boxHeight: 8 },
  };
}

export function legendHeight(names: readonly string[]): number {
  return names.reduce((sum, name) => sum + 10 + LINE_PX * wrapped(name).length, 30);
}

/** Chart.js draws a list of lines wherever its types ask for one. */
export const legendLabel = (name: string): string => wrapped(name) as unknown as string;
