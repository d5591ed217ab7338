import { Parser } from 'htmlparser2';
import { groupBy } from '../../../math/lists.ts';
import { decode } from '../../decode.ts';
import type { ReadOptions } from '../../reading.ts';
import { OWNER } from '../../senders.ts';
import type { Content } from '../content.ts';
import type { Attributes } from '../markup.ts';
import { conversationOf, momentOf, type Message } from './conversation.ts';

/** An SMS, or an MMS with what its inner elements say. */
interface Stored {
  readonly fields: Attributes;
  readonly texts: string[];
  from?: string;
}

const RECEIVED = '1';
/** Sent, draft, outbox, failed and queued. */
const OWN = /^[2-6]$/;
const FROM = '137';
/** An emoji is written as two references, which XML does not allow, to the halves of its UTF-16. */
const HALVES = /&#(5[56]\d{3});&#(5[67]\d{3});/g;
/** One number is written with and without its country's code. */
const TELLING_DIGITS = 9;

const valueOf = (field = ''): string => (field === 'null' || field === '(Unknown)' ? '' : field);
const lineOf = (address: string): string => address.replace(/[\s()+-]/g, '').slice(-TELLING_DIGITS);
const contactOf = ({ contact_name, name }: Attributes): string => valueOf(contact_name ?? name);
/** The address of a group lists its members, and its name all of theirs. */
const isGroup = ({ address = '' }: Attributes): boolean => address.includes('~');

function storedIn(xml: string): Stored[] {
  const all: Stored[] = [];
  const onopentag = (name: string, fields: Attributes): void => {
    const last = all.at(-1);
    if (name === 'sms' || name === 'mms') all.push({ fields, texts: fields.body ? [fields.body] : [] });
    else if (name === 'part' && fields.ct === 'text/plain') last?.texts.push(valueOf(fields.text));
    else if (name === 'addr' && fields.type === FROM && last) last.from = fields.address;
  };
  new Parser({ onopentag }, { xmlMode: true }).end(
    xml.replace(HALVES, (_, high: string, low: string) => String.fromCharCode(Number(high), Number(low))),
  );
  return all;
}

/** The name of each number, from the messages that it shares with the owner alone. */
function contactsIn(all: readonly Stored[]): Map<string, string> {
  const contacts = new Map<string, string>();
  for (const { fields } of all) {
    const { address } = fields;
    if (address && !isGroup(fields))
      contacts.set(lineOf(address), contactOf(fields) || (contacts.get(lineOf(address)) ?? address));
  }
  // Two numbers under one name may be two people.
  for (const namesakes of groupBy(contacts, ([, name]) => name).values())
    if (namesakes.length > 1) for (const [line, name] of namesakes) contacts.set(line, `${name} (${line})`);
  return contacts;
}

function senderOf({ fields, from }: Stored, contacts: ReadonlyMap<string, string>): string {
  const box = fields.msg_box ?? fields.type ?? '';
  if (box !== RECEIVED) return OWN.test(box) ? OWNER : '';
  if (!from && isGroup(fields)) return '';
  const address = from ?? valueOf(fields.address);
  return contacts.get(lineOf(address)) ?? ((!from && contactOf(fields)) || address);
}

/** The XML of SMS Backup & Restore. */
export function readSms(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const all = storedIn(text);
  const contacts = contactsIn(all);
  const messages = all.map((stored): Message => ({
    text: stored.texts.join('\n'),
    sender: senderOf(stored, contacts),
    date: momentOf(Number(stored.fields.date)),
  }));
  return { format: 'sms', encoding, ...conversationOf(messages) };
}
