import type { Sides } from '../../figures/authors.ts';
import type { Fonts } from '../fonts/shaping.ts';
import { INKS, shadeColour } from '../style.ts';
import type { Line } from './lines.ts';
import type { Pen } from './pen.ts';

/** A4, in points. The foot leaves room for the page's number. */
export const PAGE = { left: 58, width: 480, top: 56, bottom: 778, foot: 806 };
export const LEADING = 1.45;

/** What draws a report. */
export interface Sheet {
  readonly pdf: PDFKit.PDFDocument;
  readonly pen: Pen;
  readonly fonts: Fonts;
  /** That of the last main heading drawn, under which those of its sections go. */
  bookmark?: PDFKit.PDFOutline;
}

/** A band across the page that is never parted, such as a line of text or a chart. */
export interface Strip {
  readonly height: number;
  /** Room above it, which lapses at the top of a page. */
  readonly gap?: number;
  /** It must not end a page, as a heading must not. */
  readonly keepsWithNext?: boolean;
  readonly opensPage?: boolean;
  /** What is set again above it where it opens a page: the head of its table. */
  readonly head?: readonly Strip[];
  draw(y: number): void;
}

export interface Setting {
  readonly size: number;
  readonly x: number;
  readonly width: number;
  readonly colour?: string;
  readonly isRight?: boolean;
  /** For a coloured text. */
  readonly sides?: Sides;
}

export function rule({ pdf }: Sheet, y: number, colour = INKS.rule, width = PAGE.width): void {
  pdf.rect(PAGE.left, y - 0.25, width, 0.5).fill(colour);
}

/** Draws a line whose top is at `y`. What speaks against is underlined too, for print in grey. */
export function drawLine({ pdf, pen }: Sheet, line: Line, y: number, setting: Setting): void {
  const { size, x, width, sides, colour = INKS.ink, isRight = line.isLeftward } = setting;
  const left = isRight ? x + width - line.width * size : x;
  const baseline = y + size * (LEADING / 2 + 0.36);
  let [from, to] = [left, left];
  line.clusters.forEach(({ shade, width: own }, index) => {
    to += own * size;
    if (!sides || line.clusters[index + 1]?.shade === shade) return;
    if (shade) pdf.rect(from, baseline - size, to - from, 1.3 * size).fill(shadeColour(shade, sides));
    if (shade < 0) pdf.rect(from, baseline + 0.24 * size, to - from, 0.06 * size).fill(INKS.muted);
    from = to;
  });
  pdf.fillColor(colour);
  pen.write(line, left, baseline, size);
}

/** A strip for each line. Neither the first line nor the last is left alone on a page. */
export function lineStrips(sheet: Sheet, lines: readonly Line[], setting: Setting, gap: number): Strip[] {
  return lines.map((line, index) => ({
    height: setting.size * LEADING,
    gap: index ? 0 : gap,
    keepsWithNext: lines.length > 1 && (index === 0 || index === lines.length - 2),
    draw: (y) => drawLine(sheet, line, y, setting),
  }));
}

/** The same strip, with more drawn at its top. */
export function adorned(strip: Strip, more: (y: number) => void): Strip {
  return {
    ...strip,
    draw(y) {
      more(y);
      strip.draw(y);
    },
  };
}

/** Sets strips down the pages. Those that keep together move on together, unless no page could hold them. */
export function paginate({ pdf }: Sheet, strips: readonly Strip[]): void {
  let y = PAGE.top;
  function put(strip: Strip): void {
    if (y > PAGE.top) y += strip.gap ?? 0;
    strip.draw(y);
    y += strip.height;
  }
  strips.forEach((strip, index) => {
    let needed = strip.height;
    if (!strips[index - 1]?.keepsWithNext)
      for (let next = index + 1; strips[next - 1].keepsWithNext && next < strips.length; next++)
        needed += (strips[next].gap ?? 0) + strips[next].height;
    if (needed > PAGE.bottom - PAGE.top) needed = strip.height;
    if (y > PAGE.top && (strip.opensPage || y + (strip.gap ?? 0) + needed > PAGE.bottom)) {
      pdf.addPage();
      y = PAGE.top;
      strip.head?.forEach(put);
    }
    put(strip);
  });
}
