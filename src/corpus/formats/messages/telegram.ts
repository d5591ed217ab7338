import { z } from 'zod';
import { decode } from '../../decode.ts';
import type { ReadOptions } from '../../reading.ts';
import type { Content } from '../content.ts';
import { BOOKKEEPING, conversationOf, joined, momentOf, type Message, type Run } from './conversation.ts';
import { WHY } from './reasons.ts';
import { exportOf, messagesOf } from './records.ts';

const entity = z.union([z.string(), z.object({ type: z.string(), text: z.string() })]);
const message = z.object({
  type: z.string().default('message'),
  date: z.string().optional(),
  date_unixtime: z.coerce.number().optional(),
  from: z.string().nullish(),
  from_id: z.coerce.string().optional(),
  /** Who signed a channel's post. */
  author: z.string().optional(),
  /** Null where the first writer's account is gone. */
  forwarded_from: z.string().nullish(),
  saved_from: z.string().nullish(),
  via_bot: z.string().optional(),
  text: z.union([z.string(), z.array(entity)]).default(''),
});
const chat = z.object({
  name: z.string().nullish(),
  type: z.string().optional(),
  id: z.number().optional(),
  messages: z.array(z.unknown()),
});
const chats = z.object({ list: z.array(chat) }).optional();
/** One chat, or all of an account. */
const file = z.union([chat, z.object({ about: z.string(), chats, left_chats: chats })]);

const BORROWED = new Map<string, string>([
  ['blockquote', WHY.quote],
  ['pre', WHY.code],
]);

const runOf = (run: z.infer<typeof entity>): Run =>
  typeof run === 'string' ? { text: run } : { text: run.text, reason: BORROWED.get(run.type) };

function chatMessages({ name, type, id, messages }: z.infer<typeof chat>): Message[] {
  const bot = type === 'bot_chat' ? [`user${id}`, String(id)] : [];
  return messagesOf(messages, message, (sent) => ({
    ...joined([sent.text].flat().map(runOf)),
    sender: sent.author ?? sent.from,
    account: sent.author ? undefined : sent.from_id,
    date: sent.date_unixtime ? momentOf(1000 * sent.date_unixtime) : sent.date,
    chat: name ?? undefined,
    omission:
      (sent.type !== 'message' && WHY.notice) ||
      ((sent.forwarded_from !== undefined || sent.saved_from !== undefined) && WHY.forward) ||
      ((sent.via_bot !== undefined || bot.includes(sent.from_id ?? '')) && WHY.bot),
  }));
}

/** Telegram Desktop's `result.json`. */
export function readTelegram(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const found = exportOf(text, file, 'Telegram');
  const all = 'messages' in found ? [found] : [found.chats, found.left_chats].flatMap((of) => of?.list ?? []);
  return {
    format: 'telegram',
    encoding,
    ...(all.length > 0 ? conversationOf(all.flatMap(chatMessages)) : BOOKKEEPING),
  };
}
