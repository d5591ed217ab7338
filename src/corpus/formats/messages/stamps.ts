/** The date and time that begin a message in an export of WhatsApp. */
export interface Stamp {
  /** The date's three numbers, in the order in which they stand. */
  readonly date: readonly string[];
  readonly time: readonly (string | undefined)[];
  /** The words around the time, such as "PM", "klo" or "da tarde". */
  readonly words: string;
  readonly isTimeFirst: boolean;
  /** The rest of its line. */
  readonly rest: string;
}

const MARKS = String.raw`[\u200e\u200f]*`;
const DATE = String.raw`(?<a>\d{1,4})${MARKS}[-/.年년] ?(?<b>\d{1,2})${MARKS}[-/.月월] ?(?<c>\d{1,4})[日일]?`;
const CLOCK = String.raw`(?<hour>\d\d?)(?:[:.]| ?h ?)(?<minute>\d\d)(?:(?:[:.]| min )(?<second>\d\d)(?: s\b)?)?`;
const TIME = String.raw`(?<before>[^\d\]:]{0,20}?)${CLOCK}(?<after>[^\d\]:]{0,24}?)`;
/** An iPhone closes a bracket and Android puts a dash. Early iPhones put a colon. */
const END = String.raw`(?:\]| [-–—]|(?<=:\d\d:\d\d(?: [AP]M)?):) `;
const DATE_FIRST = new RegExp(String.raw`^${MARKS}\[?${MARKS}${DATE}(?!\d)${TIME}${END}`);
const TIME_FIRST = new RegExp(String.raw`^${MARKS}\[?(?=\d)${TIME},? ${DATE}${END}`);
const STARTS_WITH_DIGIT = /^[\u200e\u200f[]*\p{Nd}/u;
const LONGEST_STAMP = 70;
/** After a name, the colon may end the line. */
export const SENDER = /^(.{1,100}?):(?:\s|$)/;

/** In the scripts of India the digits start at 6 in their row of Unicode, and in all others at 0. */
function westernDigit(digit: string): string {
  const code = digit.charCodeAt(0);
  return String((code - (code >= 0x966 && code <= 0xdef ? 6 : 0)) % 16);
}

export function stampOf(line: string): Stamp | undefined {
  if (!STARTS_WITH_DIGIT.test(line)) return undefined;
  const plain = line
    .slice(0, LONGEST_STAMP)
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/(?=[\u0600-\uffff])\p{Nd}/gu, westernDigit);
  const dateFirst = DATE_FIRST.exec(plain);
  const found = dateFirst ?? TIME_FIRST.exec(plain);
  if (!found?.groups) return undefined;
  const { a, b, c, hour, minute, second, before, after } = found.groups;
  return {
    date: [a, b, c],
    time: [hour, minute, second],
    words: `${before} ${after}`.replace(/[.,،\u200e\u200f]/g, '').trim(),
    isTimeFirst: !dateFirst,
    rest: line.slice(found[0].length),
  };
}

/** A diary's lines also begin with a date and a time, but most of a chat's go on with a name. */
export function isChat(opening: string): boolean {
  if (!STARTS_WITH_DIGIT.test(opening)) return false;
  const stamps = opening.split(/\r\n?|\n/).map(stampOf);
  const rests = stamps.flatMap((stamp) => stamp?.rest ?? []);
  return stamps[0] !== undefined && rests.filter((rest) => SENDER.test(rest)).length >= rests.length / 3;
}
