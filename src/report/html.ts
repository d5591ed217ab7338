import {
  directionOf,
  isNumeric,
  type Block,
  type Listing,
  type Report,
  type ReportFile,
} from './document.ts';
import { figureOf } from '../figures/figure.ts';
import { escaped } from '../figures/markup.ts';
import { svgOf } from '../figures/svg.ts';
import { WEIGHTS, fontsFor, type Fonts } from './fonts/shaping.ts';
import { INKS, SIZES, shadeColour } from './style.ts';

/** The page can run nothing and fetch nothing, whatever a text holds. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";

const em = (points: number): string => `${(points / SIZES.body).toFixed(2)}rem`;

/** The page is paper in any theme, so that every reader sees the colours that its text speaks of. */
const STYLE = `
html { color-scheme: only light; font-size: 15px; line-height: 1.45; color: ${INKS.ink}; background: #fff; print-color-adjust: exact; }
body { max-width: 52rem; margin: 3rem auto; padding: 0 1.5rem; overflow-wrap: break-word; }
h1, h2, h3, h4, th { font-family: var(--bold); font-weight: ${WEIGHTS.bold}; break-after: avoid; }
${SIZES.headings.map((size, level) => `h${level + 1} { font-size: ${em(size)}; margin: 1.3em 0 0.3em; }`).join('\n')}
h1, h2, a { color: ${INKS.finding}; }
h2 { padding-top: 0.5rem; border-top: 1px solid ${INKS.rule}; }
p, dd, td { white-space: pre-wrap; }
p { margin: 0.5rem 0; }
nav { margin: 1rem 0; columns: 2; } nav a { display: block; }
.finding, .warning { padding-left: 0.9rem; border-left: 4px solid ${INKS.warning}; }
.finding { font-size: ${em(SIZES.finding)}; border-color: ${INKS.finding}; }
.note, dt, .beneath { color: ${INKS.muted}; }
.note, table, dl { font-size: ${em(SIZES.table + 0.5)}; }
.item { display: list-item; margin-left: 1.2rem; }
dl { display: grid; grid-template-columns: 12rem minmax(0, 1fr); gap: 0.2rem 1rem; } dd { margin: 0; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.25rem 0.9rem 0.25rem 0; text-align: left; vertical-align: top; }
td { max-width: 28rem; } dd[dir] { text-align: left; }
th { border-bottom: 1px solid ${INKS.muted}; }
tbody { border-bottom: 1px solid ${INKS.rule}; break-inside: avoid; }
.beneath td { padding: 0 0 0.25rem 0.9rem; font-size: 0.9em; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
svg { display: block; max-width: 100%; height: auto; margin: 0.5rem auto; }
.against { text-decoration: underline ${INKS.muted}; text-underline-offset: 0.25em; }
@media print { html { font-size: ${SIZES.body}pt; } body { margin: 0; } nav { display: none; } .opens { break-before: page; } }`;

/** Each face is a family of its own, so that the browser falls back through them as the PDF does. */
function fontStyle(fonts: Fonts): string {
  const rules = (['regular', 'bold'] as const).flatMap((weight) => {
    const { faces } = fonts[weight];
    const names = faces.map((_, index) => `${weight}${index}`);
    return [
      `:root { --${weight}: ${names.join(', ')}, sans-serif; }`,
      ...faces.map(
        ({ bytes }, index) =>
          `@font-face { font-family: ${names[index]}; font-weight: ${WEIGHTS[weight]}; src: url(data:font/ttf;base64,${bytes.toString('base64')}); }`,
      ),
    ];
  });
  return [...rules, 'html { font-family: var(--regular); }'].join('\n');
}

const leftward = (text: string): string => (directionOf(text) === 'rtl' ? ' dir="rtl"' : '');

/** The only way by which text enters the page. */
const element = (tag: string, text: string, attributes = ''): string =>
  `<${tag}${attributes}${leftward(text)}>${escaped(text)}</${tag}>`;

function tableHtml({ title, columns, rows }: Listing): string {
  const line = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((text, place) => element(tag, text, isNumeric(columns[place]) ? ' class="number"' : '')).join('')}</tr>`;
  const under = (text?: string): string =>
    text ? `<tr class="beneath">${element('td', text, ` colspan="${columns.length}"`)}</tr>` : '';
  return [
    `<div class="scroll" tabindex="0"><table aria-label="${escaped(title)}">`,
    `<thead>${line(
      'th',
      columns.map(({ label }) => label),
    )}</thead>`,
    ...rows.map(({ cells, beneath }) => `<tbody>${line('td', cells)}${under(beneath)}</tbody>`),
    '</table></div>',
  ].join('\n');
}

function blockHtml(block: Block, index: number, fonts: Fonts): string {
  switch (block.kind) {
    case 'heading':
      return element(
        `h${block.level + 1}`,
        block.text,
        ` id="part-${index}"${block.opensPage ? ' class="opens"' : ''}`,
      );
    case 'paragraph':
      return element('p', block.text, ` class="${block.style}"`);
    case 'facts':
      return `<dl>${block.pairs.map(([name, value]) => element('dt', name) + element('dd', value)).join('')}</dl>`;
    case 'table':
      return tableHtml(block);
    case 'chart':
      return svgOf(figureOf(block.chart, block.table, fonts.ruler, block.colours), 'inherit');
    case 'shaded': {
      const spans = block.stretches.map(({ text, shade }) =>
        shade
          ? `<span${shade < 0 ? ' class="against"' : ''} style="background: ${shadeColour(shade, block.sides)}">${escaped(text)}</span>`
          : escaped(text),
      );
      return `<p${leftward(block.stretches.map(({ text }) => text).join(''))}>${spans.join('')}</p>`;
    }
  }
}

/** One file that holds its own fonts, styles and charts. */
export async function htmlOf(report: Report): Promise<ReportFile> {
  const fonts = await fontsFor(report);
  const { title, blocks, warnings } = report;
  const links = blocks.map((block, index) =>
    block.kind === 'heading' && block.level === 1 ? element('a', block.text, ` href="#part-${index}"`) : '',
  );
  const page = [
    '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escaped(title)}</title>`,
    `<style>${STYLE}\n${fontStyle(fonts)}</style>\n</head>\n<body>\n<main>`,
    ...blocks
      .map((block, index) => blockHtml(block, index, fonts))
      .toSpliced(
        blocks.findIndex((block) => block.kind === 'heading' && block.opensPage),
        0,
        `<nav aria-label="Contents">${links.join('')}</nav>`,
      ),
    '</main>\n</body>\n</html>\n',
  ];
  return { bytes: Buffer.from(page.join('\n')), warnings };
}
