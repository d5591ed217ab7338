import { sum } from '../math/statistics.ts';
import { WIDEST_WRAP, normalise } from '../text/normalise.ts';
import type { Span } from '../text/text.ts';
import { isBlank, linesOf, type Stretch } from './exclusions/lines.ts';

/** What the indents of a text show. A normalised text has lost them, so their places travel beside it. */
export interface Indents {
  /** Where nothing but an indent starts a paragraph among wrapped lines. */
  readonly openings: number[];
  /** What is set off as a block quotation. */
  readonly blocks: Span[];
}

interface Line extends Stretch {
  readonly depth: number;
  /** Whether no blank line parts it from the line before. */
  readonly isJoined: boolean;
}

const INDENTED = /[\r\n][^\S\r\n]/;
const ENDED = /[.!?…:]["'”’»)\]*_]*\s*$/u;
const INTRODUCING = /:[-—]*\s*$/;
const TAB = ' '.repeat(8);
/** A single space is more often a slip. */
const LEAST_DEPTH = 2;
/** The lengths of a line that wrapping may have broken. */
const WRAPPED = { least: 30, most: WIDEST_WRAP };

function filledLines(text: string): Line[] {
  const all = linesOf(text);
  return all.flatMap((line, at) => {
    if (isBlank(line)) return [];
    const indent = line.text.slice(0, line.text.length - line.text.trimStart().length);
    const isJoined = at > 0 && !isBlank(all[at - 1]);
    return { ...line, depth: indent.replaceAll('\t', TAB).length, isJoined };
  });
}

/** The depth within which a fifth of the text stands. A whole page may be indented. */
function marginOf(lines: readonly Line[]): number {
  let wanted = sum(lines.map(({ text }) => text.length)) / 5;
  return lines.toSorted((a, b) => a.depth - b.depth).find(({ text }) => (wanted -= text.length) <= 0)!.depth;
}

const isWrappable = ({ text }: Line): boolean => text.length >= WRAPPED.least && text.length <= WRAPPED.most;

/** Whether a sentence runs on from the line before into this one. */
const runsInto = (lines: readonly Line[], at: number): boolean =>
  lines[at].isJoined && isWrappable(lines[at - 1]) && !ENDED.test(lines[at - 1].text);

const followsFullLine = (lines: readonly Line[], at: number): boolean =>
  isWrappable(lines[at - 1]) && lines[at - 1].text.length > 0.8 * lines[at].text.length;

/** The first line and the end of each run of lines that stand inside the margin. */
function runsOf(lines: readonly Line[]): [from: number, to: number][] {
  const least = marginOf(lines) + LEAST_DEPTH;
  const runs: [number, number][] = [];
  for (const [at, { depth }] of lines.entries()) {
    const last = runs.at(-1);
    if (depth < least) continue;
    if (last?.[1] === at) last[1]++;
    else runs.push([at, at + 1]);
  }
  return runs;
}

function isBlock(lines: readonly Line[], from: number, to: number): boolean {
  if (from === to) return false;
  if (from > 0 && INTRODUCING.test(lines[from - 1].text)) return true;
  // Under a hanging indent, it is the rest of a paragraph that stands inside.
  const hangs = lines[from].isJoined && followsFullLine(lines, from);
  return !hangs && lines.slice(from + 1, to).some((_, at) => runsInto(lines, from + 1 + at));
}

/** The indents of a text as its file has it. `marked` is what its markup sets off. */
export function indentsOf(text: string, marked: readonly Span[] = []): Indents {
  const [starts, blocks]: [number[], Span[]] = [[], [...marked]];
  const lines = INDENTED.test(text) ? filledLines(text) : [];
  let goOn = 0;
  for (const [from, to] of lines.length ? runsOf(lines) : []) {
    const last = to - 1;
    const isLastInside = last > from && lines[last].depth === lines[last - 1].depth && runsInto(lines, last);
    const opens = lines.at(to)?.isJoined === true && runsInto(lines, to) && !isLastInside;
    const end = opens ? last : to;
    const isSetOff = isBlock(lines, from, end);
    if (isSetOff) blocks.push({ start: lines[from].start, end: lines[end - 1].end });
    for (let at = isSetOff ? end : from; at < to; at++)
      if (lines[at].isJoined && !(at > from && at < end && runsInto(lines, at))) starts.push(at);
    goOn += Number(opens);
  }
  // First lines go on at the margin, and a hanging indent follows a full line.
  const hanging = starts.filter((at) => runsInto(lines, at) && followsFullLine(lines, at)).length;
  const areOpenings = goOn > 1 && 2 * hanging < starts.length;
  return { openings: areOpenings ? starts.map((at) => lines[at].start) : [], blocks };
}

/**
 * The same places in a normalised `text`, or nothing if there are none.
 * @param piece What became of the stretch between two of the old places.
 */
export function movedIndents(
  { openings, blocks }: Indents,
  piece: (from: number, to: number) => string,
  text: string,
): Indents | undefined {
  const places = [...new Set([...openings, ...blocks.flatMap(({ start, end }) => [start, end])])];
  const moved = new Map<number, number>();
  let reached = 0;
  for (const [at, place] of places.sort((a, b) => a - b).entries()) {
    reached = Math.min(reached + normalise(piece(places[at - 1] ?? 0, place)).length, text.length);
    moved.set(place, /\s/.test(text.charAt(reached)) ? ++reached : reached);
  }
  const kept = {
    openings: [...new Set(openings.map((place) => moved.get(place)!))],
    blocks: blocks
      .map(({ start, end }) => ({ start: moved.get(start)!, end: moved.get(end)! }))
      .filter(({ start, end }) => start < end),
  };
  return kept.openings.length + kept.blocks.length > 0 ? kept : undefined;
}
