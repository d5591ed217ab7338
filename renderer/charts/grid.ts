import type { ChartConfiguration, Plugin } from 'chart.js';
import { color, toFont } from 'chart.js/helpers';
import { shown } from '../../src/core/cell.ts';
import type { Grid, Table } from '../../src/studies/result.ts';
import { columnOf, nameAxis, numberIn, roomFor, type Drawing } from './drawing.ts';
import { FONT, LABEL_PX, LINE_PX, widthOf, wrapped } from './labels.ts';
import type { Palette } from './palette.ts';

const GRID_PX = 400;
const LARGEST_CELL_PX = 84;

/** The names of both sides. Where they overlap, as in a confusion matrix, both get all, so that the diagonal is true. */
function sidesOf({ row, column }: Grid, { rows }: Table): [down: string[], across: string[]] {
  const [down, across] = [row, column].map((key) => new Set(rows.map((cells) => shown(cells[key]))));
  const all = [...new Set([...down, ...across])];
  return all.length < down.size + across.size ? [all, all] : [[...down], [...across]];
}

/** Wraps no name on to more lines than a cell is high. */
function fitted(names: readonly string[], cell: number): string[][] {
  for (let width = LABEL_PX; ; width += 40) {
    const labels = names.map((name) => wrapped(name, width));
    if (labels.every(({ length }) => length * LINE_PX <= cell)) return labels;
  }
}

export function drawGrid(grid: Grid, table: Table, palette: Palette): Drawing {
  const { rows } = table;
  const [down, across] = sidesOf(grid, table);
  const [side, top, value] = [grid.row, grid.column, grid.value].map((key) => columnOf(table, key));
  const cell = Math.round(
    Math.max(LINE_PX, Math.min(LARGEST_CELL_PX, GRID_PX / Math.max(down.length, across.length))),
  );
  const level = across.map((name) => name.split(' '));
  const isLevel = level.every((words) => words.length <= 3 && widthOf(words) < cell - 4);
  const [sideLabels, topLabels] = [fitted(down, cell), isLevel ? level : fitted(across, cell)];
  const levelLines = Math.max(1, ...level.map(({ length }) => length));
  const topRoom = isLevel ? 40 + LINE_PX * levelLines : roomFor(topLabels, top.label);

  const largest = rows.reduce((most, row) => Math.max(most, Math.abs(numberIn(row, value.key)) || 0), 0) || 1;
  // The floor keeps a single text visible beside a cell of hundreds.
  const strengths = rows.map((row) => 0.16 + (0.84 * Math.abs(numberIn(row, value.key))) / largest);

  const figures: Plugin<'matrix'> = {
    id: 'figures',
    afterDatasetsDraw(chart) {
      const { ctx } = chart;
      ctx.save();
      ctx.font = toFont({ ...FONT, size: cell < 24 ? 9 : 13 }).string;
      ctx.textAlign = 'center';
      ctx.textBaseline = 'middle';
      chart.getDatasetMeta(0).data.forEach(({ x, y }, index) => {
        const figure = shown(rows[index][value.key], value.format);
        ctx.fillStyle = strengths[index] > 0.7 ? palette.ground : palette.ink;
        if (ctx.measureText(figure).width < cell) ctx.fillText(figure, x + (cell - 1) / 2, y + cell / 2);
      });
      ctx.restore();
    },
  };

  const lines = { display: true, offset: true, drawTicks: false, color: palette.line };
  const rotation = isLevel ? 0 : 90;
  const ticks = { color: palette.ink, autoSkip: false, padding: 6 };
  const config: ChartConfiguration<'matrix'> = {
    type: 'matrix',
    data: {
      datasets: [
        {
          data: rows.map((row) => ({
            x: across.indexOf(shown(row[top.key])),
            y: down.indexOf(shown(row[side.key])),
          })),
          width: cell - 1,
          height: cell - 1,
          backgroundColor: rows.map((row, index) =>
            color(palette.series[numberIn(row, value.key) < 0 ? 1 : 0])
              .alpha(strengths[index])
              .rgbString(),
          ),
        },
      ],
    },
    options: {
      layout: { autoPadding: false, padding: { right: 1, bottom: 1 } },
      scales: {
        x: {
          ...nameAxis(topLabels, palette, top.label),
          position: 'top',
          grid: lines,
          ticks: { ...ticks, minRotation: rotation, maxRotation: rotation },
          afterFit: (scale) => Object.assign(scale, { height: topRoom, paddingLeft: 0, paddingRight: 0 }),
        },
        y: { ...nameAxis(sideLabels, palette, side.label), reverse: false, grid: lines, ticks },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          callbacks: {
            title: () => '',
            label: ({ dataIndex }) =>
              [side, top, value].flatMap(({ key, label, format }) =>
                wrapped(`${label}: ${shown(rows[dataIndex][key], format)}`),
              ),
          },
        },
      },
    },
    plugins: [figures],
  };
  return {
    config: config as ChartConfiguration,
    width: roomFor(sideLabels, side.label) + across.length * cell + 1,
    height: topRoom + down.length * cell + 1,
    rowAt: (_, index) => rows[index],
  };
}
