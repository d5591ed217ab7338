import type { Exclusion } from '../reading.ts';
import { paragraphsOf } from './lines.ts';
import { excluded } from './reasons.ts';

export const QUOTATION = 'direct quotation';

const AT_WORD_START = '(?<![\\p{L}\\p{N}.,!?])';
/** An apostrophe that opens `'tis`, `'em` or `'90s` opens no quotation. */
const NO_ELISION = '(?!(?:[Tt]is|[Tt]was|em|till?|cause|bout|n|\\d\\ds)\\b)';
/** Inside single marks, an apostrophe between letters closes nothing. Nor does a plural's, if a surer end follows. */
const single = (open: string, close: string): string => {
  const inner = `[^${open}${close}]|(?<=\\p{L})${close}(?=\\p{L})`;
  const sure = `(?:${inner}|(?<=s)${close}(?= )){1,3000}?(?<=[.,!?;—])`;
  return `${AT_WORD_START}${open}${NO_ELISION}(?=[\\p{L}\\p{N}])(?:${sure}|(?:${inner}){1,3000})${close}(?!\\p{L})`;
};
const CLOSED = new RegExp(
  [
    '„[^„“”]*[“”]',
    '“[^“”]*”',
    '«[^«»]*»',
    `${AT_WORD_START}»[^«»\\s][^«»]*«`,
    '「[^「」]*」',
    '『[^『』]*』',
    '(?<![\\p{L}\\p{N}])"(?=\\S)[^"]*"',
    single('‘', '’'),
    single("'", "'"),
  ].join('|'),
  'gu',
);
/** Speech that runs on is opened again in the next paragraph, and closed only in the last. */
const LEFT_OPEN = /(?<![\p{L}\p{N}])["“«](?=\S)/u;

/** Words in quotation marks, with the marks. A mark that is never closed excludes nothing. */
export function quotationExclusions(original: string): Exclusion[] {
  const paragraphs = paragraphsOf(original);
  return paragraphs.flatMap(({ start, end, text }, at) => {
    const closed = Array.from(text.matchAll(CLOSED), ({ index, 0: match }) =>
      excluded(start + index, start + index + match.length, QUOTATION),
    );
    const from = closed.at(-1)?.end ?? start;
    const open = LEFT_OPEN.exec(original.slice(from, end));
    const runsOn =
      open &&
      paragraphs
        .at(at + 1)
        ?.text.trimStart()
        .startsWith(open[0]);
    return runsOn ? [...closed, excluded(from + open.index, end, QUOTATION)] : closed;
  });
}
