import { quotationExclusions } from '../../corpus/exclusions/quotations.ts';
import { WIDEST_WRAP } from '../../features/habits/choices.ts';
import { mean, sum } from '../../math/statistics.ts';
import { countWords } from '../../text/scanner.ts';
import type { Span } from '../../text/text.ts';

/** A paragraph of a document, and as much of it as is its writer's running prose. */
export interface Paragraph extends Span {
  readonly prose: string;
  /** Why it has none, if so. */
  readonly kind?: 'heading' | 'list' | 'quotation' | 'no words';
}

const MARKER = /^(?:[-*•·–▪◦‣+]|\(?(?:\d{1,3}(?:\.\d{1,2})*|[a-z]|[ivx]{1,4})[.)])\s+/iu;
const INNER_MARKER = /\s(?:[-*•▪◦‣]|\(?(?:\d{1,2}|[a-z])[.)])\s/gu;
const CLOSED = /[.!?…:;,。]["'”’»)\]*_]*$/u;
const TITLE =
  /^(?:#{1,6}\s|(?:chapter|part|book|section|appendix)\s+[\divxlc]+\b)|^[^\p{Ll}]*\p{Lu}{2}[^\p{Ll}]*$/u;
const MOST_WORDS = { heading: 12, item: 40 };
/** A paragraph that is so largely quoted is a quotation. Shorter quotations are names and scare quotes. */
const QUOTED = { share: 0.75, leastWords: 4 };

function unquoted(text: string): string {
  return quotationExclusions(text)
    .reduceRight(
      (rest, { start, end }) =>
        countWords(text.slice(start, end)) < QUOTED.leastWords
          ? rest
          : `${rest.slice(0, start)} ${rest.slice(end)}`,
      text,
    )
    .replace(/ {2,}/g, ' ')
    .trim();
}

/** Where lines were wrapped and no blank one parts them, a paragraph ends with a short line that ends a sentence. */
function unwrapped(lines: readonly string[]): readonly string[] {
  const width = lines.reduce((widest, { length }) => Math.max(widest, length), 0);
  if (width > WIDEST_WRAP) return lines;
  return lines
    .map((line) => line + (line.length < 0.8 * width && CLOSED.test(line) ? '\n' : ' '))
    .join('')
    .trimEnd()
    .split('\n');
}

/** The paragraphs of a normalised text. Headings, lists and quotations are told apart, since they show no hand. */
export function paragraphsIn(text: string, isWrapped = false): Paragraph[] {
  const lines = isWrapped ? unwrapped(text.split('\n')) : text.split('\n');
  const words = lines.map(countWords);
  const longer = lines.filter((_, at) => words[at] > MOST_WORDS.heading);
  // In a chat, a short line without a stop is a message like any other.
  const isPunctuated = mean(longer.map((line) => Number(CLOSED.test(line)))) > 0.7;
  // A statement may number every paragraph.
  const isNumbered = 2 * sum(words.filter((_, at) => MARKER.test(lines[at]))) > sum(words);
  let start = 0;
  return lines.map((line, at) => {
    const span = { start, end: (start += line.length + 1) - 1 };
    const prose = unquoted(line.replace(MARKER, ''));
    const items = line.match(INNER_MARKER)?.length ?? 0;
    const isMarked = MARKER.test(line);
    const isList =
      (isMarked && !isNumbered && words[at] <= MOST_WORDS.item * (items + 1)) ||
      (items > 2 && words[at] < 15 * items);
    const isHeading =
      words[at] <= MOST_WORDS.heading &&
      isPunctuated &&
      (TITLE.test(line) || TITLE.test(line.toLowerCase()) || (!CLOSED.test(line) && !/^\p{Ll}/u.test(line)));
    const isIntroduced = at > 0 && /:[-—]?$/.test(lines[at - 1]);
    const isQuoted =
      line.startsWith('>') || isIntroduced || countWords(prose) < (1 - QUOTED.share) * words[at];
    const kind =
      words[at] === 0
        ? 'no words'
        : isList
          ? 'list'
          : isHeading
            ? 'heading'
            : isQuoted
              ? 'quotation'
              : undefined;
    return { ...span, prose: kind ? '' : prose, kind };
  });
}
