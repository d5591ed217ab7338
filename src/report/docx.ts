import {
  AlignmentType,
  BorderStyle,
  Document,
  Footer,
  HeadingLevel,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TabStopType,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
  WidthType,
  type IParagraphOptions,
  type IParagraphStyleOptions,
  type IRunOptions,
} from 'docx';
import { figureOf } from '../figures/figure.ts';
import { revealed } from '../figures/markup.ts';
import { sum } from '../math/statistics.ts';
import {
  directionOf,
  isNumeric,
  type Block,
  type Listing,
  type Picture,
  type Report,
  type ReportFile,
} from './document.ts';
import { fontsFor, type Fonts } from './fonts/shaping.ts';
import { pngOf } from './picture.ts';
import { INKS, SIZES, shadeColour } from './style.ts';

/** A4, in twentieths of a point. */
const PAGE = { width: 11906, height: 16838, margin: 1150 };
const WIDTH = PAGE.width - 2 * PAGE.margin;
const TWIPS_A_PIXEL = 15;
const TALLEST_PIXELS = 820;
const HEADINGS = [HeadingLevel.TITLE, HeadingLevel.HEADING_1, HeadingLevel.HEADING_2, HeadingLevel.HEADING_3];
const STYLES = { body: 'Normal', finding: 'Finding', warning: 'Warning', note: 'Note', item: undefined };
/** A column gets room for its longest word and, up to so many characters, for its longest cell. */
const WIDEST_CELL = 40;

const hex = (colour: string): string => colour.slice(1);
const halves = (points: number): number => Math.round(2 * points);
const ruleIn = (colour: string, size = 4) =>
  ({ style: BorderStyle.SINGLE, size, color: hex(colour) }) as const;

/** The only way by which text enters the file. */
function runsOf(text: string, options: IRunOptions = {}): TextRun[] {
  return text.split('\n').map(
    (line, at) =>
      new TextRun({
        ...options,
        text: revealed(line),
        break: at ? 1 : 0,
        rightToLeft: directionOf(line) === 'rtl' || undefined,
      }),
  );
}

const paragraphOf = (text: string, options: IParagraphOptions): Paragraph =>
  new Paragraph({
    ...options,
    bidirectional: directionOf(text) === 'rtl' || undefined,
    children: runsOf(text),
  });

function tableOf(widths: readonly number[], rows: readonly TableRow[]): (Table | Paragraph)[] {
  const columnWidths = widths.map((own) => Math.round((WIDTH * own) / sum(widths)));
  const width = { size: WIDTH, type: WidthType.DXA };
  const margins = { top: 25, bottom: 25, left: 0, right: 110 };
  // Word joins two tables that nothing parts.
  return [
    new Table({ rows, columnWidths, width, margins, layout: 'fixed', borders: TableBorders.NONE }),
    new Paragraph({ style: 'Cell' }),
  ];
}

function listingOf({ columns, rows }: Listing): (Table | Paragraph)[] {
  const line = (cells: readonly string[], style: string, rule?: string): TableRow =>
    new TableRow({
      tableHeader: style === 'TableHead' || undefined,
      cantSplit: true,
      children: cells.map(
        (text, place) =>
          new TableCell({
            columnSpan: cells.length === 1 ? columns.length : undefined,
            borders: rule ? { bottom: ruleIn(rule) } : undefined,
            children: [
              paragraphOf(text, {
                style,
                alignment: cells.length > 1 && isNumeric(columns[place]) ? AlignmentType.RIGHT : undefined,
              }),
            ],
          }),
      ),
    });
  const widths = columns.map(({ label }, place) => {
    const longest = rows.reduce((most, { cells }) => Math.max(most, cells[place].length), 0);
    return 3 + Math.max(...label.split(' ').map(({ length }) => length), Math.min(longest, WIDEST_CELL));
  });
  return tableOf(widths, [
    line(
      columns.map(({ label }) => label),
      'TableHead',
      INKS.muted,
    ),
    ...rows.flatMap(({ cells, beneath }) =>
      beneath ? [line(cells, 'Cell'), line([beneath], 'Aside', INKS.rule)] : line(cells, 'Cell', INKS.rule),
    ),
  ]);
}

async function pictureOf({ chart, table, colours }: Picture, fonts: Fonts): Promise<Paragraph> {
  const figure = figureOf(chart, table, fonts.ruler, colours);
  const scale = Math.min(0.9, WIDTH / TWIPS_A_PIXEL / figure.width, TALLEST_PIXELS / figure.height);
  const title = revealed(chart.title);
  const image = new ImageRun({
    type: 'png',
    data: await pngOf(figure, fonts),
    transformation: { width: scale * figure.width, height: scale * figure.height },
    altText: { name: title, title, description: title },
  });
  return new Paragraph({ alignment: AlignmentType.CENTER, children: [image] });
}

async function partsOf(block: Block, fonts: Fonts): Promise<(Table | Paragraph)[]> {
  switch (block.kind) {
    case 'heading':
      return [
        paragraphOf(block.text, {
          heading: HEADINGS[block.level],
          pageBreakBefore: block.opensPage || undefined,
        }),
      ];
    case 'paragraph':
      return [
        paragraphOf(block.text, {
          style: STYLES[block.style],
          bullet: block.style === 'item' ? { level: 0 } : undefined,
        }),
      ];
    case 'facts': {
      const cell = (text: string, place: number): TableCell =>
        new TableCell({ children: [paragraphOf(text, { style: place ? 'Cell' : 'Aside' })] });
      return tableOf(
        [1, 3],
        block.pairs.map((pair) => new TableRow({ cantSplit: true, children: pair.map(cell) })),
      );
    }
    case 'table':
      return listingOf(block);
    case 'chart':
      return [await pictureOf(block, fonts)];
    case 'shaded': {
      const children = block.stretches.flatMap(({ text, shade }) =>
        runsOf(
          text,
          shade
            ? {
                shading: { fill: hex(shadeColour(shade, block.sides)) },
                underline: shade < 0 ? {} : undefined,
              }
            : {},
        ),
      );
      return [new Paragraph({ children })];
    }
  }
}

function paragraphStyles(): IParagraphStyleOptions[] {
  const barred = (colour: string): IParagraphStyleOptions['paragraph'] => ({
    indent: { left: 200 },
    border: { left: { ...ruleIn(colour, 18), space: 6 } },
  });
  const tight = { spacing: { after: 0 } };
  const [small, muted] = [halves(SIZES.table + 0.5), hex(INKS.muted)];
  return [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    ...[
      {
        id: 'Finding',
        name: 'Finding',
        run: { size: halves(SIZES.finding) },
        paragraph: barred(INKS.finding),
      },
      { id: 'Warning', name: 'Warning', paragraph: barred(INKS.warning) },
      { id: 'Note', name: 'Note', run: { size: small, color: muted } },
      { id: 'Cell', name: 'Table text', run: { size: small }, paragraph: tight },
      {
        id: 'TableHead',
        name: 'Table head',
        run: { size: small, bold: true },
        paragraph: { ...tight, keepNext: true },
      },
      { id: 'Aside', name: 'Table aside', run: { size: small, color: muted }, paragraph: tight },
    ].map((style) => ({ ...style, basedOn: 'Normal', quickFormat: true })),
  ];
}

/** A file that Word can edit: everything is set by styles, and a chart is a picture. */
export async function docxOf(report: Report): Promise<ReportFile> {
  const fonts = await fontsFor({ title: '', blocks: report.blocks.filter(({ kind }) => kind === 'chart') });
  const children = [];
  for (const block of report.blocks) children.push(...(await partsOf(block, fonts)));
  const [title, heading1, heading2, heading3] = SIZES.headings.map((size, level) => ({
    run: { size: halves(size + 0.5), bold: true, color: hex(level < 2 ? INKS.finding : INKS.ink) },
    paragraph: {
      keepNext: true,
      outlineLevel: level ? level - 1 : undefined,
      spacing: { before: [0, 300, 200, 140][level], after: 60 },
    },
  }));
  const number = new TextRun({
    children: [new Tab(), 'Page ', PageNumber.CURRENT, ' of ', PageNumber.TOTAL_PAGES],
  });
  const foot = new Paragraph({
    style: 'Note',
    tabStops: [{ type: TabStopType.RIGHT, position: WIDTH }],
    children: [...runsOf(report.title), number],
  });
  const { margin, ...size } = PAGE;
  const document = new Document({
    title: revealed(report.title),
    creator: revealed(report.analyst) || 'Publius',
    lastModifiedBy: 'Publius',
    styles: {
      default: {
        document: {
          run: { font: 'Arial', size: halves(SIZES.body), language: { value: 'en-GB' } },
          paragraph: { spacing: { after: 90 } },
        },
        ...{ title, heading1, heading2, heading3 },
      },
      paragraphStyles: paragraphStyles(),
    },
    sections: [
      {
        properties: { page: { size, margin: { top: margin, bottom: margin, left: margin, right: margin } } },
        footers: { default: new Footer({ children: [foot] }) },
        children,
      },
    ],
  });
  return { bytes: await Packer.toBuffer(document), warnings: report.warnings };
}
