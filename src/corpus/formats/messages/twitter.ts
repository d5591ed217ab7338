import { z } from 'zod';
import { decode } from '../../decode.ts';
import { excluded, matches } from '../../exclusions/reasons.ts';
import type { ReadOptions } from '../../reading.ts';
import { OWNER } from '../../senders.ts';
import type { Content } from '../content.ts';
import { BOOKKEEPING, conversationOf, momentOf, type Message, type Words } from './conversation.ts';
import { unescaped } from './marks.ts';
import { WHY } from './reasons.ts';
import { exportOf, messagesOf } from './records.ts';

/** An archive's file is a script that assigns one list, whose name says what it holds. */
const ASSIGNMENT = /^\s*(?:window\.YTD\.(\w+)\.part\d+|Grailbird\.data\.(tweets)_\w+)\s*=|;\s*$/g;
const LINK = /https?:\/\/t\.co\/\w+/g;
/** X puts the names of those who are answered in front of a reply. */
const ANSWERED = /^(?:@\w+\s+)+/;
const CUT_SHORT = /^[^]{250,}… https:\/\/t\.co\/\w+$/;

const versions = z.object({ editTweetIds: z.array(z.string()).optional() });
const bare = z
  .object({
    id_str: z.string().optional(),
    edit_info: z
      .object({
        initial: versions.optional(),
        edit: z.object({ editControlInitial: versions.optional() }).optional(),
      })
      .optional(),
    full_text: z.string().optional(),
    text: z.string().optional(),
    created_at: z.string().optional(),
    in_reply_to_user_id_str: z.string().nullish(),
    retweeted_status: z.unknown().optional(),
    user: z.object({ screen_name: z.string() }).optional(),
  })
  .refine(({ full_text, text }) => (full_text ?? text) !== undefined);
const tweet = z.union([z.object({ tweet: bare }).transform((wrapped) => wrapped.tweet), bare]);
const longPost = z.object({
  noteTweet: z.object({ createdAt: z.string().optional(), core: z.object({ text: z.string() }) }),
});
const chat = z.object({ dmConversation: z.object({ messages: z.array(z.unknown()) }) });
const direct = z.object({
  messageCreate: z.object({ senderId: z.string(), text: z.string(), createdAt: z.string() }).optional(),
});
const owner = z.object({ account: z.object({ accountId: z.string(), username: z.string() }) });

function wordsOf(escaped: string, isReply = false): Words {
  const text = unescaped(escaped);
  const names = isReply ? ANSWERED.exec(text) : null;
  const links = matches(text, LINK, WHY.link);
  return { text, exclusions: names ? [excluded(0, names[0].length, WHY.link), ...links] : links };
}

function tweetOf(sent: z.infer<typeof tweet>): Message {
  const words = wordsOf(sent.full_text ?? sent.text ?? '', Boolean(sent.in_reply_to_user_id_str));
  const { initial, edit } = sent.edit_info ?? {};
  const latest = (initial ?? edit?.editControlInitial)?.editTweetIds?.at(-1) ?? sent.id_str;
  return {
    ...words,
    sender: sent.user?.screen_name ?? OWNER,
    date: momentOf(sent.created_at),
    omission:
      (Boolean(sent.retweeted_status) && WHY.retweet) ||
      (sent.id_str !== undefined && latest !== sent.id_str && 'earlier version of an edited post') ||
      (CUT_SHORT.test(words.text) && 'start of a long post, which note-tweet.js holds whole'),
  };
}

function longPostOf({ noteTweet: { core, createdAt } }: z.infer<typeof longPost>): Message {
  return { ...wordsOf(core.text), sender: OWNER, date: momentOf(createdAt) };
}

function directOf({ messageCreate: sent }: z.infer<typeof direct>): Message {
  if (!sent) return { text: '', omission: WHY.notice };
  return { ...wordsOf(sent.text), account: sent.senderId, date: momentOf(sent.createdAt) };
}

function contentOf(kind: string, json: string): Omit<Content, 'format'> {
  const listOf = <Shape extends z.ZodType>(shape: Shape): z.infer<Shape>[] =>
    exportOf(json, z.array(shape), 'X (Twitter)');
  if (/^(?:deleted_|community_|twitter_circle_)?tweets?$/.test(kind))
    return conversationOf(messagesOf(listOf(z.unknown()), tweet, tweetOf));
  if (kind === 'note_tweet') return conversationOf(messagesOf(listOf(z.unknown()), longPost, longPostOf));
  if (/^direct_messages?(?:_group)?$/.test(kind)) {
    const sent = listOf(chat).flatMap(({ dmConversation }) => dmConversation.messages);
    return conversationOf(messagesOf(sent, direct, directOf));
  }
  if (kind === 'like') return { pieces: [], omitted: [{ part: '', reason: "other people's tweets, liked" }] };
  if (kind !== 'account') return BOOKKEEPING;
  const names = listOf(owner).flatMap(({ account: { accountId, username } }) =>
    [OWNER, accountId].map((id) => [id, username] as const),
  );
  return { ...BOOKKEEPING, people: new Map(names) };
}

/** A file of the `data` folder in an archive of X or Twitter. */
export function readTwitter(bytes: Uint8Array, options: ReadOptions): Content {
  const { text, encoding } = decode(bytes, options.encoding);
  const [assignment] = text.matchAll(ASSIGNMENT);
  const kind = assignment.at(1) ?? assignment[2];
  // Its folder is the archive's own, and names nobody.
  return { format: 'twitter', encoding, ...contentOf(kind, text.replace(ASSIGNMENT, '')), isChat: true };
}
