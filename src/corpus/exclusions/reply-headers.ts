import type { Stretch } from './lines.ts';

export const ADDRESS = /[\w.+-]@[\w-]+\.\w/;
/** As a program writes an address after a name. An archive spells out the sign. */
export const BRACKETED_ADDRESS =
  /[<([] ?(?:mailto:)?[^\s<>()@]{1,64}(?:@| at )[\w-]+\.[\w.-]+ ?(?:[>)\]]|<mailto:)/;
export const DATE = /(?<!\d)(?:(?:19|20|25)\d\d|\d\d?[/.-]\d\d?[/.-]\d\d)(?!\d)/;
export const TIME = /(?<![\d.])\d\d?(?:[:.]| ?h ?|時)\d\d(?!\d|\.\d{4})/;

/** What mail programs call the fields of the header that they put above a quoted message. */
const LABELS = {
  from: `from|von|de|da|van|od|fra|från|frá|lähettäjä|feladó|saatja|no|nuo|siuntėjas|oddi wrth|šalje|de la|expeditor|expeditorul|mittente|
    nadawca|kimden|gönderen|dari|daripada|từ|от|от кого|отправитель|від|від кого|од|από|מאת|من|از|จาก|प्रेषक|发件人|寄件者|
    寄件人|發件人|差出人|送信者|送信元|보낸 사람|보낸사람`,
  date: `sent|date|gesendet|datum|envoyé|envoyé le|enviado|enviada|enviado el|enviada em|enviado em|fecha|inviato|data|dată|
    verzonden|wysłano|wysłane|sendt|dato|skickat|lähetetty|päivämäärä|päiväys|elküldve|dátum|odesláno|odoslané|poslano|
    trimis|saadetud|enviat|išsiųsta|nosūtīts|anfonwyd|tarih|gönderildi|gönderilen|dikirim|tanggal|đã gửi|ngày|отправлено|дата|надіслано|відправлено|
    изпратено|στάλθηκε|ημερομηνία|נשלח|תאריך|تم الإرسال|التاريخ|ส่ง|วันที่|发送时间|发送日期|日期|时间|寄件日期|傳送時間|送信日時|日付|日時|
    보낸 날짜|날짜`,
  to: `to|an|à|a|pour|para|aan|do|adresat|til|till|vastaanottaja|címzett|komu|kam|per a|pre|prima|către|kime|kepada|đến|tới|кому|до|
    προς|אל|إلى|ถึง|收件人|收件者|宛先|送信先|받는 사람|받는사람`,
  copy: 'cc|bcc|kopie|kopi|kopia|kopio|dw|копия|抄送|副本|참조|reply-to|importance|attachments',
  subject: `subject|betreff|thema|objet|sujet|asunto|oggetto|onderwerp|assunto|temat|emne|ämne|efni|aihe|tárgy|předmět|predmet|
    zadeva|naslov|subiect|subiectul|teema|tēma|tema|pwnc|konu|subjek|perihal|chủ đề|тема|относно|θέμα|נושא|الموضوع|موضوع|
    เรื่อง|ชื่อเรื่อง|विषय|主题|主旨|主題|件名|題名|제목`,
};
export type Field = keyof typeof LABELS;

/** Chinese programs spread a short label with spaces. */
const comparable = (label: string): string => label.replace(/\s/g, '').toLowerCase();
const FIELDS = new Map(
  Object.entries(LABELS).flatMap(([field, labels]) =>
    labels.split('|').map((label) => [comparable(label), field as Field]),
  ),
);
const LABEL = /^[\s*\p{Cf}]{0,80}(\p{L}[\p{L}\p{M}\s-]{0,24})[*\p{Cf}]*[:：]/u;
/** Lotus Notes may leave out the colon, and may set its labels in a column beside the sender's name. */
const NOTES_LABEL = /(?:^|\s{3})(To|cc|Subject)(?::|\s*$)/;
const ONLY_STAMP = /^[\s\d/.:-]+(?:[AP]M)?(?: [A-Z]{2,4})?\s*$/;
/** Room for long lists of recipients, and for a table whose every cell is a line. */
const MOST_LINES = 16;
const MOST_LINES_BETWEEN = 4;
const LONGEST_NAME = 90;
/** A text of more lines is no pasted thread of mail. */
const MOST_THREAD_LINES = 300;

export function fieldOf({ text }: Stretch): Field | undefined {
  const label = LABEL.exec(text)?.[1];
  return FIELDS.get(comparable(label ?? '')) ?? FIELDS.get(comparable(NOTES_LABEL.exec(text)?.[1] ?? ''));
}

/** The line of each field of the header that starts here. Lines that hold an address only carry a field on. */
export function fieldsAt(lines: readonly Stretch[], at: number): Map<Field, Stretch> {
  const fields = new Map<Field, Stretch>();
  let between = 0;
  for (const line of lines.slice(at, at + MOST_LINES)) {
    const field = fieldOf(line);
    if (field && !fields.has(field)) fields.set(field, line);
    between = field ? 0 : between + Number(!ADDRESS.test(line.text));
    if (fields.size === 0 || between > MOST_LINES_BETWEEN) break;
  }
  return fields;
}

/** Whether a header's sender or recipients have an address, if only one of Lotus Notes, which has no dot. */
export function isAddressed(fields: ReadonlyMap<Field, Stretch>): boolean {
  return (['from', 'to', 'copy'] as const).some((field) => /\w@\w/.test(fields.get(field)?.text ?? ''));
}

const isStamped = ({ text }: Stretch): boolean => DATE.test(text) && TIME.test(text);

/**
 * Whatever its language, a header is a run of labelled lines that gives a sender and then a time. Without an address it
 * must end in a subject, which the "From" and "Departs" of a journey do not.
 */
function hasShapeOfHeader(lines: readonly Stretch[], at: number): boolean {
  if (!LABEL.test(lines[at].text)) return false;
  const others = lines.slice(at + 1, at + 4);
  if (others.length < 3 || !others.every(({ text }) => LABEL.test(text))) return false;
  if (BRACKETED_ADDRESS.test(lines[at].text)) return others.some(isStamped);
  return isStamped(others[0]) && fieldOf(others[2]) === 'subject';
}

/** Lotus Notes has no "From:". The sender's name and the time stand above "To:". */
function notesStart(lines: readonly Stretch[], to: number): number | undefined {
  const from = Math.max(0, to - 3);
  const found = lines.slice(from, to).findLastIndex(isStamped);
  if (found < 0) return undefined;
  const stamp = from + found;
  if (!ONLY_STAMP.test(lines[stamp].text)) return stamp;
  const name = stamp - (stamp > 0 && /^\s*Sent by:/.test(lines[stamp - 1].text) ? 2 : 1);
  const isName =
    name >= 0 && lines[name].text.trim().length < LONGEST_NAME && !/[.!?]\s*$/.test(lines[name].text);
  return isName ? name : stamp;
}

/**
 * The line on which the header of another message starts, if its first label is on this one. `lines` has no blank ones.
 * A story that shows a memo gives no address or time, and the "From", "To" and "Date" of a journey give no subject.
 */
export function headerStart(lines: readonly Stretch[], at: number, isMail: boolean): number | undefined {
  if (isMail && hasShapeOfHeader(lines, at)) return at;
  const first = fieldOf(lines[at]);
  if (!first) return undefined;
  const fields = fieldsAt(lines, at);
  const has = (...wanted: Field[]): boolean => wanted.every((field) => fields.has(field));
  // A line of the writer's own, such as "No: never", may stand just above the header.
  if (at + 1 < lines.length && first === fieldOf(lines[at + 1])) return undefined;
  if (!isMail) {
    const hasAddress = lines.slice(at, at + MOST_LINES).some(({ text }) => ADDRESS.test(text));
    const date = fields.get('date');
    const isPasted = lines.length <= MOST_THREAD_LINES && has('to') && date && isStamped(date);
    if ((hasAddress || isPasted) && has('from', 'date', 'subject')) return at;
    if (!isAddressed(fields) || !has('to', 'subject')) return undefined;
  }
  const isFromAddress = ADDRESS.test(fields.get('from')?.text ?? '');
  if (has('from') && fields.size >= (isFromAddress ? 2 : 3) && (isFromAddress || has('subject'))) return at;
  if (first !== 'to' || !has('subject')) return undefined;
  return notesStart(lines, at) ?? (has('copy') ? at : undefined);
}
