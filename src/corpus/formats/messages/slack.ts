import { z } from 'zod';
import { decode } from '../../decode.ts';
import type { ReadOptions } from '../../reading.ts';
import type { Content } from '../content.ts';
import { BOOKKEEPING, conversationOf, joined, momentOf, type Message, type Run } from './conversation.ts';
import { blockExclusions, unescaped } from './marks.ts';
import { WHY } from './reasons.ts';
import { exportOf, messagesOf } from './records.ts';

const names = z.object({ real_name: z.string().optional(), name: z.string().optional() });
const message = z.object({
  ts: z.coerce.number(),
  subtype: z.string().optional(),
  user: z.string().optional(),
  user_profile: names.optional(),
  bot_id: z.string().nullish(),
  text: z.string().default(''),
  attachments: z.array(z.object({ is_share: z.boolean().optional() })).nullish(),
});
const records = z.array(z.unknown());
/** A day of an export, or a channel's history as Slack's API gives it. */
const day = z.union([records, z.object({ messages: records }).transform(({ messages }) => messages)]);
const list = z.array(names.extend({ id: z.string(), profile: names.optional() }));

/** Any other subtype is a notice. */
const WRITTEN = ['thread_broadcast', 'reply_broadcast', 'me_message', 'file_share'];
const UPLOAD = /^<@[^>]+> (?:uploaded|shared|commented on) /;
/** Slack takes `>` for a quotation even with no space after it. */
const TIGHT_QUOTE = /^&gt;(?:&gt;&gt;)?(?=[\p{L}\p{N}"“])/gmu;

/** Between angle brackets stands a mention, a channel or a link, and after a bar the words that are shown for it. */
function runsOf(text: string): Run[] {
  return text.split(/<([^<>]+)>/).map((run, at) => {
    if (at % 2 === 0) return { text: unescaped(run) };
    const [target, label = target] = unescaped(run).split(/\|(.*)/s);
    return /^[@#!]/.test(target) ? { text: label, reason: WHY.link } : { text: label };
  });
}

function messageOf(sent: z.infer<typeof message>): Message {
  const { text, exclusions } = joined(runsOf(sent.text.replace(TIGHT_QUOTE, '$& ')));
  const isNotice = sent.subtype !== undefined && (!WRITTEN.includes(sent.subtype) || UPLOAD.test(sent.text));
  return {
    text,
    exclusions: [...exclusions, ...blockExclusions(text)],
    sender: sent.user_profile?.real_name || sent.user_profile?.name,
    account: sent.user,
    date: momentOf(1000 * sent.ts),
    omission:
      ((Boolean(sent.bot_id) || sent.user === 'USLACKBOT') && WHY.bot) ||
      (isNotice && WHY.notice) ||
      (text === '' && sent.attachments?.some(({ is_share }) => is_share) && WHY.forward),
  };
}

export function readSlack(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const messages = messagesOf(exportOf(text, day, 'Slack'), message, messageOf);
  return { format: 'slack', encoding, ...conversationOf(messages) };
}

/** An export's list of users, which names the senders of its other files, or a list of its channels. */
export function readSlackList(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const users = exportOf(text, list, 'Slack').filter(({ id }) => /^[UW]/.test(id));
  const people = new Map(
    users.map(({ id, real_name, profile, name }) => [id, real_name || profile?.real_name || name || id]),
  );
  return { format: 'slack', encoding, ...BOOKKEEPING, people };
}
