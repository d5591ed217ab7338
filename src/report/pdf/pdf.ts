import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { counted } from '../../core/wording.ts';
import { range } from '../../math/lists.ts';
import {
  paragraphs,
  type Block,
  type Heading,
  type Paragraph,
  type Report,
  type ReportFile,
} from '../document.ts';
import { revealed } from '../../figures/markup.ts';
import { fontsFor } from '../fonts/shaping.ts';
import { INKS, SIZES } from '../style.ts';
import { chartStrips } from './chart.ts';
import { passageOf, type Line } from './lines.ts';
import { penOn } from './pen.ts';
import { PAGE, adorned, drawLine, lineStrips, paginate, rule, type Sheet, type Strip } from './sheet.ts';
import { factStrips, tableStrips } from './table.ts';

const HEADING_GAPS = [0, 22, 13, 11];
const INDENT = 11;
const ACROSS = { x: PAGE.left, width: PAGE.width };

function headingStrips(sheet: Sheet, { level, text, opensPage }: Heading): Strip[] {
  const size = SIZES.headings[level];
  const lines = passageOf(text, sheet.fonts.bold).lines(PAGE.width / size);
  const colour = level < 2 ? INKS.finding : INKS.ink;
  const [first, ...rest] = lineStrips(
    sheet,
    lines,
    { ...ACROSS, size, colour, isRight: false },
    HEADING_GAPS[level],
  );
  const marked = adorned({ ...first, opensPage }, (y) => {
    if (level === 1) {
      sheet.bookmark = sheet.pdf.outline.addItem(text);
      rule(sheet, y - 5);
    } else if (level === 2) sheet.bookmark?.addItem(text);
  });
  return [marked, ...rest].map((strip) => ({ ...strip, keepsWithNext: true }));
}

function paragraphStrips(sheet: Sheet, { style, text }: Paragraph): Strip[] {
  const { pdf, fonts } = sheet;
  const size = style === 'finding' || style === 'note' ? SIZES[style] : SIZES.body;
  const indent = style === 'body' || style === 'note' ? 0 : INDENT;
  const colour = style === 'note' ? INKS.muted : INKS.ink;
  const setting = { size, colour, x: PAGE.left + indent, width: PAGE.width - indent };
  const lines = passageOf(text, fonts.regular).lines(setting.width / size);
  return lineStrips(sheet, lines, setting, style === 'note' ? 3 : 5).map((strip, index) =>
    adorned(strip, (y) => {
      if (style === 'finding' || style === 'warning')
        pdf.rect(PAGE.left, y, 2.5, strip.height + 0.2).fill(INKS[style]);
      if (style === 'item' && index === 0)
        pdf.circle(PAGE.left + 3, y + 0.55 * strip.height, 1.3).fill(INKS.muted);
    }),
  );
}

function stripsOf(sheet: Sheet, block: Block): Strip[] {
  switch (block.kind) {
    case 'heading':
      return headingStrips(sheet, block);
    case 'paragraph':
      return paragraphStrips(sheet, block);
    case 'facts':
      return factStrips(sheet, block);
    case 'table':
      return tableStrips(sheet, block);
    case 'chart':
      return chartStrips(sheet, block);
    case 'shaded': {
      const lines = passageOf(block.stretches, sheet.fonts.regular).lines(PAGE.width / SIZES.body);
      return lineStrips(sheet, lines, { ...ACROSS, size: SIZES.body, sides: block.sides }, 6);
    }
  }
}

function numberPages(sheet: Sheet, title: string): void {
  const { count } = sheet.pdf.bufferedPageRange();
  const setting = { ...ACROSS, size: SIZES.note, colour: INKS.muted };
  const firstLine = (text: string): Line =>
    passageOf(text, sheet.fonts.regular).lines((0.8 * PAGE.width) / SIZES.note)[0];
  for (const page of range(count)) {
    sheet.pdf.switchToPage(page);
    drawLine(sheet, firstLine(title), PAGE.foot - 10, { ...setting, isRight: false });
    drawLine(sheet, firstLine(`Page ${page + 1} of ${count}`), PAGE.foot - 10, { ...setting, isRight: true });
  }
}

export async function pdfOf(report: Report): Promise<ReportFile> {
  const fonts = await fontsFor(report);
  const pdf = new PDFDocument({
    ...{ size: 'A4', bufferPages: true, pdfVersion: '1.7', lang: 'en', displayTitle: true },
    // No standard font is wanted.
    font: '',
    info: { Title: revealed(report.title), Author: revealed(report.analyst), Creator: 'Publius' },
  });
  const sheet = { pdf, pen: penOn(pdf), fonts };
  const { missing } = fonts.regular;
  const lack = missing.length
    ? [
        `The fonts of this PDF lack ${counted(missing.length, 'character')} of the texts, which it gives as Unicode numbers in brackets. The HTML report and the CSV tables have the characters themselves.`,
      ]
    : [];
  const blocks = report.blocks.toSpliced(2, 0, ...paragraphs('warning', ...lack));
  const strips = blocks.flatMap((block, index) => {
    const own = stripsOf(sheet, block);
    // A caption's note stays with what it introduces.
    const before = blocks[index - 1];
    const leads =
      before?.kind === 'heading' &&
      before.level === 3 &&
      ['table', 'chart', 'shaded'].includes(blocks[index + 1]?.kind);
    return leads && own.length <= 3 && block.kind !== 'chart' && block.kind !== 'table'
      ? own.map((strip) => ({ ...strip, keepsWithNext: true }))
      : own;
  });
  paginate(sheet, strips);
  numberPages(sheet, report.title);
  sheet.pen.close();
  pdf.end();
  return { bytes: await buffer(pdf), warnings: [...report.warnings, ...lack] };
}
