import type { Exclusion } from '../reading.ts';
import { isDeviceLine } from './devices.ts';
import { isBlank, paragraphsOf, type Stretch } from './lines.ts';
import { REASONS, excluded } from './reasons.ts';
import { ADDRESS } from './reply-headers.ts';

const CLOSING =
  /^(?:(?:with )?(?:(?:very )?best|kind(?:est)?|warm(?:est)?) (?:regards|wishes)|regards|best|all the best|(?:many )?thanks|thank you|cheers|sincerely(?: yours)?|yours(?: sincerely| faithfully| truly)?|mit freundlichen grüßen|(?:viele|beste) grüße|(?:bien )?cordialement|(?:un )?saludos?|atentamente|cordiali saluti|met vriendelijke groet(?:en)?|pozdrawiam|med vänliga? hälsning(?:ar)?|med ven(?:lig|nlig) hilsen|mvh|(?:ystävällisin )?terveisin|s pozdravem|üdvözlettel|atenciosamente|cumprimentos|с уважением)[,.!]?$/i;
const CONTACT = new RegExp(`${ADDRESS.source}|www\\.|https?://|\\+?\\d[\\d ()./-]{7,}\\d`);
/** Not in capitals, in which a threat may end with a telephone number too. */
const FULL_NAME =
  /^\s*(?:\p{Lu}\p{Ll}+\.? ){1,2}(?:\p{Lu}\.? |\p{Ll}{2,3} )?\p{Lu}['’]?\p{L}*\p{Ll}(?:-\p{L}+)?\s*(?:$|[|,–—-])/u;
const MOST_LINES = 10;
/** Under the standard's own mark, two dashes and a space. */
const MOST_MARKED_LINES = 30;
const LONGEST_LINE = 100;
/** A disclaimer speaks of itself, and makes at least two of these points. */
const ITSELF =
  /^\W*(?:[\p{L} ]{0,30}:\W*)?(?:this|the (?:information|contents?)\b.{0,40}?\bthis|if you (?:are not|have received))\b.{0,40}?\b(?:e-?mail|message|communication|transmission|recipient)/isu;
const POINTS = [
  /confidential|privileged/i,
  /intended\s+(?:recipient|solely|only|for\s+the)|addressee/i,
  /in\s+error|by\s+mistake/i,
  /prohibited|unauthori[sz]ed/i,
  /notify\s+(?:the\s+sender|us)/i,
];

/** Names, titles and numbers: most words have a capital or a digit, and nothing is asked or added as a postscript. */
function isCardLine({ text }: Stretch): boolean {
  if (text.length > LONGEST_LINE || /^\s*p\.? ?s\b|[?!]\s*$/i.test(text)) return false;
  const words = text.match(/[\p{L}\d]\S*/gu) ?? [];
  return 2 * words.filter((word) => /^\p{Ll}+[.,]?$/u.test(word)).length < Math.max(1, words.length);
}

/** Where a last paragraph begins that opens with a person's name and gives a way to reach them; -1 if there is none. */
function bareCardStart(last: readonly Stretch[], own: readonly Stretch[]): number {
  const from = last.findLastIndex((line) => {
    const at = own.lastIndexOf(line);
    return at > 0 && isBlank(own[at - 1]);
  });
  const card = from > 0 ? last.slice(from) : [];
  const isCard =
    card.slice(1).some(({ text }) => CONTACT.test(text)) &&
    FULL_NAME.test(card[0].text) &&
    card.every(isCardLine);
  return isCard ? from : -1;
}

/** The signature at the end of the writer's own lines. The closing phrase is the writer's choice, and stays. */
export function signatureExclusions(own: readonly Stretch[], isMail: boolean): Exclusion[] {
  const written = own.filter((line) => !isBlank(line));
  const devices = new Set((isMail ? written : written.slice(-1)).filter(({ text }) => isDeviceLine(text)));
  const isMarked = isMail && written.slice(-MOST_MARKED_LINES - 1).some(({ text }) => text === '-- ');
  const last = written
    .slice(-(isMarked ? MOST_MARKED_LINES : MOST_LINES) - 1)
    .filter((line) => !devices.has(line));
  const from = last.findIndex(({ text }, at) => {
    const rest = last.slice(at + 1);
    if (text === '-- ' && isMail) return true;
    const opens =
      text.trim() === '--'
        ? isMail || rest.some((line) => CONTACT.test(line.text))
        : isMail && CLOSING.test(text.trim());
    return opens && rest.length > 0 && rest.every(isCardLine);
  });
  const bare = isMail ? bareCardStart(last, own) : -1;
  const start = from < 0 ? bare : from + Number(last[from].text.trim() !== '--');
  const lines = [...(start < 0 ? [] : last.slice(start)), ...devices];
  return lines.map(({ start, end }) => excluded(start, end, REASONS.signature));
}

export function disclaimerExclusions(text: string): Exclusion[] {
  const makesPoints = (words: string): boolean => POINTS.filter((point) => point.test(words)).length >= 2;
  if (!makesPoints(text)) return [];
  return paragraphsOf(text).flatMap((paragraph) => {
    // It often follows a signature without a blank line.
    const starts = [0, ...Array.from(paragraph.text.matchAll(/\n/g), ({ index }) => index + 1)].slice(
      0,
      3 * MOST_LINES,
    );
    const start = starts.find((at) => ITSELF.test(paragraph.text.slice(at, at + 200)));
    const rest = paragraph.text.slice(start);
    const isNotice =
      start !== undefined && rest.length < 2000 && !/^\s*["“‘']/.test(rest) && makesPoints(rest);
    return isNotice ? [excluded(paragraph.start + start, paragraph.end, REASONS.disclaimer)] : [];
  });
}
