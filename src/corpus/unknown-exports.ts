import { AS_TABLE } from './causes.ts';
import type { Content } from './formats/content.ts';
import { openingOf } from './formats/formats.ts';

const AS_JSON = 'Export it again as JSON';
/** A page's styles may come first, and be long. */
const MARKUP_BYTES = 1 << 20;
const OPENING = 6000;

/** Pages that are known by their classes. */
const PAGES: readonly (readonly [RegExp, string])[] = [
  [/class="[^"]*\b(?:_a6-g|uiBoxWhite)\b/, `it is a Facebook or Instagram export in HTML. ${AS_JSON}`],
  [/class="?chatlog__/, `it is a Discord export in HTML. ${AS_JSON}`],
  [
    /class=["'][^"']{0,200}\b(?:postprofile|postbit\w*|post_wrapper|topic-post|message-userDetails)\b/,
    `it is a page of a forum, and may hold several people's words. ${AS_TABLE}`,
  ],
];
const classed = (words: string): RegExp =>
  new RegExp(String.raw`class=["'][^"']{0,200}(?<![a-z])(?:${words})(?![a-z])`, 'gi');
const MESSAGE_CLASS = classed('message|msg|bubble');
const SENDER_CLASS = classed('sender|from|author|user|username|name|nick|sent|received|incoming|outgoing');
const SENDER_FIELD =
  /<(?:\w+:)?(?:message|msg|sms|mms|call|tweet|sender|from|author|creator|user|username|speaker)[\s/>]|\s(?:sender|author|user|speaker|who)=["']/gi;

const CLOCK = String.raw`\d\d?:\d\d(?::\d\d)?(?:\.\d+Z?)?(?:\s?[AaPp][Mm])?`;
const WHEN = String.raw`[^\n]{0,24}?${CLOCK}`;
const NAME = String.raw`([\p{L}+](?:[\p{L}\p{N}\p{M}\p{So}\p{Sk}\u200d .'’_#@()/-]|, (?=\p{Lu})){0,39}?)`;
/** How chat programs head a message. Each pattern takes the sender's name. */
const LOG_LINES = [
  String.raw`^(?=[[\d]|\([^)]*:\d\d:\d\d|\p{L}{3,9}\.? \d)${WHEN}[\])]?[\s,|–-]+(?:From\s+)?<?[@+]?${NAME}(?:\s?: |> |\t|:$)`,
  String.raw`^<${NAME}> `,
  String.raw`^\d{4}[\d/.-]{4,6} ${CLOCK} ${NAME}(?:<\S+>)?\r?\n(?=\S)`,
  String.raw`^From: ${NAME}(?: ?\(\+\d+\))?\r?\nType: `,
  String.raw`^\[${WHEN}\] ${NAME}$`,
  String.raw`^\[?${NAME}\]?,? [[(]${WHEN}[\])]`,
  String.raw`^${NAME}(?: [—–] ${WHEN}|\s{2,}${CLOCK})\s*$`,
  String.raw`^(?=[^\n]*\d{4})${WHEN}(?: \(Read by [^\n]*)?\r?\n${NAME}\r?\n(?=\S)`,
].map((pattern) => new RegExp(pattern, 'gmu'));
/** The head of each message where a web mailer prints a thread. */
const PRINTED = new RegExp(
  String.raw`^[^<\n]{1,60}<(\S+@\S+)>\s+[^<\n]{0,30}${CLOCK}\s+(?:Reply-)?To: `,
  'gm',
);
const LEAST_MESSAGES = 3;
const MOST_LINES_A_MESSAGE = 6;

const isRepeated = (markup: string, pattern: RegExp): boolean => (markup.match(pattern)?.length ?? 0) > 1;

/** In a log several people take turns. A diary or an agenda has times too, but no names that come back. */
function isLog(opening: string): boolean {
  if (!/\d:\d\d|^</m.test(opening)) return false;
  const lines = opening.split('\n').filter((line) => line.trim() !== '').length;
  return LOG_LINES.some((pattern) => {
    const names = Array.from(opening.matchAll(pattern), ([, name]) => name);
    const { size } = new Set(names);
    return (
      names.length >= Math.max(LEAST_MESSAGES, lines / MOST_LINES_A_MESSAGE) &&
      size > 1 &&
      size < names.length
    );
  });
}

function markupRefusal(format: string, markup: string): string | undefined {
  const known = PAGES.find(([pattern]) => pattern.test(markup))?.[1];
  const isExport =
    format === 'xml'
      ? isRepeated(markup, SENDER_FIELD)
      : isRepeated(markup, MESSAGE_CLASS) && isRepeated(markup, SENDER_CLASS);
  const kind = `it is an export in ${format.toUpperCase()} of a shape that is not known, and may hold several people's words`;
  return known ?? (isExport ? `${kind}. ${AS_TABLE}` : undefined);
}

/** Why a file that was read as one text is no prose but an export, which would credit all its writers to one. */
export function exportRefusal({ format, pieces }: Content, bytes: Uint8Array): string | undefined {
  if (pieces.length !== 1 || pieces[0].sender !== undefined || pieces[0].part || pieces[0].isUnconfirmed)
    return undefined;
  const opening = pieces[0].original.slice(0, OPENING);
  const ofMarkup = ['html', 'xml'].includes(format) && markupRefusal(format, openingOf(bytes, MARKUP_BYTES));
  if (ofMarkup) return ofMarkup;
  if (/^\s*={20,}\s+Guild: /.test(opening)) return `it is a Discord export in plain text. ${AS_JSON}`;
  if (format === 'text' && /^\s*<\?xml\s/.test(opening))
    return 'it is XML under another name. End its name in .xml';
  if (opening.includes('@') && new Set(Array.from(opening.matchAll(PRINTED), ([, from]) => from)).size > 1)
    return "it is a printed thread of several people's mail. Download its messages as .eml or .mbox";
  if (isLog(opening))
    return `it is a chat or a transcript of a shape that is not known, and holds several people's words. ${AS_TABLE}`;
  return undefined;
}
