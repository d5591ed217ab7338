import type { ChartConfiguration, Plugin } from 'chart.js';
import { toFont } from 'chart.js/helpers';
import { shown } from '../../src/core/cell.ts';
import { columnOf, numberIn } from '../../src/report/figure/data.ts';
import { BAR_PX, binned, panelHeight } from '../../src/report/figure/histogram.ts';
import { colourOf, type Palette } from '../../src/report/figure/palette.ts';
import type { Histogram, Row, Table } from '../../src/studies/result.ts';
import { nameAxis, valueAxis, type Drawing } from './drawing.ts';
import { FONT, wrapped } from './labels.ts';

/** Each text is a point on its panel's base line, which can be clicked. The bars are drawn above that line. */
export function drawHistogram(chart: Histogram, table: Table, palette: Palette): Drawing {
  const { edges, panels, marks } = binned(chart, table);
  const names = panels.map(({ name }) => wrapped(name));
  const room = panelHeight(Math.max(0, ...names.map(({ length }) => length)));
  const rowAt = (dataset: number, index: number): Row | undefined => panels[dataset]?.rows[index];

  const bars: Plugin<'scatter'> = {
    id: 'bars',
    beforeDatasetsDraw({ ctx, scales: { x, y }, chartArea }) {
      const bases = panels.map((_, place) => y.getPixelForValue(place) - 6);
      ctx.save();
      ctx.font = toFont({ ...FONT, size: 10 }).string;
      ctx.textAlign = 'center';
      ctx.strokeStyle = `${colourOf(palette, panels.length - 1)}80`;
      ctx.setLineDash([3, 3]);
      for (const mark of marks)
        ctx.stroke(new Path2D(`M${x.getPixelForValue(mark)} 4V${bases[bases.length - 1]}`));
      panels.forEach(({ bins }, place) => {
        for (const { from, to, count, height } of bins) {
          const [left, right] = [x.getPixelForValue(from), x.getPixelForValue(to)];
          ctx.fillStyle = `${colourOf(palette, place)}cc`;
          ctx.fillRect(left + 0.5, bases[place], right - left - 1, -BAR_PX * height);
          ctx.fillStyle = palette.muted;
          ctx.fillText(String(count), (left + right) / 2, bases[place] - BAR_PX * height - 3);
        }
        ctx.fillRect(chartArea.left, bases[place], chartArea.width, 1);
      });
      ctx.restore();
    },
  };

  const described = (row: Row = {}): string[] =>
    table.columns.flatMap(({ key, label, format }) => wrapped(`${label}: ${shown(row[key], format)}`, 280));
  const config: ChartConfiguration<'scatter'> = {
    type: 'scatter',
    data: {
      datasets: panels.map(({ rows }, place) => ({
        // A category's place is named by a string, which the types of a scatter chart do not foresee.
        data: rows.map((row) => ({ x: numberIn(row, chart.value), y: String(place) as unknown as number })),
        backgroundColor: `${colourOf(palette, place)}99`,
        borderWidth: 0,
        pointRadius: 3,
        pointHitRadius: 6,
        clip: false,
      })),
    },
    plugins: [bars],
    options: {
      layout: { padding: { top: BAR_PX + 24 - room / 2, right: 12 } },
      scales: {
        x: {
          ...valueAxis(columnOf(table, chart.value), palette),
          min: edges[0],
          max: edges[edges.length - 1],
        },
        y: nameAxis(names, palette),
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          callbacks: {
            title: () => '',
            label: ({ datasetIndex, dataIndex }) => described(rowAt(datasetIndex, dataIndex)),
          },
        },
      },
    },
  };
  return { config, height: (panels.length - 0.5) * room + BAR_PX + 80, rowAt };
}
