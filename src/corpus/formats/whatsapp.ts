import { parseString } from 'whatsapp-chat-parser';
import { REASONS, matches } from '../exclusions/reasons.ts';
import { tidyName } from '../roles.ts';
import type { Piece } from './content.ts';
import { withPlainStamps } from './stamps.ts';

/**
 * An iPhone marks all that it writes itself with a direction mark.
 * Android puts a phrase in angle brackets, or is known by its words.
 */
const PLACEHOLDER = new RegExp(
  `^(?:${[
    '\u200e',
    '<(?=[^<>\\n]*[ \\u0080-\\uffff])[^<>\\d\\s][^<>\\n]{0,200}>$',
    '(?:image|video|audio|sticker|GIF|document|Contact card) omitted$',
    '(?:This message was deleted|You deleted this message|Waiting for this message|Missed (?:voice|video) call|live location shared|null)\\.?$',
    '(?:Diese Nachricht wurde gelöscht|Ce message a été supprimé|Se eliminó este mensaje|Dit bericht is verwijderd)\\.?$',
    'location: https://\\S+$',
    'POLL:\\n',
  ].join('|')})`,
  'i',
);
const ADDED =
  /^[^\n]{1,200}\.\w{2,5} \((?:file attached|Datei angehängt|fichier joint|archivo adjunto|bestand bijgevoegd|file allegato|arquivo anexado)\)$|\u200e<[^<>\n]+>$|<This message was edited>$/gm;
/** A notice with a colon in it, such as a new subject, looks like a message from someone with a long name. */
const NOTICE = /["“„«]| (?:changed|created) /;
const MONTHS = 12;

function localTime(date: Date): string {
  return new Date(date.getTime() - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 19);
}

export function chatPieces(text: string): Piece[] {
  const messages = parseString(withPlainStamps(text.trimStart()));
  // Nothing else in an export tells 3/4 from 4/3.
  const hasSureDates = messages.some(({ date }) => date.getDate() > MONTHS);
  return messages
    .map(({ author, message, date }) => ({ author, message: message.trimEnd(), date }))
    .filter(
      ({ author, message }) =>
        author &&
        !NOTICE.test(author) &&
        !PLACEHOLDER.test(message) &&
        message.replace(ADDED, '').trim() !== '',
    )
    .map(({ author, message, date }, at) => ({
      part: String(at + 1),
      original: message,
      exclusions: matches(message, ADDED, REASONS.notice),
      sender: tidyName((author ?? '').replace(/\p{Cf}/gu, '').replace(/^~\s/, '')),
      metadata: Object.fromEntries(hasSureDates ? [['date', localTime(date)]] : []),
    }));
}
