import type { Exclusion } from '../reading.ts';
import { isBlank, type Stretch } from './lines.ts';
import { REASONS, excluded } from './reasons.ts';

const REPLY_RULE =
  /^\s*[-_]{2,} ?(?:Original Message|Reply message|Ursprüngliche Nachricht|Message d['’]origine|Mensaje original|Messaggio originale|Oorspronkelijk bericht|Mensagem original|Wiadomość oryginalna|Исходное сообщение) ?[-_]{2,}/i;
const FORWARD_RULE =
  /^\s*(?:-{2,} ?(?:Forwarded (?:message|by )|Weitergeleitete Nachricht|Message transféré|Mensaje reenviado|Messaggio inoltrato|Doorgestuurd bericht|Mensagem encaminhada)|Begin forwarded message:\s*$)/i;
const FROM = /^\s*\*?(?:From|Von|De|Da|Van|Od|От) ?:\*?\s+\S/;
const SENT =
  /^\s*\*?(?:Sent|Date|Gesendet|Datum|Envoyé|Enviado(?: el)?|Fecha|Inviato|Data|Verzonden|Wysłano|Отправлено) ?:/m;
const SUBJECT = /^\s*\*?(?:Subject|Betreff|Objet|Asunto|Oggetto|Onderwerp|Assunto|Temat|Тема) ?:/m;
const WROTE =
  /(?:wrote|writes|schrieb|a écrit|escribió|ha scritto|schreef|escreveu|napisał|пишет|написал)[^\n]{0,100}:\s*$/;
const OPENS_ATTRIBUTION = /^\s*(?:On|Am|Le|El|Il|Op|Em|W dniu) /;
export const ADDRESS = /[\w.+-]@[\w-]+\.\w/;
/** A line that starts with `>`, unless that is part of a face such as `>.<` or `>:(`. */
const QUOTED = /^ ?>(?![._-]*<|[:;=][-(D)P/])/;
const HEADER_LINES = 8;
const LONGEST_ATTRIBUTION = 250;

const joined = (lines: readonly Stretch[], from: number, to: number): string =>
  lines
    .slice(from, to)
    .map(({ text }) => text)
    .join('\n');

/** Outlook puts the header of the message that is answered above it. A story that shows a memo gives no address. */
function isHeader(lines: readonly Stretch[], at: number, isMail: boolean): boolean {
  if (!FROM.test(lines[at].text)) return false;
  const block = joined(lines, at, at + 2 * HEADER_LINES);
  return SENT.test(block) && SUBJECT.test(block) && (isMail || ADDRESS.test(block));
}

/** The line on which "On … wrote:" starts, if it ends on this one. A long one is wrapped. */
function attributionStart(lines: readonly Stretch[], at: number): number | undefined {
  if (!WROTE.test(lines[at].text.slice(-LONGEST_ATTRIBUTION)) || lines[at].text.length > LONGEST_ATTRIBUTION)
    return undefined;
  const isWrapped =
    at > 0 &&
    !OPENS_ATTRIBUTION.test(lines[at].text) &&
    OPENS_ATTRIBUTION.test(lines[at - 1].text) &&
    /\d/.test(lines[at - 1].text);
  return isWrapped ? at - 1 : at;
}

/** A mail saved as text starts with its own header. */
export function ownHeader(lines: readonly Stretch[]): Exclusion | undefined {
  const first = lines.findIndex((line) => !isBlank(line));
  if (first < 0 || !isHeader(lines, first, true)) return undefined;
  const subject = lines.findIndex(({ text }) => SUBJECT.test(text));
  const more = lines
    .slice(subject + 1)
    .findIndex(({ text }) => !/^\s*(?:To|Cc|Bcc|Date|Sent|Attachments|Importance|Reply-To):/i.test(text));
  return excluded(0, lines[subject + Math.max(0, more)].end, REASONS.header);
}

/**
 * Quoted replies and forwards. Outside mail the signs must be beyond doubt: prose also says "he wrote:", and a chat
 * also starts a line with `>`.
 */
export function replyExclusions(lines: readonly Stretch[], isMail: boolean): Exclusion[] {
  const found: Exclusion[] = [];
  const end = lines.at(-1)?.end ?? 0;
  let quotes = isMail;
  for (let at = 0; at < lines.length; at++) {
    const { text, start } = lines[at];
    if (FORWARD_RULE.test(text)) return [...found, excluded(start, end, REASONS.forward)];
    if (REPLY_RULE.test(text) || isHeader(lines, at, isMail)) {
      const rule = lines.slice(Math.max(0, at - 2), at).find((line) => /^\s*[_-]{10,}\s*$/.test(line.text));
      return [...found, excluded(rule?.start ?? start, end, REASONS.reply)];
    }
    const from = QUOTED.test(text) ? undefined : attributionStart(lines, at);
    if (from !== undefined) {
      const attribution = joined(lines, from, at + 1);
      const isStamped =
        ADDRESS.test(attribution) || (/\d:\d\d/.test(attribution) && OPENS_ATTRIBUTION.test(attribution));
      const isQuoted = QUOTED.test(lines.slice(at + 1, at + 4).find((line) => !isBlank(line))?.text ?? '');
      if (isQuoted && (isMail || isStamped)) {
        quotes = true;
        found.push(excluded(lines[from].start, lines[at].end, REASONS.reply));
      } else if (isStamped && OPENS_ATTRIBUTION.test(attribution) && (isMail || ADDRESS.test(attribution)))
        return [...found, excluded(lines[from].start, end, REASONS.reply)];
    } else if (quotes && QUOTED.test(text)) found.push(excluded(start, lines[at].end, REASONS.reply));
  }
  return found;
}
