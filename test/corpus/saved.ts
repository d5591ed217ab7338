import { burn } from '@kenjiuno/msgreader/lib/Burner.js';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';

// Each function saves content in one format, following that format's specification.

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
export const tagged = (tag, paragraphs) =>
  paragraphs.map((text) => `<${tag}>${escaped(text)}</${tag}>`).join('\n');
export const wrapped = (text, width) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'gm'), '$1\n').trimEnd();

export function zip(files) {
  return zipSync(
    Object.fromEntries(
      Object.entries<string | Uint8Array>(files).map(([path, content]) => [path, Buffer.from(content)]),
    ),
  );
}

const OPEN_XML = 'http://schemas.openxmlformats.org';

export function docx(body, parts = {}) {
  return zip({
    'word/document.xml': `<w:document xmlns:w="${OPEN_XML}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ...parts,
  });
}
export const run = (text) => `<w:r><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;

export function odt(body, manifest = '', parts = {}) {
  return zip({
    ...parts,
    'META-INF/manifest.xml': `<manifest:manifest>${manifest}</manifest:manifest>`,
    'content.xml': `<office:document-content><office:body><office:text>${body}</office:text></office:body></office:document-content>`,
  });
}

/** The chapters are stored in the opposite order to that in which they are read. */
export function epub(chapters, parts = {}) {
  const names = chapters.map((_, at) => `part ${9 - at}.xhtml`);
  const items = names.map(
    (name, at) => `<item id="c${at}" href="text/${encodeURI(name)}" media-type="application/xhtml+xml"/>`,
  );
  const spine = names.map((_, at) => `<itemref idref="c${at}"/>`);
  const pages = names.map((name, at) => [
    `OPS/text/${name}`,
    `<?xml version="1.0"?><html><head><title>Title</title></head><body>${chapters[at]}</body></html>`,
  ]);
  return zip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml':
      '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
    'OPS/book.opf': `<package><manifest>${items.toReversed().join('')}</manifest><spine>${spine.join('')}</spine></package>`,
    ...Object.fromEntries(pages.toReversed()),
    ...parts,
  });
}

export function rtf(paragraphs) {
  const signs = (text) => text.replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0)}?`);
  return `{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0 Times;}}\\f0 ${paragraphs.map(signs).join('\\par\n')}}`;
}

/** Sheets by name, each a list of rows of strings, numbers or nulls. */
export function xlsx(sheets) {
  const names = Object.keys(sheets);
  const strings = [];
  const cell = (value, place) =>
    value === null
      ? ''
      : typeof value === 'number'
        ? `<c r="${place}"><v>${value}</v></c>`
        : `<c r="${place}" t="s"><v>${strings.push(value) - 1}</v></c>`;
  const row = (values, at) =>
    `<row r="${at + 1}">${values.map((value, column) => cell(value, 'ABCDEFGH'[column] + (at + 1))).join('')}</row>`;
  const space = `xmlns="${OPEN_XML}/spreadsheetml/2006/main"`;
  const links = `${OPEN_XML}/officeDocument/2006/relationships`;
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${links}/${type}" Target="${target}"/>`;
  return zip({
    'xl/workbook.xml': `<workbook ${space} xmlns:r="${links}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => link(`s${at}`, 'worksheet', `worksheets/sheet${at}.xml`)).join('')}${link('t', 'sharedStrings', 'sharedStrings.xml')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet ${space}><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
    'xl/sharedStrings.xml': `<sst ${space}>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
  });
}

/** A compound file of Microsoft's, with these streams. */
export function compound(streams) {
  const entries = Object.entries<Buffer>(streams).map(([name, bytes]) => ({
    name,
    type: 2,
    length: bytes.length,
    binaryProvider: () => new Uint8Array(bytes),
  }));
  return burn([
    { name: 'Root Entry', type: 5, length: 0, children: entries.map((_, at) => at + 1) },
    ...entries,
  ]);
}

/** An Outlook message, in Unicode or else in Windows-1252. */
export function msg(fields, isUnicode = true) {
  const tags = { kind: '001A', subject: '0037', name: '0C1A', address: '0C1F', body: '1000', html: '1013' };
  const streams = Object.entries<string>({ kind: 'IPM.Note', ...fields }).map(([field, value]) => [
    `__substg1.0_${tags[field]}${isUnicode ? '001F' : '001E'}`,
    iconv.encode(value, isUnicode ? 'utf16le' : 'windows-1252'),
  ]);
  return compound({ '__properties_version1.0': Buffer.alloc(32), ...Object.fromEntries(streams) });
}

const HELVETICA = '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>';

/** Pages of lines, each with its distance from the top in points, or else in PDF's own operators. */
export function pdf(pages, trailer = '', font = HELVETICA) {
  const shown = (line) =>
    typeof line === 'string'
      ? line
      : `BT /F 10 Tf 50 ${800 - line[0]} Td <${iconv.encode(line[1], 'windows-1252').toString('hex')}> Tj ET`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    font,
    ...pages.flatMap((lines, at) => {
      const stream = lines.map(shown).join('\n');
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${file}${index}trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF`;
}

/** The body of a printed page. An empty line leaves a gap. */
export const printed = (lines) => lines.map((text, at) => [80 + 12 * at, text]).filter(([, text]) => text);

export function eml(from, body, headers = 'Content-Type: text/plain; charset=utf-8') {
  return `From: ${from}\r\nTo: you@example.org\r\nSubject: Accounts\r\nMIME-Version: 1.0\r\n${headers}\r\n\r\n${body}\r\n`;
}

export const mbox = (messages) =>
  messages.map((message) => `From - Mon Oct 14 09:00:00 2024\n${message}\n`).join('');
