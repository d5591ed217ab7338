import { shown } from '../core/cell.ts';
import { range, runsOfSize } from '../math/lists.ts';
import type { Column, Table } from '../studies/result.ts';

const COMMANDS: Readonly<Partial<Record<string, string>>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '{\\ttfamily\\char34}',
  '`': '\\textasciigrave{}',
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
  '−': '$-$',
  '≥': '$\\geq$',
  '≤': '$\\leq$',
};

/** The letters that LaTeX has in its T1 encoding, and not in its default one. */
const ONLY_IN_T1 = /[«»ÐÞðþĄąĐđĘęĮįŊŋŲųǪǫ˛‚„‹›]+/g;
/** XeLaTeX and LuaLaTeX keep the document's own font. */
const IN_T1 =
  '\\providecommand{\\inTone}[1]{{\\ifdefined\\Umathchar\\else\\fontencoding{T1}\\selectfont\\fi#1}}';
/** Anything but what pdfLaTeX sets with no package. */
const BEYOND_PDFLATEX =
  /[^\0-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žƒǄ-ǔǢǣǦ-ǫǰǴǵȘ-țȲȳȷˆˇ˘˙˛˜˝ḂḃḍḞ-ḡḥḰḱḷṃṅṇṛṣṭẎ-ẑẞỲỳ‐-‖‘-‚“-„†-•…‰‹›€№™←-↓]/u;

/** Text that LaTeX sets as it stands: no sign is a command, and no two join in a ligature. */
export const escaped = (text: string): string =>
  text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\^~<>|"`[\]*−≥≤{}$&#_%]/g, (sign) => COMMANDS[sign] ?? `\\${sign}`)
    .replace(/([-',])(?=\1)/g, '$1{}')
    .replace(ONLY_IN_T1, '\\inTone{$&}');

/** What fits a page of the article class in `\footnotesize`, in characters and in lines. */
const PAGE = { width: 80, height: 48 };
const GAP = 3;
/** A longer cell is wrapped. */
const WIDEST = 30;
/** LaTeX holds only so many floats at once. */
const MOST_WAITING = 10;

interface Set {
  readonly align: string;
  readonly head: string;
  readonly width: number;
  readonly cells: readonly string[];
  readonly lines: readonly number[];
}

function setOf({ key, label, format }: Column, rows: Table['rows']): Set {
  const texts = rows.map((row) => shown(row[key], format));
  const isNumeric = rows.some((row) => typeof row[key] === 'number');
  const longest = texts.reduce((most, { length }) => Math.max(most, length), 1);
  const heads = runsOfSize(
    label.split(' '),
    ({ length }) => length + 1,
    Math.max(6, Math.min(longest, WIDEST) - 4),
  ).map((words) => words.join(' '));
  const side = isNumeric ? 'r' : 'l';
  return {
    align: longest > WIDEST ? `p{${WIDEST / 2}em}` : side,
    head: heads.length > 1 ? `\\shortstack[${side}]{${heads.map(escaped).join('\\\\')}}` : escaped(label),
    width: GAP + Math.max(Math.min(longest, WIDEST), ...heads.map(({ length }) => length)),
    cells: texts.map((text) => (isNumeric ? escaped(text).replace(/^-/, '$-$$') : escaped(text))),
    lines: texts.map(({ length }) => Math.ceil(length / WIDEST) || 1),
  };
}

/** Runs of items that each keep within a size, or hold one item. */
function fitting<T>(items: readonly T[], sizeOf: (item: T) => number, most: number): T[][] {
  const runs: T[][] = [[]];
  let size = 0;
  for (const item of items) {
    if (size > 0 && size + sizeOf(item) > most) [runs[runs.length], size] = [[], 0];
    runs[runs.length - 1].push(item);
    size += sizeOf(item);
  }
  return runs;
}

/** A float that needs only `booktabs`. A table too wide or too long for a page goes on in further ones, so nothing is cut off. */
export function latexOf({ id, title, note, columns, rows }: Table): string {
  const filled = columns.filter(
    ({ key }) => rows.length === 0 || rows.some((row) => (row[key] ?? '') !== ''),
  );
  const [first, ...others] = (filled.length ? filled : columns).map((column) => setOf(column, rows));
  const parts = fitting(others, ({ width }) => width, PAGE.width - first.width).flatMap((rest) => {
    const sets = [first, ...rest];
    return fitting(
      range(rows.length),
      (row) => Math.max(...sets.map(({ lines }) => lines[row])),
      PAGE.height,
    ).map((numbers) => ({ sets, numbers }));
  });
  const floats = parts.map(({ sets, numbers }, part) =>
    [
      '\\begin{table}[htbp]',
      '\\centering\\footnotesize',
      part
        ? `\\addtocounter{table}{-1}\\caption{${escaped(title)} (continued)}`
        : `\\caption{${escaped(note ? `${title}. ${note}` : title)}}\\label{tab:${id.replace(/[^a-z\d-]/gi, '-')}}`,
      '\\smallskip',
      `\\begin{tabular}{${sets.map(({ align }) => align).join('')}}`,
      '\\toprule',
      `${sets.map(({ head }) => head).join(' & ')} \\\\`,
      '\\midrule',
      ...numbers.map((row) => `${sets.map(({ cells }) => cells[row]).join(' & ')} \\\\`),
      '\\bottomrule',
      '\\end{tabular}',
      '\\end{table}',
      ...((part + 1) % MOST_WAITING ? [] : ['\\clearpage']),
    ].join('\n'),
  );
  const body = floats.join('\n\n');
  const engine = BEYOND_PDFLATEX.test(body)
    ? ' Some of its letters need XeLaTeX or LuaLaTeX, and a font that has them.'
    : '';
  const commands = body.includes('\\inTone{') ? `${IN_T1}\n` : '';
  return `% Needs \\usepackage{booktabs}.${engine}\n${commands}${body}\n`;
}
