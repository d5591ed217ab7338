import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { scanOf } from '../../bench/scans.ts';

export const NOTE = 'The heron came back at dusk, so I left the lantern by the pond and went home.';
export const REPLY = 'Did you plant the walnut yet, and is my compass still in the shed behind the house?';

/** A strip of a page, which is quick to read. */
export const strip = (text, more = {}) => scanOf(text, { dpi: 200, height: 2, ...more });
export const png = (text, more = {}) => strip(text, more).toBuffer('image/png');

/** Each page has a picture, typed words, or both. */
export function scannedPdf(pages) {
  const file = new PDFDocument({ autoFirstPage: false });
  for (const { picture, typed, isUnseen, width = 900 } of pages) {
    file.addPage({ size: [900, 220], margin: 10 });
    if (picture) file.image(picture, 0, 0, { width });
    if (isUnseen) file.addContent('3 Tr');
    if (typed) file.fontSize(9).text(typed, 10, 170);
  }
  file.end();
  return buffer(file);
}
