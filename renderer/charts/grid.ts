import type { Chart, ChartConfiguration, Plugin } from 'chart.js';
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

/** Chart.js sets upright labels on a top axis a line to the left, where they would name the wrong column. */
function writeTopLabels(
  { ctx, scales, chartArea }: Chart<'matrix'>,
  labels: string[][],
  isLevel: boolean,
): void {
  ctx.font = toFont(FONT).string;
  ctx.textAlign = isLevel ? 'center' : 'left';
  labels.forEach((lines, place) => {
    ctx.save();
    ctx.translate(scales.x.getPixelForValue(place), chartArea.top - 6);
    if (!isLevel) ctx.rotate(-Math.PI / 2);
    const first = isLevel ? 0.5 - lines.length : (1 - lines.length) / 2;
    lines.forEach((line, index) => ctx.fillText(line, 0, (first + index) * LINE_PX));
    ctx.restore();
  });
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

  const lettering: Plugin<'matrix'> = {
    id: 'lettering',
    afterDatasetsDraw(chart) {
      const { ctx } = chart;
      ctx.save();
      ctx.textBaseline = 'middle';
      ctx.fillStyle = palette.ink;
      writeTopLabels(chart, topLabels, isLevel);
      ctx.font = toFont({ ...FONT, size: cell < 24 ? 9 : 13 }).string;
      ctx.textAlign = 'center';
      chart.getDatasetMeta(0).data.forEach(({ x, y }, index) => {
        const figure = shown(rows[index][value.key], value.format);
        ctx.fillStyle = strengths[index] > 0.7 ? palette.ground : palette.ink;
        if (ctx.measureText(figure).width < cell) ctx.fillText(figure, x + (cell - 1) / 2, y + cell / 2);
      });
      ctx.restore();
    },
  };

  const lines = { offset: true, drawTicks: false, color: palette.line };
  const config: ChartConfiguration<'matrix'> = {
    type: 'matrix',
    data: {
      datasets: [
        {
          data: rows.map((row) => ({
            x: String(across.indexOf(shown(row[top.key]))),
            y: String(down.indexOf(shown(row[side.key]))),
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
          ticks: { display: false, autoSkip: false },
          afterFit: (scale) => Object.assign(scale, { height: topRoom, paddingLeft: 0, paddingRight: 0 }),
        },
        y: { ...nameAxis(sideLabels, palette, side.label), reverse: false, grid: lines },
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
    plugins: [lettering],
  };
  return {
    config,
    width: roomFor(sideLabels, side.label) + across.length * cell + 1,
    height: topRoom + down.length * cell + 1,
    rowAt: (_, index) => rows[index],
  };
}
