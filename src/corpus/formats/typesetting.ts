import { functionWordTest } from '../../text/function-words.ts';
import { tokenise } from '../../text/text.ts';
import type { Line } from './pages.ts';

/** Characters that were set together. `top` is the distance of their baseline from the top of the page. */
export interface Run extends Line {
  readonly left: number;
  readonly right: number;
}

/** Each accent that TeX sets as a sign of its own, and the same as a combining mark. */
const SPACING = '`´ˆ^˜~¯˘˙¨˚˝ˇ¸˛';
const COMBINING =
  '\u0300\u0301\u0302\u0302\u0303\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328';
/** PDF.js gives some of them as a space and the mark. */
const ACCENT = `(?:[${SPACING}]| ?[\\u0300-\\u036f])`;
const [ACCENT_BEFORE, ACCENT_AFTER] = [new RegExp(`${ACCENT}$`), new RegExp(`^${ACCENT}`)];
/** In heights of the type. */
const [LEAST_OVERLAP, LEAST_SPACE, SAME_LINE, DROPPED] = [0.2, 0.15, 0.6, 1.7];
const INITIAL = /^[“‘"'«]?\p{Lu}$/u;

const isBlank = ({ text }: Run): boolean => text.trim() === '';

function accented(letter: string, accent: string): string {
  const mark = COMBINING[SPACING.indexOf(accent)] ?? accent.trim();
  return (letter.replace('ı', 'i').replace('ȷ', 'j') + mark).normalize('NFC');
}

/** Two runs as one text, where an accent is printed over or under a letter. One beside a letter is an apostrophe. */
function overstruck(line: string, run: string): string | undefined {
  const [before, after] = [ACCENT_BEFORE.exec(line)?.[0], ACCENT_AFTER.exec(run)?.[0]];
  if (before && /^\p{L}/u.test(run))
    return line.slice(0, -before.length) + accented(run[0], before) + run.slice(1);
  if (after && /\p{L}$/u.test(line))
    return line.slice(0, -1) + accented(line.slice(-1), after) + run.slice(after.length);
  return undefined;
}

function joinedLines(runs: readonly Run[]): Run[] {
  const lines: { -readonly [Key in keyof Run]: Run[Key] }[] = [];
  for (const run of runs) {
    const last = lines.at(-1);
    if (last && isBlank(run)) last.text += run.text;
    else if (last && Math.abs(run.top - last.top) < SAME_LINE * Math.max(run.height, last.height)) {
      const overlaps = last.right - run.left > LEAST_OVERLAP * run.height;
      last.text = (overlaps && overstruck(last.text.trimEnd(), run.text)) || last.text + run.text;
      last.right = run.right;
    } else if (!isBlank(run)) lines.push({ ...run });
  }
  return lines;
}

/** The runs whose lines start beside a large initial, from the top. */
function besides(initial: Run, runs: readonly Run[]): Run[] {
  return runs
    .filter(
      (run) =>
        !isBlank(run) &&
        initial.height >= DROPPED * run.height &&
        Math.abs(run.left - initial.right) < 1.5 * run.height &&
        run.top > initial.top - initial.height &&
        run.top < initial.top + run.height / 2,
    )
    .sort((a, b) => a.top - b.top || a.left - b.left);
}

/** Only "A", "I" and "O" may be words by themselves. The page's other words decide, and else a space before the rest. */
function standsAlone(initial: Run, [first, ...lower]: readonly Run[], runs: readonly Run[]): boolean {
  const letter = initial.text.slice(-1);
  if (!'AIO'.includes(letter)) return false;
  const rest = /^\p{L}*/u.exec(first.text)?.[0] ?? '';
  const others = runs.map((run) => (run === first ? run.text.slice(rest.length) : run.text)).join(' ');
  const used = new Set(others.toLowerCase().match(/\p{L}+/gu));
  const isWord = (word: string): boolean =>
    used.has(word.toLowerCase()) || tokenise(word).tokens.some(functionWordTest('en'));
  if (isWord(letter + rest) !== isWord(rest)) return isWord(rest);
  const margin = Math.min(initial.right + first.height / 2, ...lower.map(({ left }) => left));
  return first.left - margin > LEAST_SPACE * first.height;
}

/** Gives each drop cap to the first line beside it, wherever the file has it among the others. */
function withInitialsJoined(runs: readonly Run[]): Run[] {
  const changed = new Map<Run, Run[]>();
  for (const initial of runs.filter(({ text }) => INITIAL.test(text))) {
    const lines = besides(initial, runs);
    if (lines.length === 0) continue;
    const text = initial.text + (standsAlone(initial, lines, runs) ? ' ' : '') + lines[0].text;
    changed.set(initial, []).set(lines[0], [{ ...lines[0], text }]);
  }
  return runs.flatMap((run) => changed.get(run) ?? run);
}

/** The lines of a page, with accents on their letters and drop caps in their words. */
export function linesOf(runs: readonly Run[]): Line[] {
  return joinedLines(withInitialsJoined(runs)).map(({ text, top, height }) => ({
    text: text.trim(),
    top,
    height,
  }));
}
