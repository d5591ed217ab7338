import type { Span } from '../../../text/text.ts';

/** A message that is little more than a quotation. */
export interface Framed extends Span {
  readonly quoted: string;
  /** What stands around the quotation. */
  readonly frame: string;
}

const FRAMED = /^([^"“”„«»「」]{0,50})["“”„«»「]([^]+)["“”«»」]([^"“”„«»「」]{0,40})$/;
const VERB = String.raw`(?:Liked|Loved|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Reacted (?:\S+|with a sticker) to|Removed (?:an? [a-z ]{4,17}|\S+) from)`;
/** An iPhone's wording, and that of Google Messages, which sets its emoji between invisible spaces. */
const SURE = new RegExp(
  String.raw`^(?:${VERB} (?:["“][^]+["”]|an? (?:image|attachment|audio message|movie|sticker|contact|location))$|\u200a?\u200b\P{L}{1,12}\u200b)`,
  'u',
);
/** How a reaction is worded in other languages. People write these words too, so the quotation must be another message. */
const REACTING =
  /^\P{L}*\p{Extended_Pictographic}\P{L}*\p{L}{0,4}\P{L}*$|gefällt|geliebt|lach|hervorgehoben|betont|frage|reag|réag|reacc|aim[eé]|ador|a ri |rire|soulign|accentu|gust[aó]|encant|ri[oó] |risa|exclam|enfatiz|dud|curti|gost|amou|riu |question|piac|riso|risata|leuk|geweldig|benadruk|gilla|älska|skratta|liker|synes|elsk|tykkä|lubi|beğen|нрав|понрав|отметк|赞|喜欢|讚|喜歡|いいね|좋아/iu;

export function framed(message: string): Framed | undefined {
  const [, before, quoted, after] = FRAMED.exec(message) ?? [];
  if (before === undefined) return undefined;
  const start = before.length;
  return { start, end: start + quoted.length + 2, quoted: quoted.trim(), frame: `${before} ${after}`.trim() };
}

export const isSureTapback = (message: string): boolean => SURE.test(message.trimEnd());
export const isReacting = ({ frame }: Framed): boolean => REACTING.test(`${frame} `);
