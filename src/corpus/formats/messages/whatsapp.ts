import { matches } from '../../exclusions/reasons.ts';
import { conversationOf, type Conversation, type Message } from './conversation.ts';
import { isPlaceholder } from './placeholders.ts';
import { WHY } from './reasons.ts';
import { datesOf } from './stamp-dates.ts';
import { SENDER, stampOf, type Stamp } from './stamps.ts';

/** A stamp and the lines up to the next. */
interface Entry {
  readonly line: number;
  readonly stamp: Stamp;
  readonly lines: string[];
}

/** An iPhone marks all that it writes itself with a direction mark. */
const WRITTEN_BY_APP =
  /^(?:\u200e|null$|\p{L}+: https:\/\/maps\.google\.\S+$|location: https:\/\/\S+$|\p{Lu}{4,}:\n.*\n\p{Lu}{4,}: |POLL:\n)/u;
/** What the app puts beside the sender's own words: the name of a file, or the mark of an edit. */
const ADDED = new RegExp(
  [
    // Android puts a phrase in angle brackets.
    String.raw`(?<![^])\u200e?<(?=[^<>\n]*[ \u0080-\uffff])[^<>\d\s][^<>\n]{0,200}>$`,
    String.raw`^\u200e?[A-Z]{3}-\d{8}-WA\d+\.\w* \([^()\n]+\)$`,
    String.raw`^.{1,200}\.\w{2,5} \((?:file attached|Datei angehängt|fichier joint|archivo adjunto|bestand bijgevoegd|file allegato|(?:arquivo|ficheiro) anexado|файл добавлен|dosya ekli|file terlampir)\)$`,
    String.raw`^.{1,200}\.\w{2,5}(?: • .{1,20})? \u200e.+$`,
    String.raw`\u200e(?:<[^<>\n]+>|\S+ (?:omitted|weggelassen|absente?|omise?|omitid[oa]|ocultad[oa]|omess[oa]|weggelaten))$`,
    String.raw`<[^<>\n]{0,30}(?:edit|édit|bearbeitet|modifi|bewerkt|redig|muokat|edytow|uprav|szerkeszt|düzenlen|sunting|chỉnh sửa|измен|редакт|редаг|змін|επεξεργ|تعديل|נערכה|编辑|編輯|編集|수정|एडिट)[^<>\n]{0,30}>(?![^])`,
  ].join('|'),
  'gm',
);
/** Messages that were copied from a chat and pasted into this one keep their stamps. */
const PASTED = /\[(?=[^\]\n]*\d[:.]\d\d)(?=[^\]\n]*\d[-/.]\d)[^\]\n]{9,32}\] [^:\n]{1,60}: [^]*/g;
const FORWARDED = /^\u200e?\[(?:Forwarded(?: many times)?|Weitergeleitet|Transféré|Reenviado|Encaminhada)\]/;
const QUOTE = /^> .*/gm;
const QUOTATION_MARK = /["“”„«»「」]/g;
const DEED =
  / (?:changed|created|hat (?:den|die)|a (?:modifié|changé|créé)|cambió|creó|mudou|alterou|criou|ha (?:cambiato|creato)|heeft) /;

/** A line of a message may begin with a date and a time too, but is not shaped like the chat's first stamp. */
function entriesOf(text: string): Entry[] {
  const entries: Entry[] = [];
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const stamp = stampOf(entries.length > 0 ? line : line.trimStart());
    const first = entries.at(0)?.stamp ?? stamp;
    const isAlike =
      stamp?.isTimeFirst === first?.isTimeFirst && (first?.words || !/\S{3}/.test(stamp?.words ?? ''));
    if (stamp && isAlike) entries.push({ line: at + 1, stamp, lines: [stamp.rest] });
    else entries.at(-1)?.lines.push(line);
  }
  return entries;
}

/** A notice that quotes a colon, such as a new subject, seems to have a sender, whose name leaves a quotation open. */
function opensQuotation(name: string, rest: string): boolean {
  return (name.match(QUOTATION_MARK)?.length ?? 0) % 2 === 1 && rest.search(QUOTATION_MARK) >= 0;
}

function messageOf({ lines }: Entry, senders: ReadonlySet<string>): Message {
  const whole = lines.join('\n').trimEnd();
  const [label = '', name = ''] = SENDER.exec(whole) ?? [];
  if (!senders.has(name)) return { text: whole, omission: WHY.notice };
  const text = whole.slice(label.length);
  const own = text.replace(ADDED, '').trim();
  const isEmptied = text !== '' && (own === '' || WRITTEN_BY_APP.test(own) || isPlaceholder(own));
  return {
    text,
    exclusions: [
      ...matches(text, ADDED, WHY.notice),
      ...[PASTED, QUOTE].flatMap((pattern) => matches(text, pattern, WHY.quote)),
    ],
    sender: name.replace(/\p{Cf}/gu, '').replace(/^~\s/, ''),
    omission: (FORWARDED.test(text) && WHY.forward) || (isEmptied && WHY.placeholder) || (!text && 'no text'),
  };
}

/** Texts are numbered among themselves, as cases have stored them, and all else goes by its line. */
export function chatContent(text: string): Conversation {
  const entries = entriesOf(text);
  const senders = new Set(
    entries.flatMap(({ stamp: { rest } }) => {
      const [label, name = ''] = SENDER.exec(rest) ?? [];
      return label && !DEED.test(name) && !opensQuotation(name, rest.slice(label.length)) ? [name] : [];
    }),
  );
  const dates = datesOf(entries.map(({ stamp }) => stamp));
  let texts = 0;
  return conversationOf(
    entries.map((entry, at) => {
      const message = messageOf(entry, senders);
      return { part: message.omission ? `line ${entry.line}` : String(++texts), ...dates[at], ...message };
    }),
  );
}
