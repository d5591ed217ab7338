import { execFileSync } from 'node:child_process';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import Papa from 'papaparse';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** Each page's pieces of text with their places in points from the top left, as PDF.js reads them. */
export async function pagesOf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items }: any = await page.getTextContent();
    const piece = ({ str, width, transform: [, , , , x, y] }) => ({
      text: str,
      x,
      y: page.view[3] - y,
      width,
    });
    pages.push(items.filter(({ str }) => str.trim()).map(piece));
  }
  return pages;
}

export const pdfText = async (bytes) =>
  (await pagesOf(bytes))
    .flat()
    .map(({ text }) => text)
    .join(' ');

/** What Poppler would copy, without the marks that it puts around right-to-left words. */
export const copied = (bytes) =>
  execFileSync('pdftotext', ['-', '-'], { input: bytes, encoding: 'utf8' }).replace(/[\u202a-\u202e]/g, '');

export function pageOf(bytes) {
  const [tags, attributes] = [new Set(), new Set()];
  let [text, last] = ['', ''];
  new Parser({
    onopentag(tag, own) {
      tags.add((last = tag));
      for (const name of Object.keys(own)) attributes.add(name);
    },
    ontext: (more) => (text += last === 'style' ? '' : more),
    onclosetag: (tag) => (text += tag === 'span' ? '' : ' '),
  }).end(Buffer.from(bytes).toString());
  return { tags, attributes, text };
}

/** A Word file's text, its headings by style, and how many tables and pictures it has. */
export function wordOf(bytes) {
  const files = unzipSync(bytes);
  const headings = [];
  let [text, style, tables] = ['', '', 0];
  new Parser(
    {
      onopentag(tag, own) {
        if (tag === 'w:p') [text, style] = [`${text} `, ''];
        if (tag === 'w:pStyle') style = own['w:val'];
        if (tag === 'w:tbl') tables++;
      },
      ontext(more) {
        text += more;
        if (style.startsWith('Heading')) headings.push(`${style} ${more}`);
      },
    },
    { xmlMode: true },
  ).end(Buffer.from(files['word/document.xml']).toString());
  return {
    text,
    headings,
    tables,
    pictures: Object.keys(files).filter((name) => name.endsWith('.png')).length,
  };
}

export const tablesOf = (bytes): Record<string, any[]> =>
  Object.fromEntries(
    Object.entries(unzipSync(bytes)).map(([name, csv]) => [
      name,
      Papa.parse(Buffer.from(csv).toString(), { header: true, skipEmptyLines: true }).data,
    ]),
  );

/** Without white space, so that it does not matter where lines end. */
export const joined = (text) => text.replace(/\s+/g, '');
