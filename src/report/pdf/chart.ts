import type { Picture } from '../document.ts';
import { figureOf } from '../../figures/figure.ts';
import { rasterPaths } from '../../figures/raster.ts';
import {
  boundsOf,
  outlineOf,
  type Figure,
  type Label,
  type Path,
  type Raster,
  type Shape,
} from '../../figures/shapes.ts';
import { BASELINE, DASH_PX } from '../../figures/svg.ts';
import { passageOf } from './lines.ts';
import { PAGE, type Sheet, type Strip } from './sheet.ts';

/** Points to a pixel, at which a chart's labels are as large as a table's. */
const LARGEST_SCALE = 0.68;
/** Leaves room on the page for the headings above it. */
const TALLEST = PAGE.bottom - PAGE.top - 110;
/** A tree that would have to shrink below this is parted, into stretches of so many points. */
const LEAST_TREE_SCALE = 0.5;
const STRETCH = TALLEST / 2;

function drawLabel({ pdf, pen, fonts }: Sheet, { text, x, y, size, fill, anchor, angle }: Label): void {
  const [line] = passageOf(text.replace(/\s/g, ' '), fonts.regular).lines(Infinity);
  pdf
    .save()
    .rotate(angle, { origin: [x, y] })
    .fillColor(fill);
  pen.write(
    line,
    x - line.width * size * { start: 0, middle: 0.5, end: 1 }[anchor],
    y + BASELINE * size,
    size,
  );
  pdf.restore();
}

function drawPath({ pdf }: Sheet, { points, fill, stroke, thickness = 1, isDashed }: Path): void {
  if (points.length === 0 || !(fill ?? stroke)) return;
  pdf.save().lineWidth(thickness).lineJoin('round');
  if (isDashed) pdf.dash(DASH_PX, { space: DASH_PX });
  if (fill) pdf.fillColor(fill);
  if (stroke) pdf.strokeColor(stroke);
  points.forEach(([x, y], index) => (index ? pdf.lineTo(x, y) : pdf.moveTo(x, y)));
  if (!fill) pdf.stroke();
  else if (stroke) pdf.closePath().fillAndStroke();
  else pdf.fill();
  pdf.restore();
}

function drawRaster({ pdf }: Sheet, raster: Raster): void {
  pdf.save().translate(raster.x, raster.y).scale(raster.cell);
  for (const { fill, path } of rasterPaths(raster)) pdf.path(path).fill(fill);
  pdf.restore();
}

export function drawShape(sheet: Sheet, shape: Shape): void {
  if (shape.kind === 'label') drawLabel(sheet, shape);
  else if (shape.kind === 'path') drawPath(sheet, shape);
  else drawRaster(sheet, shape);
}

interface Placed {
  readonly shape: Shape;
  readonly top: number;
  readonly bottom: number;
}

/** Where to part a figure into stretches no taller than `tallest`, between its names. */
function edgesOf({ top, height }: Figure, placed: readonly Placed[], tallest: number): number[] {
  const names = placed.filter(({ shape }) => shape.kind === 'label' && shape.row !== undefined);
  const edges = [top];
  for (let reach = top + tallest; reach < top + height - 1; reach = edges[edges.length - 1] + tallest)
    edges.push(1 + (names.findLast(({ bottom }) => bottom < reach)?.bottom ?? reach));
  return [...edges, top + height];
}

/** A chart as lines and text, so that it stays sharp however far it is shrunk to fit. A long tree runs over pages. */
export function chartStrips(sheet: Sheet, { chart, table, colours }: Picture): Strip[] {
  const figure = figureOf(chart, table, sheet.fonts.ruler, colours);
  const { left, width, height, shapes } = figure;
  const fitting = Math.min(LARGEST_SCALE, PAGE.width / width);
  const isParted = chart.kind === 'tree' && chart.shape === 'rows' && TALLEST / height < LEAST_TREE_SCALE;
  const scale = isParted ? fitting : Math.min(fitting, TALLEST / height);
  const placed = shapes.map((shape) => ({ shape, ...boundsOf(outlineOf(shape, sheet.fonts.ruler)) }));
  const edges = edgesOf(figure, placed, isParted ? STRETCH / scale : Infinity);
  return edges.slice(1).map((to, index) => ({
    height: (to - edges[index]) * scale,
    gap: index ? 0 : 4,
    draw(y) {
      const [x, from] = [PAGE.left + (PAGE.width - width * scale) / 2, edges[index]];
      sheet.pdf.save().translate(x, y).scale(scale).translate(-left, -from);
      sheet.pdf.rect(left, from, width, to - from).clip();
      for (const { shape, top, bottom } of placed) if (bottom >= from && top <= to) drawShape(sheet, shape);
      sheet.pdf.restore();
    },
  }));
}
