import type { ChartConfiguration, LegendOptions, ScaleOptions } from 'chart.js';
import { tickText } from '../../src/report/figure/data.ts';
import type { Palette } from '../../src/report/figure/palette.ts';
import { LINE_PX } from '../../src/report/figure/shapes.ts';
import type { Column, Row } from '../../src/studies/result.ts';
import { widthOf, wrapped } from './labels.ts';

/** A chart made ready for Chart.js, with the room that its labels need. */
export interface Drawing {
  readonly config: ChartConfiguration;
  readonly height: number;
  /** Without it, the chart takes the width that it is given. */
  readonly width?: number;
  /** The row behind a mark. */
  rowAt(dataset: number, index: number): Row | undefined;
}

export function valueAxis(column: Column, palette: Palette, title = column.label): ScaleOptions<'linear'> {
  return {
    title: { display: title !== '', text: wrapped(title, 260), color: palette.muted },
    ticks: {
      color: palette.muted,
      maxTicksLimit: 8,
      maxRotation: 0,
      callback: (value) => tickText(Number(value), column),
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
): Pick<LegendOptions<'bar'>, 'display' | 'position' | 'align' | 'maxWidth'> & { labels: object } {
  return {
    display: names.length > 1,
    position: 'right',
    align: 'start',
    // Chart.js would stop at a quarter of the chart, and cut long names off.
    maxWidth: 300,
    labels: { color: palette.ink, usePointStyle: true, boxHeight: 8 },
  };
}

export function legendHeight(names: readonly string[]): number {
  return names.reduce((sum, name) => sum + 10 + LINE_PX * wrapped(name).length, 30);
}

/** Chart.js draws a list of lines wherever its types ask for one. */
export const legendLabel = (name: string): string => wrapped(name) as unknown as string;
