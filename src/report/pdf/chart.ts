import type { Picture } from '../document.ts';
import { figureOf } from '../figure/figure.ts';
import type { Label, Path } from '../figure/shapes.ts';
import { BASELINE } from '../figure/svg.ts';
import { passageOf } from './lines.ts';
import { PAGE, type Sheet, type Strip } from './sheet.ts';

/** Points to a pixel, at which a chart's labels are as large as a table's. */
const LARGEST_SCALE = 0.68;
/** Leaves room on the page for the headings above it. */
const TALLEST = PAGE.bottom - PAGE.top - 110;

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
  if (isDashed) pdf.dash(4, { space: 4 });
  if (fill) pdf.fillColor(fill);
  if (stroke) pdf.strokeColor(stroke);
  points.forEach(([x, y], index) => (index ? pdf.lineTo(x, y) : pdf.moveTo(x, y)));
  if (!fill) pdf.stroke();
  else if (stroke) pdf.closePath().fillAndStroke();
  else pdf.fill();
  pdf.restore();
}

/** A chart as lines and text, so that it stays sharp however far it is shrunk to fit. */
export function chartStrip(sheet: Sheet, { chart, table }: Picture): Strip {
  const { left, top, width, height, shapes } = figureOf(chart, table, sheet.fonts.ruler);
  const scale = Math.min(LARGEST_SCALE, PAGE.width / width, TALLEST / height);
  return {
    height: height * scale,
    gap: 4,
    draw(y) {
      const x = PAGE.left + (PAGE.width - width * scale) / 2;
      sheet.pdf.save().translate(x, y).scale(scale).translate(-left, -top);
      for (const shape of shapes) {
        if (shape.kind === 'label') drawLabel(sheet, shape);
        else drawPath(sheet, shape);
      }
      sheet.pdf.restore();
    },
  };
}
