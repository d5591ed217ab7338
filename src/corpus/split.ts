import { Problem } from '../core/problem.ts';
import { groupBy } from '../math/lists.ts';
import { merged } from './exclusions/borrowed.ts';
import { linesOf, paragraphsOf, type Stretch } from './exclusions/lines.ts';
import { REASONS, excluded } from './exclusions/reasons.ts';
import type { Piece } from './formats/content.ts';
import { spansWithin, type Exclusion } from './reading.ts';
import { tidyName } from './roles.ts';

const NUMBER = '(?:\\d{1,4}|[IVXLC]{1,8})';
/** Up to three words and a number, after a blank line: "CHAPTER XII.", "Letter No. 4: To a friend". */
const NUMBERED = new RegExp(
  `(?:^|\\n[ \\t\\r]*\\n)[ \\t]*((?:\\p{Lu}[\\p{L}.]{0,20} +){1,3}?)(${NUMBER})(?=[.:)]?[ \\t\\r]*\\n|[.:)] | [-–—] )`,
  'gu',
);
const LEAST_PARTS = 3;
const LONGEST_HEADING = 200;
/** A byline stands among the first few short paragraphs under its heading. */
const HEAD_PARAGRAPHS = 6;
const LONGEST_HEAD_PARAGRAPH = 250;
const NAME = (word: string): string => `${word}(?:,? (?:(?:and|with|or|&|de|van|von) )?${word}){0,4}`;
const CAPITALISED = "\\p{Lu}[\\p{L}.'’-]*";
const BYLINES = [
  { pattern: new RegExp(`^(?:[Bb]y|BY|Author:) (${NAME(CAPITALISED)})$`, 'u'), mustRecur: false },
  { pattern: new RegExp(`^(${NAME("\\p{Lu}[\\p{Lu}.'’-]*")})$`, 'u'), mustRecur: true },
  { pattern: new RegExp(`^(${NAME(CAPITALISED)})$`, 'u'), mustRecur: true },
];
const MOST = 0.8;
const ROMAN: Readonly<Record<string, number>> = { I: 1, V: 5, X: 10, L: 50, C: 100 };

function valueOf(number: string): number {
  if (/\d/.test(number)) return Number(number);
  const digits = Array.from(number, (digit) => ROMAN[digit]);
  return digits.reduce((sum, digit, at) => sum + (digit < (digits.at(at + 1) ?? 0) ? -digit : digit), 0);
}

/** A pattern for the longest series of headings that count upwards, if there is one. */
export function proposeHeading(text: string): string | undefined {
  const series = [...groupBy(text.matchAll(NUMBERED), ([, words]) => words.trim())].filter(([, headings]) => {
    const numbers = headings.map(([, , number]) => valueOf(number));
    const steps = numbers.filter((number, at) => at > 0 && number === numbers[at - 1] + 1).length;
    return steps >= Math.max(LEAST_PARTS - 1, numbers.length / 2);
  });
  const words = series.sort((a, b) => b[1].length - a[1].length).at(0)?.[0];
  return words && `^${words.replaceAll('.', '\\.').replace(/ +/g, ' +')} +[0-9IVXLC]+(?:$|[.:)]| [-–—] )`;
}

export function isPattern(heading: string): boolean {
  try {
    return new RegExp(heading) instanceof RegExp;
  } catch {
    return false;
  }
}

interface Byline {
  readonly name: string;
  readonly end: number;
}

/** The author's name under each heading, where most parts have one and it differs between them. */
function bylinesOf(parts: readonly (readonly Stretch[])[]): (Byline | undefined)[] {
  const heads = parts.map((paragraphs) => {
    const first = paragraphs.slice(0, HEAD_PARAGRAPHS);
    const body = first.findIndex(({ text }) => text.length > LONGEST_HEAD_PARAGRAPH);
    return first
      .slice(0, body < 0 ? undefined : body)
      .flatMap(({ text, start }) =>
        linesOf(text).map((line) => ({ text: tidyName(line.text), end: start + line.end })),
      )
      .slice(1);
  });
  for (const { pattern, mustRecur } of BYLINES) {
    const offers = heads.map((lines) =>
      lines.flatMap(({ text, end }) => (pattern.exec(text) ?? []).slice(1).map((name) => ({ name, end }))),
    );
    const uses = groupBy(offers.flat(), ({ name }) => name);
    const count = ({ name }: Byline): number => uses.get(name)?.length ?? 0;
    const bylines = offers.map((offered) =>
      offered
        .filter((offer) => count(offer) < parts.length)
        .sort((a, b) => count(b) - count(a))
        .at(0),
    );
    const found = bylines.filter((byline) => byline !== undefined);
    const authors = new Set(found.map(({ name }) => name)).size;
    if (found.length >= MOST * parts.length && authors > 1 && (!mustRecur || authors <= found.length / 2))
      return bylines;
  }
  return [];
}

const formulaOf = ({ text }: Stretch): string => tidyName(text).replace(/[.,:;]$/, '');

/** Paragraphs that most parts share, such as a salutation or a pen name. */
function formulas(parts: readonly (readonly Stretch[])[]): Set<string> {
  const short = parts.flatMap((paragraphs) => [
    ...new Set(paragraphs.filter(({ text }) => text.length < LONGEST_HEAD_PARAGRAPH).map(formulaOf)),
  ]);
  const shared = [...groupBy(short, (text) => text)].filter(
    ([, uses]) => uses.length >= Math.max(LEAST_PARTS, MOST * parts.length),
  );
  return new Set(shared.map(([text]) => text));
}

/** Cuts a text at each line that matches. What stands before the first heading goes, excluded, with the first part. */
export function splitAt(whole: Piece, heading: string): Piece[] {
  const { original, exclusions = [] } = whole;
  if (!isPattern(heading))
    throw new Problem(
      `"${heading}" is not a regular expression. Put \\ before a bracket that is meant as itself`,
    );
  const pattern = new RegExp(heading);
  const isExcluded = ({ start }: Stretch): boolean =>
    exclusions.some((span) => span.start <= start && start < span.end);
  const headings = linesOf(original).filter(
    (line) =>
      line.text.length <= LONGEST_HEADING &&
      line.text.trim() !== '' &&
      pattern.test(line.text.trim()) &&
      !isExcluded(line),
  );
  if (headings.length === 0) return [whole];
  const ends = [...headings.slice(1).map(({ start }) => start), original.length];
  const parts = headings.map(({ start }, at) =>
    paragraphsOf(original.slice(start, ends[at])).map((each) => ({
      ...each,
      start: start + each.start,
      end: start + each.end,
    })),
  );
  const [bylines, repeated] = [bylinesOf(parts), formulas(parts)];
  const names = headings.map(({ text }) => tidyName(text));
  const areDistinct = new Set(names).size === names.length;
  return headings.map((line, at) => {
    const [from, to, byline] = [at === 0 ? 0 : line.start, ends[at], bylines.at(at)];
    const front = exclusions.find(({ start, end }) => start === 0 && end <= line.start)?.end ?? 0;
    const all: Exclusion[] = [
      ...exclusions,
      ...(at === 0 ? [excluded(front, line.start, REASONS.front)] : []),
      excluded(line.start, byline?.end ?? line.end, REASONS.heading),
      ...parts[at]
        .filter((paragraph) => repeated.has(formulaOf(paragraph)))
        .map(({ start, end }) => excluded(start, end, REASONS.repeated)),
    ];
    const text = original.slice(from, to);
    return {
      ...whole,
      part: areDistinct ? names[at] : `${at + 1} ${names[at]}`,
      original: text,
      exclusions: merged(text, spansWithin(all, from, to)),
      ...(whole.setOff && { setOff: spansWithin(whole.setOff, from, to) }),
      ...(bylines.length > 0 && { sender: byline?.name ?? '' }),
    };
  });
}
