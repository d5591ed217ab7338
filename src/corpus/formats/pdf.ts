import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { Problem } from '../../core/problem.ts';
import { ILLEGIBLE, Scan, scanContent } from '../ocr/scan.ts';
import type { ReadOptions } from '../reading.ts';
import type { Content } from './content.ts';
import { isGarbled } from './garbling.ts';
import { NO_TEXT, pageNotes, runningText, type Line } from './pages.ts';
import { drawingOf } from './pdf-drawing.ts';
import { withPdf } from './pdf-file.ts';
import { linesOf, type Run } from './typesetting.ts';

interface Page {
  /** From 1. */
  readonly number: number;
  readonly lines: readonly Line[];
  /** True where it may be a picture of text. */
  readonly isScan?: boolean;
  /** True where its text lies unseen over a picture, as a scanner's OCR leaves it. */
  readonly isOverlaid?: boolean;
}

/** A scanned page may have this much text of its own: a stamp, a page number or an exhibit's label. */
const STAMP_LETTERS = 150;
/** With more of its text garbled, no page of a file is trusted. */
const MOST_GARBLED = 0.2;
const GARBLED =
  'its text layer is garbled, and does not say what the pages show. Save the pages as PNG or TIFF and add those, for OCR';

const textOf = (lines: readonly Line[]): string => lines.map(({ text }) => text).join('\n');
const lettersIn = (lines: readonly Line[]): number => textOf(lines).match(/\p{L}/gu)?.length ?? 0;
const numbersOf = (pages: readonly Page[]): number[] => pages.map(({ number }) => number);

async function runsOf(page: PDFPageProxy): Promise<Run[]> {
  // Normalising would turn an ellipsis into three stops.
  const { items } = await page.getTextContent({ disableNormalization: true });
  const view = page.getViewport({ scale: 1 });
  return items.flatMap((item) => {
    if (!('str' in item) || item.str === '') return [];
    const [left, top] = view.convertToViewportPoint(
      item.transform[4] as number,
      item.transform[5] as number,
    ) as number[];
    return { text: item.str, left, right: left + item.width, top, height: item.height };
  });
}

async function pageOf(pdf: PDFDocumentProxy, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const lines = linesOf(await runsOf(page));
  const isBare = lettersIn(lines) < STAMP_LETTERS;
  // To see what a page draws is slow, so of the pages with text only three are looked at.
  const isLookedAt = isBare || [1, Math.ceil(pdf.numPages / 2), pdf.numPages].includes(number);
  const drawing = isLookedAt ? await drawingOf(page) : undefined;
  page.cleanup();
  if (!drawing) return { number, lines };
  return {
    number,
    lines,
    // Without any text, what is drawn may be letters that were turned into outlines.
    isScan: lines.length === 0 ? !drawing.isEmpty : isBare && drawing.isPicture,
    isOverlaid: drawing.isPicture && drawing.hasUnseenText,
  };
}

export async function readPdf(bytes: Uint8Array, { recognised }: ReadOptions): Promise<Content> {
  const pages = await withPdf(bytes, async (pdf) => {
    const found: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) found.push(await pageOf(pdf, number));
    return found;
  });
  const lengthOf = (some: readonly Page[]): number => textOf(some.flatMap(({ lines }) => lines)).length;
  const garbled = pages.filter(({ lines }) => isGarbled(textOf(lines)));
  if (lengthOf(garbled) > MOST_GARBLED * lengthOf(pages)) throw new Problem(GARBLED);
  const scans = pages.filter(({ isScan }) => isScan);
  if (scans.length > 0 && !recognised) throw new Scan(numbersOf(scans));

  const seen = ({ number }: Page): readonly Line[] => recognised?.get(number) ?? [];
  // A logo, or the label of a figure in a typed document, does not make it a scan.
  const least = pages.some(({ lines }) => lettersIn(lines) >= STAMP_LETTERS) ? STAMP_LETTERS / 2 : 0;
  const scanned = scans.filter(
    (page) => lettersIn(seen(page)) > Math.max(least, 1.5 * lettersIn(page.lines)),
  );
  const texts = pages.map((page) =>
    scanned.includes(page) ? seen(page) : garbled.includes(page) ? [] : page.lines,
  );
  const original = runningText(texts);
  if (scans.length > 0 && !/\p{L}/u.test(original)) throw new Problem(ILLEGIBLE);
  const blank = pages.filter((page, at) => texts[at].length === 0 && !garbled.includes(page));
  const notes = [
    ...pageNotes(numbersOf(blank), NO_TEXT),
    ...pageNotes(numbersOf(garbled), 'The text layer is garbled, and was left out,'),
  ];
  const isOcr = scanned.length > 0 || pages.some(({ isOverlaid }) => isOverlaid);
  return isOcr ? scanContent('pdf', original, notes) : { format: 'pdf', notes, pieces: [{ original }] };
}
