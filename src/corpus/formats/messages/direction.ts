import { OWNER } from '../../senders.ts';
import type { Piece } from '../content.ts';

const HEADER = /^(?:type|direction|kind|folder|box|message ?type)$/i;
const IS_OWN = /^(?:is)?[ _]?(?:from[ _]?me|outgoing|sent)$/i;
const SENT = /^(?:sent|out|outgoing|outbound|outbox|gesendet|ausgehend|envoyé|enviado)$/i;
const RECEIVED = /^(?:received|in|incoming|inbound|inbox|empfangen|eingehend|reçu|recibido)$/i;

function isSent(metadata: Piece['metadata'] = {}): boolean | undefined {
  for (const [header, cell] of Object.entries(metadata)) {
    if (IS_OWN.test(header) && /^(?:[01]|true|false|yes|no)$/i.test(cell)) return /^[1ty]/i.test(cell);
    if (HEADER.test(header) && (SENT.test(cell) || RECEIVED.test(cell))) return SENT.test(cell);
  }
  return undefined;
}

/**
 * A phone's table says which way each message went, and often names the other party on both kinds. The names on sent
 * messages are believed only if they are one name, which no received message has.
 */
export function withOwner(pieces: readonly Piece[]): readonly Piece[] {
  const ways = pieces.map(({ metadata }) => isSent(metadata));
  const [own, others] = [true, false].map(
    (way) => new Set(pieces.filter((_, at) => ways[at] === way).map(({ sender }) => sender)),
  );
  const [name] = own;
  if (own.size === 0 || others.size === 0 || (own.size === 1 && name && !others.has(name))) return pieces;
  return pieces.map(({ sender, ...piece }, at) => {
    const writer = ways[at] ? OWNER : sender;
    return writer ? { ...piece, sender: writer } : { ...piece, isUnconfirmed: true };
  });
}
