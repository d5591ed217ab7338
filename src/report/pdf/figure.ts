import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { figureOf } from '../../figures/figure.ts';
import { revealed } from '../../figures/markup.ts';
import { paragraphs, type Picture } from '../document.ts';
import { fontsFor } from '../fonts/shaping.ts';
import { INKS } from '../style.ts';
import { drawShape } from './chart.ts';
import { passageOf } from './lines.ts';
import { penOn } from './pen.ts';
import { lineStrips } from './sheet.ts';

const POINTS_A_MM = 72 / 25.4;
/** Points to a pixel at which labels have about 7.5 points, as journals ask. */
const LEGIBLE = 0.62;
/** How much of its usual size the plotted area may take, the largest first. */
const ROOMS = [1.4, 1.2, 1, 0.85, 0.7, 0.6, 0.5, 0.42, 0.35];
const CAPTION_POINTS = 7.5;

/** A chart as a page of its own, in lines and text. A narrow one is laid out anew, so that its labels keep their size. */
export async function figurePdfOf(
  picture: Picture,
  millimetres: number,
  caption?: string,
): Promise<Uint8Array> {
  const { chart, table, colours } = picture;
  const fonts = await fontsFor({
    title: chart.title,
    blocks: [picture, ...paragraphs('note', caption ?? false)],
  });
  const width = millimetres * POINTS_A_MM;
  const layOut = (room: number): ReturnType<typeof figureOf> =>
    figureOf(chart, table, fonts.ruler, colours, room);
  const figure = layOut(
    ROOMS.find((room) => layOut(room).width * LEGIBLE <= width) ?? ROOMS[ROOMS.length - 1],
  );
  const scale = Math.min(width / figure.width, 1.25 * LEGIBLE);
  const pdf = new PDFDocument({
    autoFirstPage: false,
    pdfVersion: '1.5',
    font: '',
    info: { Title: revealed(chart.title), Creator: 'Publius' },
  });
  const sheet = { pdf, pen: penOn(pdf), fonts };
  const lines = caption ? passageOf(caption, fonts.regular).lines(width / CAPTION_POINTS) : [];
  const strips = lineStrips(sheet, lines, { x: 0, width, size: CAPTION_POINTS, colour: INKS.ink }, 0);
  let y = figure.height * scale;
  pdf.addPage({ size: [width, strips.reduce((bottom, { height }) => bottom + height, y)], margin: 0 });
  pdf
    .save()
    .translate((width - figure.width * scale) / 2, 0)
    .scale(scale)
    .translate(-figure.left, -figure.top);
  for (const shape of figure.shapes) drawShape(sheet, shape);
  pdf.restore();
  for (const strip of strips) {
    strip.draw(y);
    y += strip.height;
  }
  sheet.pen.close();
  pdf.end();
  return buffer(pdf);
}
