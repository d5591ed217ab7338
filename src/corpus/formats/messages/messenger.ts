import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { decode } from '../../decode.ts';
import { matches } from '../../exclusions/reasons.ts';
import type { ReadOptions } from '../../reading.ts';
import type { Content } from '../content.ts';
import { conversationOf, momentOf, type Message } from './conversation.ts';
import { WHY } from './reasons.ts';
import { exportOf, messagesOf } from './records.ts';

/** "Download your information" writes each byte of UTF-8 as a character of its own. */
const bytewise = z.string().transform((text) => {
  const bytes = Buffer.from(text, 'latin1');
  return /[\u0100-\uffff]/.test(text) || !isUtf8(bytes) ? text : bytes.toString();
});
/** The first group of fields is that download's, and the second that of end-to-end encrypted chats. */
const message = z.looseObject({
  type: z.string().default('text'),

  sender_name: bytewise.optional(),
  content: bytewise.nullish(),
  timestamp_ms: z.number().optional(),

  senderName: z.string().optional(),
  text: z.string().nullish(),
  timestamp: z.number().optional(),
});
const file = z.object({ messages: z.array(z.unknown()) });

const WRITTEN = /^(?:generic|share|text|link|media)$/i;
const ATTACHED = ['share', 'photos', 'videos', 'audio_files', 'files', 'gifs', 'sticker'];
/** All who have closed their accounts go by one name. */
const NAMELESS =
  /^(?:(?:Facebook|Instagram)[ -](?:user|Nutzer(?:in)?|gebruiker)|(?:Utilisateur|Usu[aá]rio|Utente)(?: d[eoi])? (?:Facebook|Instagram))$/i;
const REACTION = /^(?:Liked a message|(?:\S+ ){0,4}[Rr]eacted \S+ to your message)\s*$/;
/** All that follows the subject of a notice. */
const DEED =
  /^(?:(?:sent|shared) (?:an?|\d+) (?:attachment|photo|video|link|sticker|GIF|voice message|file|(?:live )?location|story|post|reel)s?(?: from \S+)?|unsent a message|(?:created|left|joined) the (?:group|call|video (?:chat|call))|named the group .+|(?:added|removed) .+ (?:to|from) the group|(?:set|cleared) (?:the|your|his|her|their)(?: own)? (?:nickname|emoji|quick reaction).*|changed the (?:group|chat|theme).*|(?:started|missed) (?:an?|your) (?:audio |video )?(?:call|chat)(?: (?:from|with)(?: \p{Lu}\S*){1,3})?|(?:un)?pinned a message|created a poll.*|voted for .+ in the poll.*|waved (?:at|hello).{0,40}|are now connected on Messenger|can now (?:message and call|call) each other.*)\.$/u;
/** A notice never speaks in the first person. */
const FIRST_PERSON = /(?<!\p{L})(?:I|my|ich|mein\p{L}?|je|mon|yo|soy|ik|mijn|io|eu|meu)(?!\p{L})/u;
const EDITED = / \(edited\)$/g;

/** A notice stands under the name of whoever caused it, and speaks of them by that name, or as "You". */
function isNotice(text: string, sender: string, hasAttachment: boolean): boolean {
  const subject = [sender, sender.split(' ')[0], 'You'].find((name) => text.startsWith(`${name} `));
  if (!subject || text.includes('\n')) return /^The (?:video )?(?:call|chat) ended\.$/.test(text);
  const rest = text.slice(subject.length + 1);
  const isTelling = subject.includes(' ') || (hasAttachment && subject !== 'You');
  return DEED.test(rest) || (isTelling && text.endsWith('.') && !FIRST_PERSON.test(rest));
}

function messageOf(sent: z.infer<typeof message>): Message {
  const [sender, text] = [sent.sender_name ?? sent.senderName ?? '', sent.content ?? sent.text ?? ''];
  const hasAttachment = ATTACHED.some((field) => field in sent);
  const isGone = sent.is_unsent === true || sent.isUnsent === true || sent.type === 'placeholder';
  const isEvent = !WRITTEN.test(sent.type) || 'call_duration' in sent || 'users' in sent;
  return {
    text,
    exclusions: matches(text, EDITED, WHY.notice),
    sender: sender.replace(NAMELESS, ''),
    date: momentOf(sent.timestamp_ms ?? sent.timestamp),
    omission:
      (isGone && WHY.placeholder) ||
      (REACTION.test(text) && WHY.reaction) ||
      ((isEvent || isNotice(text, sender, hasAttachment)) && WHY.notice),
  };
}

/** A chat of Messenger or Instagram. */
export function readMessenger(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const { messages } = exportOf(text, file, 'Messenger');
  return { format: 'messenger', encoding, ...conversationOf(messagesOf(messages, message, messageOf)) };
}
