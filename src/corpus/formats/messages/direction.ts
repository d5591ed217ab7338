import { OWNER } from '../../senders.ts';
import type { Piece } from '../content.ts';

const HEADER = /^(?:type|direction|kind|folder|box|message ?type)$/i;
const IS_OWN = /^(?:is)?[ _]?(?:from[ _]?me|outgoing|sent)$/i;
const SENT =
  /^(?:sent|out|outgoing|outbound|outbox|gesendet|ausgehend|envoyé|sortant|enviad[oa]|saliente|inviato|verzonden|uitgaand|wysłane|skickat|исходящее|отправлено|发送|送信)$/i;
const RECEIVED =
  /^(?:received|in|incoming|inbound|inbox|empfangen|eingehend|reçu|entrant|recibido|recebid[oa]|entrante|ricevuto|ontvangen|inkomend|odebrane|mottaget|входящее|получено|接收|受信)$/i;
/** Android's own table gives the other party's number, and a code: 1 for received, and 2 to 6 for the owner's. */
const NUMBER = /^(?:address|number|phone(?:[ _]?number)?)$/i;
const BOX = /^(?:type|msg_box)$/i;
/** Headers that may as well say who a row went to. */
const PARTY = /^(?:contact[ _]?)?name$/i;

/** Where the writer is named, "Status: sent" may tell of delivery alone, so only a known header counts. */
function isSent(metadata: Piece['metadata'] = {}, takesAnyHeader: boolean): boolean | undefined {
  const cells = Object.entries(metadata);
  const hasNumber = cells.some(([header, cell]) => NUMBER.test(header) && /\d{4}/.test(cell));
  for (const [header, cell] of cells) {
    if (IS_OWN.test(header) && /^(?:[01]|true|false|yes|no)$/i.test(cell)) return /^[1ty]/i.test(cell);
    if (hasNumber && BOX.test(header) && /^[1-6]$/.test(cell)) return cell !== '1';
    const isTelling = HEADER.test(header) || (takesAnyHeader && cell.length > 'out'.length);
    if (isTelling && (SENT.test(cell) || RECEIVED.test(cell))) return SENT.test(cell);
  }
  return undefined;
}

/**
 * Whether the names on sent rows may be the writers' as well as the recipients': where nothing was received, or where
 * an unknown column says "sent" beside other things.
 */
export function mayNameRecipients(pieces: readonly Piece[], authorHeader = ''): boolean {
  if (!PARTY.test(authorHeader)) return false;
  const ways = pieces.map(({ metadata }) => isSent(metadata, true));
  const sent = pieces.filter((_, at) => ways[at]);
  if (!ways.includes(false)) return new Set(sent.map(({ sender }) => sender)).size > 1;
  return ways.includes(undefined) && sent.some(({ metadata }) => !isSent(metadata, false));
}

/**
 * A phone's table says which way each message went, and often names the other party on both kinds. The names on sent
 * messages are believed only under a header for the writer, and then only if no received message speaks against them.
 */
export function withOwner(pieces: readonly Piece[], authorHeader?: string): readonly Piece[] {
  if (mayNameRecipients(pieces, authorHeader)) return pieces;
  const namesWriter = authorHeader !== undefined && !PARTY.test(authorHeader);
  const ways = pieces.map(({ metadata }) => isSent(metadata, !namesWriter));
  const [own, others] = [true, false].map(
    (way) => new Set(pieces.filter((_, at) => ways[at] === way).map(({ sender }) => sender)),
  );
  const [name] = own;
  const isBelieved =
    others.size === 0
      ? namesWriter || authorHeader === undefined
      : namesWriter && own.size === 1 && name && !others.has(name);
  if (own.size === 0 || isBelieved) return pieces;
  return pieces.map(({ sender, ...piece }, at) => {
    // A row marked "draft" or "failed" among them may be anybody's.
    const writer = ways[at] ? OWNER : ways[at] === false || namesWriter ? sender : undefined;
    return writer ? { ...piece, sender: writer } : { ...piece, isUnconfirmed: true };
  });
}
