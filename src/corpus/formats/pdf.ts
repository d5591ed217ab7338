import { getDocumentProxy } from 'unpdf';
import { Problem } from '../../core/problem.ts';
import { counted, listed } from '../../core/wording.ts';
import { ENCRYPTED } from '../causes.ts';
import type { Content } from './content.ts';
import { runningText, type Line } from './pages.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

async function linesOf(pdf: Pdf, number: number): Promise<Line[]> {
  const page = await pdf.getPage(number);
  // Normalising would turn an ellipsis into three stops.
  const { items } = await page.getTextContent({ disableNormalization: true });
  const { transform: view } = page.getViewport({ scale: 1 });
  const lines: { text: string; top: number; height: number }[] = [];
  for (const item of items) {
    if (!('str' in item) || item.str === '') continue;
    const [x, y] = item.transform.slice(4) as number[];
    const top = view[1] * x + view[3] * y + view[5];
    const last = lines.at(-1);
    if (
      last &&
      (item.str.trim() === '' || Math.abs(top - last.top) < 0.6 * Math.max(item.height, last.height))
    )
      last.text += item.str;
    else lines.push({ text: item.str, top, height: item.height });
  }
  page.cleanup();
  return lines.map((line) => ({ ...line, text: line.text.trim() })).filter(({ text }) => text !== '');
}

export async function readPdf(bytes: Uint8Array): Promise<Content> {
  // The library takes its input's memory for its own, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch((error: unknown) => {
    throw error instanceof Error && error.name === 'PasswordException' ? new Problem(ENCRYPTED) : error;
  });
  const pages: Line[][] = [];
  try {
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await linesOf(pdf, number));
  } finally {
    await pdf.loadingTask.destroy();
  }
  const original = runningText(pages);
  if (!/\p{L}/u.test(original))
    throw new Problem(
      'it is a scan that needs OCR. Have its text recognised first, in a PDF editor or a scanning program',
    );
  const blank = pages.flatMap((lines, at) => (lines.length === 0 ? [String(at + 1)] : []));
  const notes =
    blank.length > 0
      ? [`No text on ${counted(blank.length, 'page')} (${listed(blank)}). A scanned page needs OCR.`]
      : [];
  return { format: 'pdf', notes, pieces: [{ original }] };
}
