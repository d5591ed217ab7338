import Papa from 'papaparse';
import { z } from 'zod';
import { Problem } from '../../../core/problem.ts';
import { decode } from '../../decode.ts';
import { matches } from '../../exclusions/reasons.ts';
import type { ReadOptions } from '../../reading.ts';
import type { Content } from '../content.ts';
import { conversationOf, momentOf, type Message, type Words } from './conversation.ts';
import { blockExclusions } from './marks.ts';
import { WHY } from './reasons.ts';
import { exportOf, messagesOf } from './records.ts';

/** Where two fields say one thing, the first is DiscordChatExporter's and the second that of Discord's own API. */
const person = z.object({
  id: z.string().optional(),
  nickname: z.string().nullish(),
  global_name: z.string().nullish(),
  name: z.string().optional(),
  username: z.string().optional(),
  isBot: z.boolean().optional(),
  bot: z.boolean().optional(),
});
const message = z.object({
  type: z.coerce.string().default('Default'),
  timestamp: z.string().optional(),
  content: z.string(),
  author: person,
  mentions: z.array(person).default([]),
  forwardedMessage: z.unknown().optional(),
  message_snapshots: z.unknown().optional(),
});
const records = z.array(z.unknown());
const file = z.union([records, z.object({ messages: records }).transform(({ messages }) => messages)]);
const row = z.object({
  AuthorID: z.string().optional(),
  Author: z.string(),
  Date: z.string(),
  Content: z.string(),
});

const WRITTEN = ['Default', '0', 'Reply', '19'];
/** A table does not give the type of a message, and the exporter words every notice in English. */
const NOTICE =
  /^(?:(?:Pinned a message|Joined the server|Left the group|Changed the channel (?:icon|name)|Started a thread|Started a call(?: that lasted .+)?|(?:Added|Removed) (?:a recipient|.+ (?:to|from) the group))\.|Changed the channel name: .+)$/;
/** A mention, a channel, a server's own emoji or a time, as the API gives it. */
const TOKEN = /<(?:@[!&]?|#|a?:\w+:|t:)\d+(?::\w)?>/g;

const nameOf = ({ nickname, global_name, name, username }: z.infer<typeof person>): string | undefined =>
  nickname ?? global_name ?? name ?? username;

function wordsOf(text: string, mentioned: readonly string[] = []): Words {
  const mentions = mentioned.flatMap((name) =>
    matches(text, new RegExp(`@${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}`, 'g'), WHY.link),
  );
  return { text, exclusions: [...blockExclusions(text), ...matches(text, TOKEN, WHY.link), ...mentions] };
}

function messageOf(sent: z.infer<typeof message>): Message {
  const { type, content, author, mentions } = sent;
  return {
    ...wordsOf(
      content,
      mentions.flatMap((each) => nameOf(each) ?? []),
    ),
    sender: nameOf(author),
    account: author.id,
    date: momentOf(sent.timestamp),
    omission:
      ((author.isBot ?? author.bot) && WHY.bot) ||
      (!WRITTEN.includes(type) && WHY.notice) ||
      (content === '' && Boolean(sent.forwardedMessage ?? sent.message_snapshots) && WHY.forward),
  };
}

export function readDiscord(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const messages = messagesOf(exportOf(text, file, 'Discord'), message, messageOf);
  return { format: 'discord', encoding, ...conversationOf(messages) };
}

/** DiscordChatExporter's CSV. */
export function readDiscordTable(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const { data, errors } = Papa.parse(text.replaceAll('\r\n', '\n'), { header: true, skipEmptyLines: true });
  // One row would swallow the next, and with it another person's words.
  if (errors.some(({ type }) => type === 'Quotes'))
    throw new Problem('a quotation mark in it is not closed or not doubled. Export the channel again');
  const messages = messagesOf(data, row, (sent) => ({
    ...wordsOf(sent.Content),
    sender: sent.Author,
    account: sent.AuthorID,
    date: /T.*(?:Z|[+-]\d\d:\d\d)$/.test(sent.Date ?? '') ? momentOf(sent.Date) : sent.Date,
    omission: NOTICE.test(sent.Content) && WHY.notice,
  }));
  return { format: 'discord', encoding, ...conversationOf(messages) };
}
