import type { Glyph, Cluster } from '../fonts/shaping.ts';
import type { Face } from '../fonts/typeface.ts';
import type { Line } from './lines.ts';

// PDFKit's own text knows neither direction nor clusters, so shaped glyphs are written here as ISO 32000-1, 9.7, has it.

/** A face in the file. A glyph gets a code for each text that it stands for, so that all text can be copied. */
interface Embedded {
  readonly name: string;
  readonly reference: PDFKit.PDFKitReference;
  readonly codes: Map<string, { code: number; glyph: number; text: string; width: number }>;
}

export interface Pen {
  /** Writes a line from its left end on the baseline, in the colour that is set. */
  write(line: Line, x: number, y: number, size: number): void;
  /** Puts the fonts into the file, once all is written. */
  close(): void;
}

const hex = (code: number): string => code.toString(16).padStart(4, '0');
const utf16 = (text: string): string => Buffer.from(text, 'utf16le').swap16().toString('hex');
const short = (value: number): number => Number(value.toFixed(2));
const MOST_IN_A_MAP_SECTION = 100;

function unicodeMap(texts: readonly string[]): string {
  const entries = texts.map((text, index) => `<${hex(index + 1)}> <${utf16(text)}>`);
  const sections = [];
  while (entries.length) {
    const some = entries.splice(0, MOST_IN_A_MAP_SECTION);
    sections.push(`${some.length} beginbfchar`, ...some, 'endbfchar');
  }
  return [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
    ...sections,
    'endcmap CMapName currentdict /CMap defineresource pop end end',
  ].join('\n');
}

function embed(pdf: PDFKit.PDFDocument, face: Face, { reference, codes }: Embedded, number: number): void {
  function object(dictionary: object, content?: Uint8Array): PDFKit.PDFKitReference {
    const made = pdf.ref(dictionary);
    made.end(content);
    return made;
  }
  const used = [...codes.values()];
  // A subset's name opens with six capitals of its own.
  const tag = String(number)
    .padStart(6, '0')
    .replace(/\d/g, (digit) => 'ABCDEFGHIJ'[Number(digit)]);
  const BaseFont = `${tag}+${face.source.family}`;
  const FontDescriptor = object({
    ...{ Type: 'FontDescriptor', FontName: BaseFont, Flags: 4, ItalicAngle: 0, StemV: 0 },
    ...{ FontBBox: [-1000, -500, 3000, 1500], Ascent: 900, Descent: -250, CapHeight: 714 },
    FontFile2: object({ Length1: face.bytes.length }, face.bytes),
  });
  const descendant = object({
    ...{ Type: 'Font', Subtype: 'CIDFontType2', BaseFont, FontDescriptor },
    // To PDFKit a plain string is a name.
    CIDSystemInfo: { Registry: new String('Adobe'), Ordering: new String('Identity'), Supplement: 0 },
    W: [1, used.map(({ width }) => width)],
    CIDToGIDMap: object({}, Buffer.from(hex(0) + used.map(({ glyph }) => hex(glyph)).join(''), 'hex')),
  });
  Object.assign(reference.data, {
    ...{ Type: 'Font', Subtype: 'Type0', BaseFont, Encoding: 'Identity-H', DescendantFonts: [descendant] },
    ToUnicode: object({}, Buffer.from(unicodeMap(used.map(({ text }) => text)))),
  });
  reference.end(undefined);
}

/** A cluster's glyphs, with `dx` measured from its left end. */
function partsOf({ glyphs }: Cluster): { letters: Glyph[]; marks: Glyph[] } {
  let reached = 0;
  const placed = glyphs.map((glyph) => ({
    ...glyph,
    dx: (reached += glyph.advance) - glyph.advance + glyph.dx,
  }));
  const letters = placed.filter(({ advance }) => advance > 0);
  return letters.length
    ? { letters, marks: placed.filter((glyph) => !letters.includes(glyph)) }
    : { letters: placed, marks: [] };
}

export function penOn(pdf: PDFKit.PDFDocument): Pen {
  const fonts = new Map<Face, Embedded>();

  function fontOf(face: Face): Embedded {
    const font = fonts.get(face) ?? { name: `T${fonts.size}`, reference: pdf.ref({}), codes: new Map() };
    fonts.set(face, font);
    (pdf.page.fonts as Record<string, unknown>)[font.name] = font.reference;
    return font;
  }

  function codeOf(face: Face, glyph: number, text: string): { code: number; width: number } {
    const { codes } = fontOf(face);
    const key = `${glyph} ${text}`;
    if (!codes.has(key)) {
      const width = short((1000 * face.font.glyphHAdvance(glyph)) / face.unitsPerEm);
      codes.set(key, { code: codes.size + 1, glyph, text, width });
    }
    return codes.get(key)!;
  }

  return {
    write({ clusters }, x, y, size) {
      if (clusters.length === 0) return;
      // The page's y runs downwards, so the text matrix turns glyphs upright again.
      let content = `BT 1 0 0 -1 ${short(x)} ${short(y)} Tm [`;
      const interrupt = (operators: string): string => (content += `] TJ ${operators} [`);
      // In ems from the line's left end: where the viewer's pen stands, and where the cluster starts.
      let [at, start, rise] = [0, 0, 0];
      let current: Face | undefined;

      function show(face: Face, glyphs: readonly Glyph[], text: string): void {
        const isSpan = glyphs.length > 1 || !text;
        if (isSpan) interrupt(`/Span << /ActualText <feff${utf16(text)}> >> BDC`);
        glyphs.forEach(({ id, dx, dy }, index) => {
          const { code, width } = codeOf(face, id, index ? '' : text);
          if (dy !== rise) interrupt(`${short((rise = dy) * size)} Ts`);
          content += `${short(1000 * (at - start - dx)) || ''}<${hex(code)}>`;
          at = start + dx + width / 1000;
        });
        if (isSpan) interrupt('EMC');
      }

      for (const cluster of clusters) {
        if (cluster.face !== current)
          interrupt(`/${fontOf((current = cluster.face)).name} ${short(size)} Tf`);
        // Viewers find the spaces between words from where glyphs stand, so the letters bear the text and not their marks.
        const { letters, marks } = partsOf(cluster);
        if (marks.length) show(cluster.face, marks, '');
        show(cluster.face, letters, cluster.text);
        start += cluster.width;
      }
      pdf.addContent(`${content}] TJ 0 Ts ET`.replaceAll('[] TJ ', '').replaceAll('><', ''));
    },
    close: () => [...fonts].forEach(([face, font], number) => embed(pdf, face, font, number)),
  };
}
