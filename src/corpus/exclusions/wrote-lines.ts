import type { Stretch } from './lines.ts';
import { ADDRESS, BRACKETED_ADDRESS, DATE, TIME } from './reply-headers.ts';

/** The line by which a mail program introduces a quote, such as "On Monday, Bo wrote:". */
export interface WroteLine {
  /** Where it starts in the text. A long one is wrapped over several lines. */
  readonly start: number;
  /** Whether it is beyond doubt even where no quote marks follow. */
  readonly standsAlone: boolean;
}

const VERBS =
  `wrote|writes|schrieb|schreibt|a écrit|escribió|escriure|ha scritto|schreef|geschreven|escreveu|skrev|skreiv|
  skriver|skrifaði|kirjoitti|kirjutas|rakstīja|rašė|napisał|pisze|napsal|napísal|napisao|napisal|írta|a scris|yazdı|menulis|
  đã viết|пишет|писал|пише|написа|έγραψε|כתב|نوشت|كتب|เขียนว่า|लिखा|写道|寫道|書きました|のメール|のメッセージ|작성`.replace(
    /\n */g,
    '',
  );
const VERB = new RegExp(`(?:${VERBS})\\p{L}*`, 'u');
const OPENERS = 'On|Am|Le|El|Il|Op|Em|Den|Dne|Dnia|W dniu|In a message dated';
const OPENER = new RegExp(`^\\W*(?:${OPENERS}) .*\\d`);
/** Some telephones and web mailers keep no line end before the line or after it. */
const RUN_IN = new RegExp(
  `(?:${OPENERS}) (?:\\p{L}{2,10}\\.?,? ){0,2}\\d[^<>]{5,120}<[^<>]{3,90}>,? ?(?:${VERBS}) ?:`,
  'u',
);
/** GroupWise's, which looks like a quoted line, above a message that does not. */
const GROUPWISE = /^>>> \S.{0,200} >>>\s*$/;
/** Zoho and some telephones set it in a rule, with no colon. */
const RULED = new RegExp(`^\\s*-{2,10} ?[^-\\s].{0,200} (?:${VERBS}) ?-{2,10}\\s*$`, 'u');
/** "As John Smith wrote:" is the writer's own. */
const CONJUNCTION = /^(?:As|And|But|So|Then|When|Wie|Comme|Como|Come|Zoals) /;
const LONGEST = 250;
const MOST_LINES = 3;

const plain = ({ text }: Stretch): string => text.replace(/\p{Cf}/gu, '').trim();
const isStamped = (words: string): boolean => TIME.test(words) && (DATE.test(words) || OPENER.test(words));

/** Whether a line is a program's, and broken off. */
function leadsOn(above: string): boolean {
  if (above.length > LONGEST || above.startsWith('>') || /\p{Ll}{3}\.$|[!?]$/u.test(above)) return false;
  return (
    /<$|\S@\S+>$/.test(above) ||
    BRACKETED_ADDRESS.test(above) ||
    (DATE.test(above) && (TIME.test(above) || OPENER.test(above)))
  );
}

function unwrapped(lines: readonly Stretch[], at: number): { start: number; words: string } {
  let [from, words] = [at, plain(lines[at])];
  while (from > 0 && at - from + 1 < MOST_LINES && lines[from].start - lines[from - 1].end <= 2) {
    const isWhole = DATE.test(words) && (VERB.test(words) || ADDRESS.test(words)) && !/^\S+>/.test(words);
    if (isWhole || !leadsOn(plain(lines[from - 1]))) break;
    words = `${plain(lines[--from])} ${words}`;
  }
  return { start: lines[from].start, words };
}

export const isGroupWiseLine = ({ text }: Stretch): boolean => GROUPWISE.test(text) && TIME.test(text);

/**
 * The "wrote:" line that ends on this one. It is known in any language by its address and time, and without them by
 * its verb. Outside mail it needs more, since prose also says "he wrote:".
 */
export function wroteLine(lines: readonly Stretch[], at: number, isMail: boolean): WroteLine | undefined {
  const { text, start: lineStart } = lines[at];
  const runIn = isMail && text.includes('<') ? RUN_IN.exec(text) : null;
  if (runIn && isStamped(runIn[0]) && runIn[0].length < plain(lines[at]).length - 8)
    return { start: lineStart + runIn.index, standsAlone: true };
  if (isMail && RULED.test(text)) return { start: lineStart, standsAlone: true };
  if (text.length > LONGEST || !/[:：>\]][\s\p{Cf}]*$/u.test(text)) return undefined;
  const { start, words } = unwrapped(lines, at);
  const [hasVerb, hasAddress, hasStamp] = [VERB.test(words), BRACKETED_ADDRESS.test(words), isStamped(words)];
  if (!/[:：]$/.test(words))
    return isMail && hasAddress && DATE.test(words) ? { start, standsAlone: false } : undefined;
  if (!isMail) {
    const isSigned = ADDRESS.test(words) && (hasVerb || hasStamp);
    return isSigned || (hasVerb && hasStamp) ? { start, standsAlone: isSigned && hasStamp } : undefined;
  }
  const rest = words.replace(VERB, '');
  const isFullName = /^(?:\p{Lu}[\p{L}.'’-]* ){2,4}\s*:$/u.test(rest) && !CONJUNCTION.test(rest);
  const isDatedAddress = ADDRESS.test(words) && DATE.test(words);
  if (hasVerb ? hasAddress || hasStamp || isDatedAddress || isFullName : hasAddress && hasStamp)
    return { start, standsAlone: true };
  // "I cannot believe that you wrote this:" is the writer's own.
  const isTerse = (rest.match(/(?<!\S)\p{Ll}+(?=[\s,:])/gu) ?? []).length <= 1;
  const isLikely =
    hasAddress || (hasStamp && isTerse) || (hasVerb && (isTerse || DATE.test(words) || ADDRESS.test(words)));
  return isLikely ? { start, standsAlone: false } : undefined;
}
