import { OPS, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** What a page draws, as far as it tells a scan from a typed page. */
export interface Drawing {
  readonly isEmpty: boolean;
  /** True where pictures cover much of it, as a logo does not. */
  readonly isPicture: boolean;
  readonly hasUnseenText: boolean;
}

const PICTURES: readonly number[] = [
  OPS.paintImageXObject,
  OPS.paintImageMaskXObject,
  OPS.paintInlineImageXObject,
];
const LEAST_COVER = 0.25;
const INVISIBLE = 3;

/** By how much a matrix enlarges an area. */
const growthOf = ([a, b, c, d]: readonly number[]): number => Math.abs(a * d - b * c);

export async function drawingOf(page: PDFPageProxy): Promise<Drawing> {
  const { fnArray: steps, argsArray } = await page.getOperatorList();
  const saved: number[] = [];
  let [growth, covered, hasUnseenText] = [1, 0, false];
  steps.forEach((step, at) => {
    const values = argsArray[at] as unknown[];
    if (step === OPS.save || step === OPS.paintFormXObjectBegin) saved.push(growth);
    if (step === OPS.restore || step === OPS.paintFormXObjectEnd) growth = saved.pop() ?? 1;
    if (step === OPS.transform) growth *= growthOf(values as number[]);
    if (step === OPS.paintFormXObjectBegin && values[0]) growth *= growthOf(values[0] as number[]);
    if (step === OPS.setTextRenderingMode && values[0] === INVISIBLE) hasUnseenText = true;
    // A picture is drawn on the unit square.
    if (PICTURES.includes(step)) covered += growth;
  });
  const [left, bottom, right, top] = page.view;
  return {
    isEmpty: steps.length === 0,
    isPicture: covered >= LEAST_COVER * (right - left) * (top - bottom),
    hasUnseenText,
  };
}
