import { REASONS } from '../../exclusions/reasons.ts';

/** Why a message, or a stretch of one, is nobody's writing. */
export const WHY = {
  notice: REASONS.notice,
  forward: REASONS.forward,
  quote: REASONS.reply,
  code: REASONS.code,
  placeholder: 'placeholder of the messaging app',
  reaction: 'reaction to another message',
  retweet: 'retweet',
  bot: 'message of a bot',
  link: 'link or mention written by the app',
  sound: 'description of a sound',
  bookkeeping: 'part of an export that holds no messages',
} as const;
