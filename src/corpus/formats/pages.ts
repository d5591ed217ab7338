import { counted, listed } from '../../core/wording.ts';

/** A printed line. `top` is measured down from the top of the page. */
export interface Line {
  readonly text: string;
  readonly top: number;
  readonly height: number;
}
type Page = readonly Line[];

const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:page|p\.|seite|pagina|página|strona) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|von|de|di|sur|van|z|\/) ?\d{1,4})?[-–—\]) ]*$/i;
/** Left and right pages have different heads, and a chapter's first page has none. */
const NEIGHBOURS = [-4, -2, -1, 1, 2, 4];
const SENTENCE = /\p{Ll}[.!?,]$/u;
const MARGIN_LINES = 3;
/** A gap of this many lines parts paragraphs, and the body from its margins. */
const WIDE_GAP = 1.4;
const BREAK = /(?<![\p{L}\p{M}])([\p{L}\p{M}]+)([-\u2010\xad])\n(?=([\p{L}\p{M}]+))/gu;
/** First parts of English compounds that seldom start a closed word. */
const COMPOUNDING =
  /^(?:well|self|half|non|ill|quasi|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)$/;

/** The usual distance from one line of a paragraph to the next. */
function leadingOf(pages: readonly Page[]): number {
  const steps = pages
    .flatMap((lines) =>
      lines.slice(1).map(({ top, height }, at) => Math.min(top - lines[at].top, 2.5 * height)),
    )
    .filter((step) => step > 0)
    .sort((a, b) => a - b);
  return steps.at(Math.floor(steps.length / 3)) ?? 0;
}

/** The lines at the top and the foot of a page that a gap sets apart from the body. */
function marginsOf(page: Page, leading: number): Line[] {
  const down = page.toSorted((a, b) => a.top - b.top);
  return [down, down.toReversed()].flatMap((lines) => {
    const gap = lines
      .slice(1, MARGIN_LINES + 1)
      .findIndex(({ top }, at) => Math.abs(top - lines[at].top) > WIDE_GAP * leading);
    return lines.slice(0, gap + 1);
  });
}

function withoutMargins(pages: readonly Page[], leading: number): Page[] {
  const margins = pages.map((page) => marginsOf(page, leading));
  const shape = ({ text }: Line): string => text.replace(/\d+|\s/g, '');
  const numbersOf = ({ text }: Line): number[] => (text.match(/\d+/g) ?? []).map(Number);
  const isAgain = (line: Line, other: Line): boolean =>
    Math.abs(other.top - line.top) < 2 && shape(other) === shape(line);
  const differsByPage = (line: Line, other: Line, step: number): boolean =>
    numbersOf(other).every((number, at) => [0, step].includes(number - numbersOf(line)[at]));
  // Letters that were made from one form open alike, but with a sentence and with numbers that count no pages.
  const recurs = (line: Line, at: number): boolean =>
    NEIGHBOURS.some((step) =>
      (margins[at + step] ?? []).some(
        (other) =>
          isAgain(line, other) &&
          (!SENTENCE.test(line.text) || (pages.length > 2 && differsByPage(line, other, step))),
      ),
    );
  // A number close to the body is the page's if the next or the last page has its neighbour in the same place.
  const counts = ({ text, top }: Line, at: number): boolean =>
    /^\d{1,4}$/.test(text) &&
    [-1, 1].some((step) =>
      (pages[at + step] ?? []).some(
        (other) => Math.abs(other.top - top) < 2 && Number(other.text) === Number(text) + step,
      ),
    );
  const isMargin = (line: Line, at: number): boolean =>
    margins[at].includes(line) ? PAGE_NUMBER.test(line.text) || recurs(line, at) : counts(line, at);
  return pages.map((page, at) => page.filter((line) => !isMargin(line, at)));
}

/** Joins words that were broken at a line's end. The document's other words say which hyphens are the writer's. */
function unhyphenated(text: string): string {
  const whole = text.replace(/(?<!\p{L})\p{L}+[-\u2010\xad]\n\p{L}+/gu, ' ').toLowerCase();
  const words = new Set(whole.match(/[\p{L}\p{M}]+/gu));
  const compounds = new Set(
    Array.from(whole.matchAll(/(?<!\p{L})(\p{L}+)[-\u2010](?=(\p{L}+))/gu), ([, a, b]) => `${a}-${b}`),
  );
  return text.replace(BREAK, (_, head: string, hyphen: string, tail: string) => {
    const [a, b] = [head.toLowerCase(), tail.toLowerCase()];
    const looksCompound =
      (/^\p{Lu}/u.test(tail) && /\p{Ll}/u.test(head + tail)) ||
      (COMPOUNDING.test(a) && b.length > 3) ||
      [a, b].every((part) => part.length > 2 && words.has(part));
    const isOwn = hyphen !== '\xad' && (compounds.has(`${a}-${b}`) || (!words.has(a + b) && looksCompound));
    return isOwn ? `${head}-` : head;
  });
}

/** Printed pages as running text, without running heads, page numbers and line-end hyphenation. */
export function runningText(pages: readonly Page[]): string {
  const leading = leadingOf(pages);
  const lines = withoutMargins(pages, leading).flatMap((page) =>
    page.map(({ text, top }, at) =>
      at > 0 && top - page[at - 1].top > WIDE_GAP * leading ? `\n${text}` : text,
    ),
  );
  // A dash that touches the word before it touched the next one too.
  return unhyphenated(lines.join('\n')).replace(/(?<=\S[—–])\n(?!\n)/g, '');
}

export const NO_TEXT = 'No text could be read';

/** Says what is amiss on some pages, if there are any. */
export function pageNotes(numbers: readonly number[], what: string): string[] {
  return numbers.length > 0
    ? [`${what} on ${counted(numbers.length, 'page')} (${listed(numbers.map(String))}).`]
    : [];
}
