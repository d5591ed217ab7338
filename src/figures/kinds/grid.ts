import { shown } from '../../core/cell.ts';
import type { Grid, Table } from '../../studies/result.ts';
import { columnOf, numberIn } from '../data.ts';
import { ON_COLOUR, PAPER, SERIES, tint } from '../palette.ts';
import { LABEL_PX, LINE_PX, TEXT_PX, box, label, labels, line, widest, wrapped } from '../shapes.ts';
import type { Path, Ruler, Shape } from '../shapes.ts';

/** Lengths are in pixels, from the top left of the first cell. */
export interface GridDescription {
  readonly cell: number;
  readonly width: number;
  readonly height: number;
  /** One for each row of the table. `x` and `y` count cells, and `strength` is how much of its colour it has. */
  readonly cells: readonly { x: number; y: number; colour: string; strength: number }[];
  /** The key's samples, which are filled as the cells are. */
  readonly swatches: readonly { shape: Path; colour: string; strength: number }[];
  /** The lines between the cells, the figures in them and the names around them. */
  readonly overlay: readonly Shape[];
}

const GRID_PX = 400;
const LARGEST_CELL_PX = 84;
/** Cells below zero stay this pale, so that in grey only those above are dark. */
const MOST_BELOW = 0.4;
const [FIGURE_PX, SMALL_FIGURE_PX] = [13, 9];
const TITLE = { fill: PAPER.muted, anchor: 'middle' } as const;

/** Wraps no name on to more lines than a cell is high. */
function fitted(names: readonly string[], cell: number, ruler: Ruler): string[][] {
  for (let width = LABEL_PX; ; width += 40) {
    const all = names.map((name) => wrapped(name, ruler, width));
    if (all.every(({ length }) => length * LINE_PX <= cell)) return all;
  }
}

/** The names of both sides. Where they overlap, as in a confusion matrix, both get all, so that the diagonal is true. */
function namesOf({ row, column }: Grid, { rows }: Table): [down: string[], across: string[]] {
  const [down, across] = [row, column].map((key) => new Set(rows.map((cells) => shown(cells[key]))));
  const all = [...new Set([...down, ...across])];
  return all.length < down.size + across.size ? [all, all] : [[...down], [...across]];
}

/** The names and the title over the columns. The names stand upright unless they fit level. */
function topLabels(names: readonly string[], title: string, cell: number, ruler: Ruler): Shape[] {
  const words = names.map((name) => name.split(' '));
  const isLevel = words.every((own) => own.length <= 3 && widest(own, ruler) < cell - 4);
  const all = isLevel ? words : fitted(names, cell, ruler);
  const room = isLevel
    ? LINE_PX * Math.max(1, ...all.map(({ length }) => length))
    : widest(all.flat(), ruler);
  return [
    ...all.flatMap((lines, place) =>
      isLevel
        ? labels(lines, (place + 0.5) * cell, -4 - (lines.length * LINE_PX) / 2, { anchor: 'middle' })
        : labels(lines, (place + 0.5) * cell, -8, { angle: -90 }),
    ),
    label(title, (names.length * cell) / 2, -room - 22, TITLE),
  ];
}

/** The mark of a cell above zero, where others are below. It shows in grey as the colour does not. */
function frame(left: number, top: number, side: number): Path {
  const { points } = box(left + 1, top + 1, side - 2, side - 2, '');
  return { ...line(SERIES[0], ...points, points[0]), thickness: 1.2 };
}

/** The key grows with the grid, which a page scales down. */
function gridKey(
  sides: readonly string[],
  scale: string,
  top: number,
  width: number,
): Pick<GridDescription, 'swatches' | 'overlay'> {
  const size = Math.max(TEXT_PX, Math.round(width / 55));
  const [side, step] = [1.4 * size, 1.8 * size];
  const topOf = (row: number): number => top + size + row * step;
  return {
    swatches: [0.6, 0.6 * MOST_BELOW].map((strength, row) => ({
      shape: box(0, topOf(row), side, side, ''),
      colour: SERIES[row],
      strength,
    })),
    overlay: [
      frame(0, topOf(0), side),
      ...sides.map((text, row) => label(text, step, topOf(row) + side / 2, { size })),
      label(`${scale}: the deeper, the further from 0`, 0, topOf(2) + side / 2, { size, fill: PAPER.muted }),
    ],
  };
}

export function describeGrid(grid: Grid, table: Table, ruler: Ruler): GridDescription {
  const [down, across] = namesOf(grid, table);
  const [side, top, value] = [grid.row, grid.column, grid.value].map((key) => columnOf(table, key));
  const values = table.rows.map((row) => numberIn(row, value.key) || 0);
  const sides = grid.sides ?? (values.some((own) => own < 0) ? ['Above 0', 'Below 0'] : undefined);
  // Near zero, significant digits would make the weakest figures the longest.
  const figures = table.rows.map((row, at) =>
    sides ? values[at].toFixed(2) : shown(row[value.key], value.format),
  );
  const roomFor = (size: number): number => 3 + (widest(figures, ruler) * size) / TEXT_PX;
  const least = Math.max(LINE_PX, roomFor(SMALL_FIGURE_PX));
  const cell = Math.round(
    Math.max(least, Math.min(LARGEST_CELL_PX, GRID_PX / Math.max(down.length, across.length))),
  );
  const size = cell < Math.max(24, roomFor(FIGURE_PX)) ? SMALL_FIGURE_PX : FIGURE_PX;
  const [width, height] = [across.length * cell, down.length * cell];

  const largest = values.reduce((most, own) => Math.max(most, Math.abs(own)), 0) || 1;
  const cells = table.rows.map((row, at) => ({
    x: across.indexOf(shown(row[top.key])),
    y: down.indexOf(shown(row[side.key])),
    colour: SERIES[values[at] < 0 ? 1 : 0],
    // The floor keeps a single text visible beside a cell of hundreds.
    strength: (values[at] < 0 ? MOST_BELOW : 1) * (0.16 + (0.84 * Math.abs(values[at])) / largest),
  }));
  const sideLabels = fitted(down, cell, ruler);
  const key = sides && gridKey(sides, value.label, height, width);
  const overlay = [
    ...[...across, ''].map((_, place) => line(PAPER.line, [place * cell, 0], [place * cell, height])),
    ...[...down, ''].map((_, place) => line(PAPER.line, [0, place * cell], [width, place * cell])),
    ...cells.flatMap(({ x, y }, at) => (sides && values[at] > 0 ? frame(x * cell, y * cell, cell) : [])),
    ...cells.map(({ x, y, strength }, at) => {
      const style = { size, fill: strength > 0.7 ? ON_COLOUR : PAPER.ink, anchor: 'middle' } as const;
      return label(figures[at], (x + 0.5) * cell, (y + 0.5) * cell, style);
    }),
    ...sideLabels.flatMap((lines, place) => labels(lines, -8, (place + 0.5) * cell, { anchor: 'end' })),
    ...topLabels(across, top.label, cell, ruler),
    label(side.label, -widest(sideLabels.flat(), ruler) - 26, height / 2, { ...TITLE, angle: -90 }),
    ...(key?.overlay ?? []),
  ];
  return { cell, width, height, cells, swatches: key?.swatches ?? [], overlay };
}

export function gridShapes({ cell, cells, swatches, overlay }: GridDescription): Shape[] {
  const boxes = cells.map(({ x, y, colour, strength }, row) => ({
    ...box(x * cell, y * cell, cell, cell, tint(colour, strength)),
    row,
  }));
  const samples = swatches.map(({ shape, colour, strength }) => ({ ...shape, fill: tint(colour, strength) }));
  return [...boxes, ...samples, ...overlay];
}
