import type { Exclusion } from '../reading.ts';
import { isBlank, type Stretch } from './lines.ts';
import { REASONS, excluded } from './reasons.ts';
import { fieldOf, fieldsAt, headerStart, isAddressed, type Field } from './reply-headers.ts';
import { isGroupWiseLine, wroteLine } from './wrote-lines.ts';

const ORIGINAL =
  `Original (?:Message|Appointment|e-?mail)|Repl(?:y|ied) message|Ursprüngliche Nachricht|Original-?Nachricht|
  Message d['’]origine|Message original|Mail original|Mensaje original|Messaggio originale|Oorspronkelijk bericht|
  Origineel bericht|Mensagem original|Wiadomość oryginalna|Oryginalna wiadomość|Oprindelig meddelelse|Opprinnelig melding|
  Ursprungligt meddelande|Originalmeddelande|Alkuperäinen viesti|Původní (?:zpráva|e-mail)|Pôvodná správa|Eredeti üzenet|
  Mesaj original|Orijinal mesaj|Özgün İleti|Исходное сообщение|Αρχικό μήνυμα|原始邮件|邮件原件|原始郵件|回复的原邮件|元のメッセージ|
  オリジナルメッセージ|원본 메시지|원본 메일`.replace(/\n */g, '');
const FORWARDED =
  `Forwarded|Weitergeleitete|transféré|réexpédié|Message transmis|reenviado|inoltrato|doorgestuurd|encaminhada|
  Vidarebefordrat|Videresendt|Välitetty|Edelleenlähetetty|przekaz[ay]|przesłana dalej|přepos[lí]|preposlan|Továbbított|
  proslijeđen|redirecționat|İletil|переадрес|пересыла|перенаправлен|переслан|листа, що пересилається|προωθ|diteruskan|
  chuyển tiếp|הועברה|転送|转发|轉寄|轉發|전달`.replace(/\n */g, '');
/** A rule of dashes with a title in it. Some telephones keep no line end before it. */
const ruled = (title: string): RegExp =>
  new RegExp(`(?:^\\s*[-_]{2}|(?<!-)-{4})[-_]{0,80}\\s?${title}`, 'iu');
const REPLY_RULE = ruled(`(?:${ORIGINAL})\\s?[-_]{2}`);
const FORWARD_RULE = ruled(
  `(?:Forwarded (?:message|by )|(?!End )[\\p{L} ]{0,20}(?:${FORWARDED})[\\p{L} ./]{0,30}[-_]{2})`,
);
/** Apple Mail's "Begin forwarded message:". */
const FORWARD_TITLE = new RegExp(
  `^\\s*(?=Begin|Anfang|Début|In[ií][cz]io|Start på|Vidareb|Videres|Välitetty|Początek|Zač[ái]|Započni|Továbbított|Începe|Начало|Початок|Έναρξη|転送された|下面是被|以下是|開始轉寄|전달된)[\\p{L} ]{0,20}(?:${FORWARDED})[\\p{L} ]{0,24}[:：]\\s*$`,
  'iu',
);
const ANY_RULE = /^\s*(?:[-_=─]{10,}|[-_=]{2,}[^-_=]{2,50}[-_=]{2,})\s*$/;
/**
 * A line that starts with `>`, unless that is part of a face such as `>.<` or `>:(`. Initials or an indented name may come
 * first. Some programs quote with `|`, with which a table's row also ends.
 */
const QUOTED =
  /^(?:[ \t\ufeff]{0,12}(?:[>＞](?![._-]*<(?![\w/])|[:;=][-(D)P/])|[A-Z]{2,3}> )| {2,12}\p{L}{1,20}> |\| (?!.*\|))/u;
/** The few words that a second wrapping pushed off the end of a quoted line. */
const PUSHED_OFF = /^\p{Ll}\S*(?: \S+){0,2}\s*$/u;
const WRAPPED_LENGTH = 60;

/** A mail saved as text starts with its own header. Outlook prints the mailbox's owner above that, and perhaps a rule. */
export function ownHeader(all: readonly Stretch[]): Exclusion | undefined {
  const lines = all.filter((line) => !isBlank(line));
  const top = lines.slice(0, 3).findIndex(fieldOf);
  if (top < 0 || (top === 2 && !ANY_RULE.test(lines[1].text))) return undefined;
  const fields = fieldsAt(lines, top);
  const namesOwner = (field: Field): boolean =>
    fields.get(field)?.text.includes(lines[0].text.trim()) === true;
  if (top > 0 && !namesOwner('from') && !namesOwner('to')) return undefined;
  const subject = fields.get('subject');
  const isDated = fields.has('from') && fields.has('date');
  if (!subject || !(isDated || isAddressed(fields))) return undefined;
  const rest = all.slice(all.indexOf(subject));
  const body = rest.findIndex((line) => !fieldOf(line));
  return excluded(0, rest[(body < 0 ? rest.length : body) - 1].end, REASONS.header);
}

/** Which lines lie in a stretch that the markup shows to be quoted. Both lists are in order. */
function markedAsQuoted(lines: readonly Stretch[], marked: readonly Exclusion[]): boolean[] {
  const quotes = marked.filter(({ reason }) => reason === REASONS.reply).sort((a, b) => a.start - b.start);
  let next = 0;
  return lines.map(({ start }) => {
    while (next < quotes.length && quotes[next].end <= start) next++;
    return next < quotes.length && quotes[next].start <= start;
  });
}

/** The rest of the text, if another's message starts on this line with a rule or a header. */
function restFrom(lines: readonly Stretch[], at: number, isMail: boolean): Exclusion | undefined {
  const { text, start } = lines[at];
  const { end } = lines[lines.length - 1];
  const forward = FORWARD_RULE.exec(text) ?? FORWARD_TITLE.exec(text);
  const rule = forward ?? REPLY_RULE.exec(text);
  if (rule && (isMail || rule.index === 0))
    return excluded(start + rule.index, end, forward ? REASONS.forward : REASONS.reply);
  const header = headerStart(lines, at, isMail);
  if (header === undefined) return undefined;
  const isRuled = header > 0 && ANY_RULE.test(lines[header - 1].text);
  return excluded(lines[header - Number(isRuled)].start, end, REASONS.reply);
}

function isPushedOff(above: Stretch, line: Stretch, below: Stretch): boolean {
  const areAdjacent = line.start - above.end <= 2 && below.start - line.end <= 2;
  const isBroken = above.text.length >= WRAPPED_LENGTH && /[\p{L},]\s*$/u.test(above.text.slice(-3));
  return areAdjacent && isBroken && PUSHED_OFF.test(line.text);
}

/**
 * Quoted replies and forwards. Where nothing marks the end of another's message, all the rest is taken for it. Outside
 * mail the signs must be beyond doubt: a chat also starts a line with `>`. `marked` is what the markup has shown.
 */
export function replyExclusions(
  all: readonly Stretch[],
  isMail: boolean,
  marked: readonly Exclusion[] = [],
): Exclusion[] {
  const lines = all.filter((line) => !isBlank(line));
  const quoted = markedAsQuoted(lines, marked).map((isMarked, at) => isMarked || QUOTED.test(lines[at].text));
  const found: Exclusion[] = [];
  const end = lines.at(-1)?.end ?? 0;
  let quotes = isMail;
  for (const [at, line] of lines.entries()) {
    if (isMail && isGroupWiseLine(line)) return [...found, excluded(line.start, end, REASONS.reply)];
    if (quoted[at] || (quoted[at - 1] && quoted[at + 1] && isPushedOff(lines[at - 1], line, lines[at + 1]))) {
      if (quotes) found.push(excluded(line.start, line.end, REASONS.reply));
      continue;
    }
    const rest = restFrom(lines, at, isMail);
    if (rest) return [...found, rest];
    const wrote = wroteLine(lines, at, isMail);
    if (wrote && quoted[at + 1]) {
      quotes = true;
      found.push(excluded(wrote.start, line.end, REASONS.reply));
    } else if (wrote?.standsAlone) return [...found, excluded(wrote.start, end, REASONS.reply)];
  }
  return found;
}
