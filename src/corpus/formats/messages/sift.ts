import { groupBy } from '../../../math/lists.ts';
import { excluded, matches } from '../../exclusions/reasons.ts';
import type { Omission } from '../../reading.ts';
import { omissionOf, type Piece } from '../content.ts';
import { isPlaceholder } from './placeholders.ts';
import { WHY } from './reasons.ts';
import { framed, isReacting, isSureTapback, type Framed } from './tapbacks.ts';

const RETWEET = /^\s*RT @\w+/;
/** Before there was a button for it, a comment was typed in front of the copied tweet. */
const ADDED_RETWEET = /(?<=\s|^)(?<![Pp]l(?:ease|s|z) )(?:[RM]T @\w+|["“]@\w+:)[^]*/g;
/** A table's column that marks a row as passed on. */
const PASSED_ON =
  /^(?:forwarded(?:[ _]?from)?|is[ _]?(?:forward(?:ed)?|retweet)|retweeted_status(?:[._]id)?)$/i;
/** A quotation that is shorter may be another's message by chance. */
const LEAST_REPEAT = 12;

const isPassedOn = ({ metadata = {} }: Piece): boolean =>
  Object.keys(metadata).some(
    (name) => PASSED_ON.test(name) && !/^(?:0|false|no|null|none|nan?)$/i.test(metadata[name]),
  );

/** Finds the messages that a quotation repeats. A long one is cut short, with an ellipsis. */
function sourcesIn(pieces: readonly Piece[]): (quotation: Framed) => Piece[] {
  let byStart: Map<string, Piece[]> | undefined;
  return ({ quoted }) => {
    byStart ??= groupBy(pieces, ({ original }) => original.trim().slice(0, LEAST_REPEAT));
    const start = quoted.replace(/\s*(?:…|\.{3})$/, '');
    return (byStart.get(start.slice(0, LEAST_REPEAT)) ?? []).filter(({ original }) =>
      start === quoted ? original.trim() === quoted : original.trim().startsWith(start),
    );
  };
}

/** Takes out what is nobody's writing in any export or table of messages: retweets, tapbacks and placeholders. */
export function sifted(all: readonly Piece[]): { pieces: Piece[]; omitted: Omission[] } {
  const sourcesOf = sourcesIn(all);
  const pieces: Piece[] = [];
  const omitted: Omission[] = [];
  for (const piece of all) {
    const { part = '', original, sender, exclusions = [] } = piece;
    const quotation = framed(original);
    const sources = quotation ? sourcesOf(quotation) : [];
    const isTapback = isSureTapback(original) || (quotation && sources.length > 0 && isReacting(quotation));
    const reason =
      (RETWEET.test(original) && WHY.retweet) ||
      (isPassedOn(piece) && WHY.forward) ||
      (isTapback && WHY.reaction) ||
      (isPlaceholder(original) && WHY.placeholder);
    const borrowed = matches(original, ADDED_RETWEET, WHY.retweet);
    if (quotation && quotation.quoted.length >= LEAST_REPEAT && sources.some((by) => by.sender !== sender))
      borrowed.push(excluded(quotation.start, quotation.end, WHY.quote));
    if (reason) omitted.push(omissionOf(part, reason, original));
    else pieces.push(borrowed.length > 0 ? { ...piece, exclusions: [...exclusions, ...borrowed] } : piece);
  }
  return { pieces, omitted };
}
