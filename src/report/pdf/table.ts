import { range } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';
import { isNumeric, type Facts, type Listing } from '../document.ts';
import { INKS, SIZES } from '../style.ts';
import { passageOf, type Passage } from './lines.ts';
import { LEADING, PAGE, drawLine, lineStrips, rule, type Setting, type Sheet, type Strip } from './sheet.ts';

const GUTTER = 9;
const PADDING = 2.5;
/** A longer word is broken rather than allowed to push columns off the page. */
const WIDEST_WORD = 110;
/** A column of prose gets this much before the table is parted. */
const NARROWEST_PROSE = 70;
/** A row of more lines may go on to the next page. */
const MOST_LINES_KEPT = 8;
/** A table of more rows may be parted, though never just before its last row. */
const MOST_ROWS_KEPT = 10;
const NAME_WIDTH = 118;

/** Cells side by side, a strip for each line. */
function rowStrips(sheet: Sheet, cells: readonly Passage[], settings: readonly Setting[]): Strip[] {
  const lines = cells.map((cell, place) => cell.lines(settings[place].width / settings[place].size));
  return range(Math.max(...lines.map(({ length }) => length))).map((number) => ({
    height: settings[0].size * LEADING,
    draw: (y) =>
      lines.forEach((own, place) => own[number] && drawLine(sheet, own[number], y, settings[place])),
  }));
}

/** Lines as one row, with room around it and a rule below. */
function ruled(sheet: Sheet, lines: readonly Strip[], colour: string, head?: readonly Strip[]): Strip[] {
  return lines.map((line, number) => {
    const isLast = number === lines.length - 1;
    const [above, below] = [number ? 0 : PADDING, isLast ? PADDING : 0];
    return {
      height: above + line.height + below,
      keepsWithNext: !head || (!isLast && lines.length <= MOST_LINES_KEPT),
      head,
      draw(y) {
        line.draw(y + above);
        if (isLast) rule(sheet, y + above + line.height + below, colour);
      },
    };
  });
}

/** Columns that do not fit the page go on in another band, which repeats the first column. */
function bandsOf(least: readonly number[]): number[][] {
  const bands = [[0]];
  for (const place of range(least.length).slice(1)) {
    const band = [...bands[bands.length - 1], place];
    if (band.length > 2 && sum(band.map((own) => least[own] + GUTTER)) - GUTTER > PAGE.width)
      bands.push([0, place]);
    else bands[bands.length - 1] = band;
  }
  return bands;
}

/** Each column gets its least. What is left goes first to those that need little more to stay on one line. */
function widthsOf(least: readonly number[], most: readonly number[]): number[] {
  let spare = PAGE.width - GUTTER * (least.length - 1) - sum(least);
  const widths = [...least];
  range(least.length)
    .sort((a, b) => most[a] - least[a] - (most[b] - least[b]))
    .forEach((place, turn) => {
      const more = Math.min(most[place] - least[place], spare / (least.length - turn));
      widths[place] += more;
      spare -= more;
    });
  return widths.map((width) => width + spare / least.length);
}

export function tableStrips(sheet: Sheet, { columns, rows }: Listing): Strip[] {
  const { regular, bold } = sheet.fonts;
  const size = SIZES.table;
  const heads = columns.map(({ label }) => passageOf(label, bold));
  const cells = rows.map((row) => row.cells.map((text) => passageOf(text, regular)));
  const widest = (key: 'least' | 'most'): number[] =>
    heads.map(
      (head, place) => size * cells.reduce((most, row) => Math.max(most, row[place][key]), head[key]),
    );
  const most = widest('most');
  const least = widest('least').map((word, place) =>
    Math.max(
      Math.min(word, WIDEST_WORD),
      isNumeric(columns[place]) ? 0 : Math.min(most[place], NARROWEST_PROSE),
    ),
  );
  return bandsOf(least).flatMap((band, number) => {
    const pick = <T>(all: readonly T[]): T[] => band.map((place) => all[place]);
    const widths = widthsOf(pick(least), pick(most));
    const settings = pick(columns).map((column, place) => ({
      size,
      x: PAGE.left + sum(widths.slice(0, place)) + GUTTER * place,
      width: widths[place],
      isRight: isNumeric(column),
    }));
    const head = ruled(sheet, rowStrips(sheet, pick(heads), settings), INKS.muted);
    const under = {
      size: size - 0.75,
      x: PAGE.left + GUTTER,
      width: PAGE.width - GUTTER,
      colour: INKS.muted,
    };
    const body = cells.flatMap((row, index) => {
      const { beneath } = rows[index];
      const lines = beneath && !number ? passageOf(beneath, regular).lines(under.width / under.size) : [];
      const strips = [...rowStrips(sheet, pick(row), settings), ...lineStrips(sheet, lines, under, 0)];
      const after = rows.length - 1 - index;
      const isKept = strips.length <= 2 && (rows.length <= MOST_ROWS_KEPT ? after > 0 : after === 1);
      return ruled(sheet, strips, INKS.rule, head).map((strip) =>
        isKept ? { ...strip, keepsWithNext: true } : strip,
      );
    });
    return [{ ...head[0], gap: number ? 10 : 3 }, ...head.slice(1), ...body];
  });
}

export function factStrips(sheet: Sheet, { pairs }: Facts): Strip[] {
  const common = { size: SIZES.table + 0.5, isRight: false };
  const settings = [
    { ...common, x: PAGE.left, width: NAME_WIDTH - GUTTER, colour: INKS.muted },
    { ...common, x: PAGE.left + NAME_WIDTH, width: PAGE.width - NAME_WIDTH },
  ];
  return pairs.flatMap((pair, index) => {
    const [first, ...rest] = rowStrips(
      sheet,
      pair.map((text) => passageOf(text, sheet.fonts.regular)),
      settings,
    );
    return [{ ...first, gap: index ? 2 : 5, keepsWithNext: index === 0 && pairs.length > 1 }, ...rest];
  });
}
