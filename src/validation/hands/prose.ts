import { mean, sum } from '../../math/statistics.ts';
import { countWords } from '../../text/scanner.ts';
import type { Span } from '../../text/text.ts';
import { hasForm } from '../checks/forms.ts';
import { CLOSED, paragraphTexts, type Laid } from './paragraphs.ts';
import { unquoted } from './quoted.ts';

/** A paragraph of a document, and as much of it as is its writer's running prose. */
export interface Paragraph extends Span {
  readonly prose: string;
  /** Why it has none, if so. */
  readonly kind?: 'heading' | 'list' | 'quotation' | 'capitals' | 'no words';
}

const MARKER = /^(?:[-*•·–▪◦‣+]|\(?(?:\d{1,3}(?:\.\d{1,2})*|[a-z]|[ivx]{1,4})[.)])\s+/iu;
const INNER_MARKER = /\s(?:[-*•▪◦‣]|\(?(?:\d{1,2}|[a-z])[.)])\s/gu;
const TITLE =
  /^(?:#{1,6}\s|(?:chapter|part|book|section|appendix)\s+[\divxlc]+\b)|^[^\p{Ll}]*\p{Lu}{2}[^\p{Ll}]*$/u;
const MOST_WORDS = { heading: 12, item: 40 };
/** A paragraph that is so largely quoted is a quotation. */
const QUOTED_SHARE = 0.75;

/** The paragraphs of a normalised text. Headings, lists and quotations are told apart, since they show no hand. */
export function paragraphsIn(laid: Laid): Paragraph[] {
  const lines = paragraphTexts(laid);
  const own = unquoted(lines.map((line) => line.replace(MARKER, '')));
  const words = lines.map(countWords);
  const longer = lines.filter((_, at) => words[at] > MOST_WORDS.heading);
  // In a chat, a short line without a stop is a message like any other.
  const isPunctuated = mean(longer.map((line) => Number(CLOSED.test(line)))) > 0.7;
  // A statement may number every paragraph.
  const isNumbered = 2 * sum(words.filter((_, at) => MARKER.test(lines[at]))) > sum(words);
  // A passage in capitals is stressed, unless most of the text is so.
  const inCapitals = lines.map((line) => hasForm(line, 'only capitals'));
  const hasSmall = 2 * sum(words.filter((_, at) => inCapitals[at])) < sum(words);
  let start = 0;
  return lines.map((line, at) => {
    const span = { start, end: (start += line.length + 1) - 1 };
    const prose = own[at];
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
    const isSetOff = laid.indents?.blocks.some((block) => block.start <= span.start && span.end <= block.end);
    const isQuoted =
      isSetOff || line.startsWith('>') || isIntroduced || countWords(prose) < (1 - QUOTED_SHARE) * words[at];
    const kind =
      words[at] === 0
        ? 'no words'
        : isList
          ? 'list'
          : isHeading
            ? 'heading'
            : isQuoted
              ? 'quotation'
              : hasSmall && inCapitals[at]
                ? 'capitals'
                : undefined;
    return { ...span, prose: kind ? '' : prose, kind };
  });
}
