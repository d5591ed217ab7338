import type { ChartConfiguration } from 'chart.js';
import { LEAST_BAR_PX, type BarsDescription } from '../../src/figures/kinds/bars.ts';
import { PAPER } from '../../src/figures/palette.ts';
import { LINE_PX, widest, wrapped } from '../../src/figures/shapes.ts';
import { themed } from './colours.ts';
import { valueAxis, type Drawing } from './drawing.ts';
import { ruler } from './labels.ts';

export function drawBars({ axis, bars }: BarsDescription): Drawing {
  const names = bars.map(({ name }) => wrapped(name, ruler));
  const ink = themed(PAPER.ink);
  const config: ChartConfiguration<'barWithErrorBars'> = {
    type: 'barWithErrorBars',
    data: {
      // A bar is known by its number, since two names may be equal.
      labels: bars.map((_, place) => String(place)),
      datasets: [
        {
          data: bars.map(({ value, interval: [xMin, xMax] }, at) => ({
            x: value,
            y: String(at),
            xMin,
            xMax,
          })),
          backgroundColor: bars.map(({ colour }) => themed(colour)),
          maxBarThickness: 16,
          minBarLength: LEAST_BAR_PX,
          errorBarColor: ink,
          errorBarWhiskerColor: ink,
          errorBarWhiskerRatio: 0.5,
        },
      ],
    },
    options: {
      indexAxis: 'y',
      interaction: { mode: 'nearest', axis: 'y', intersect: false },
      scales: {
        x: valueAxis(axis),
        // Chart.js would skip some names, and cut off long ones.
        y: {
          ticks: { color: ink, autoSkip: false, padding: 8, callback: (place) => names[Number(place)] },
          grid: { drawOnChartArea: false, drawTicks: false },
          border: { display: false },
          afterFit: (scale) => (scale.width = 20 + widest(names.flat(), ruler)),
        },
      },
    },
  };
  const lines = names.reduce((most, { length }) => Math.max(most, length), 1);
  return { config, height: 64 + bars.length * (11 + LINE_PX * lines) };
}
