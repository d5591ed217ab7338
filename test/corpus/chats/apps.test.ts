import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { WHY } from '../../../src/corpus/formats/messages/reasons.ts';
import { messagesOf, readFiles, readOne } from '../files.ts';
import { accountOf } from './accounted.ts';

const json = JSON.stringify;
const writtenIn = async (files) => (await readFiles(files)).readings.flatMap(messagesOf);

describe('Telegram', () => {
  const sent = (from, from_id, text, more = {}) => ({ type: 'message', from, from_id, text, ...more });
  const chat = (messages, type = 'private_group') => ({ name: 'Quay', type, id: 9, messages });

  test('gives only what each sender wrote', async () => {
    const quoting = [{ type: 'blockquote', text: 'high tide' }, '\nNot ', { type: 'bold', text: 'now' }];
    const messages = [
      { type: 'service', actor: 'Ann', action: 'pin_message', text: '' },
      sent('Ann', 'user1', quoting),
      sent('Bo', 'user2', 'Sale today', { forwarded_from: null }),
      sent('Bo', 'user2', 'Kept for later', { saved_from: 'Cy' }),
      sent('Bo', 'user2', 'A poem', { via_bot: '@poems' }),
      sent('Bo', 'user2', '', { photo: 'photos/1.jpg' }),
      sent('Bo', 'user2', { odd: true }),
      sent(null, 'user3', 'Still here'),
      sent('Harbour news', 'channel4', 'Gale warning', { author: 'Di' }),
    ];
    expect(await accountOf('result.json', chat(messages))).toEqual({
      written: [
        ['Ann', 'Not now'],
        ['user3', 'Still here'],
        ['Di', 'Gale warning'],
      ],
      omitted: [WHY.notice, WHY.forward, WHY.forward, WHY.bot, 'message of unknown shape', 'no text'],
    });
  });

  test('reads a whole account, keeps namesakes apart, and knows a bot', async () => {
    const list = [
      chat([sent('Ann', 1, 'One'), sent('Ann', 2, 'Two')]),
      chat([sent('Bot', 9, 'Hi')], 'bot_chat'),
    ];
    const left_chats = { list: [chat([sent('Bo', 3, 'Three')])] };
    expect(
      (await accountOf('result.json', { about: 'Your data', chats: { list }, left_chats })).written,
    ).toEqual([
      ['Ann (1)', 'One'],
      ['Ann (2)', 'Two'],
      ['Bo', 'Three'],
    ]);
  });

  test('is known in UTF-16 and under another name', async () => {
    const saved = iconv.encode(json(chat([sent('Zoë', 'user1', 'Ahoy there')])), 'utf-16le', {
      addBOM: true,
    });
    expect(messagesOf(await readOne('chat.txt', saved))).toEqual([['Zoë', 'Ahoy there']]);
  });

  test('as a page', async () => {
    const div = (name, inner) => `<div class="${name}">\n${inner}\n</div>`;
    const message = (kind, ...parts) => div(`message default clearfix${kind}`, div('body', parts.join('')));
    const history = [
      message(' joined', div('text', 'Whose is this')),
      message(
        '',
        div('from_name', 'Ann'),
        div('forwarded body', div('from_name', 'Cy') + div('text', 'Sale')),
      ),
      message(' joined', div('forwarded body', div('text', 'More sale'))),
      message(
        ' joined',
        div('text', '<blockquote>high tide</blockquote>Not<br>now &amp; here'),
        div('reactions', 'Bo'),
      ),
      message('', div('from_name', 'Bo <span class="details">via @poems</span>'), div('text', 'A poem')),
      message('', div('from_name', 'Bo'), div('media_wrap', div('title bold', 'Photo'))),
      message('', div('from_name', 'Deleted Account'), div('text', 'Gone')),
    ];
    const page = `<html><body>${div('page_wrap', div('page_body chat_page', div('history', history.join(''))))}`;
    const { written, omitted } = await accountOf('messages2.html', page);
    expect(written.map(([sender, text]) => [sender || 'nobody', text])).toEqual([
      ['nobody', 'Whose is this'],
      ['Ann', 'Not\nnow & here'],
      ['nobody', 'Gone'],
    ]);
    expect(omitted).toEqual([WHY.forward, WHY.forward, WHY.bot, 'no text']);
  });
});

test('Messenger and Instagram', async () => {
  const bytewise = (text) => Buffer.from(text).toString('latin1');
  const sent = (name, text, more = {}) => ({ sender_name: bytewise(name), content: bytewise(text), ...more });
  const messages = [
    sent('Zoë Ray', 'Привет 👋 (edited)'),
    sent('Will Day', 'Will do.'),
    sent('Will Day', 'Will named the group Quay.'),
    sent('Will Day', 'Will hat einen Anhang gesendet.', { share: { share_text: 'An article' } }),
    sent('Will Day', 'Will Day a quitté le groupe.'),
    sent('Will Day', 'Bo joined', { type: 'Subscribe' }),
    sent('Will Day', 'Reacted 😂 to your message '),
    sent('Will Day', 'Liked a message'),
    { sender_name: 'Will Day', is_unsent: true },
  ];
  expect(await accountOf('message_1.json', { participants: [{ name: 'Will Day' }], messages })).toEqual({
    written: [
      ['Zoë Ray', 'Привет 👋'],
      ['Will Day', 'Will do.'],
    ],
    omitted: [...Array(4).fill(WHY.notice), WHY.reaction, WHY.reaction, WHY.placeholder],
  });
});

describe('X', () => {
  const file = (kind, list) => `window.YTD.${kind}.part0 = ${json(list)}`;
  const tweets = [
    { tweet: { full_text: '@bo @cy ask @di &lt;3 https://t.co/a1', in_reply_to_user_id_str: '2' } },
    { tweet: { full_text: 'RT @bo: High tide' } },
    { full_text: 'So true RT @bo: High tide' },
  ];

  test('an archive is its owner’s, but for retweets, likes and what others sent', async () => {
    const direct = (senderId, text) => ({
      messageCreate: { senderId, text, createdAt: '2023-03-14T10:00:00Z' },
    });
    const messages = [direct('1', 'Mine'), direct('2', 'Theirs'), { joinConversation: {} }];
    expect(
      await writtenIn({
        'data/account.js': file('account', [{ account: { accountId: '1', username: 'ann' } }]),
        'data/tweets.js': file('tweets', tweets),
        'data/like.js': file('like', [{ like: { fullText: 'Someone else’s' } }]),
        'data/note-tweet.js': file('note_tweet', [{ noteTweet: { core: { text: 'At length' } } }]),
        'data/direct-messages.js': file('direct_messages', [{ dmConversation: { messages } }]),
      }),
    ).toEqual([
      ['ann', 'ask @di <3'],
      ['ann', 'So true'],
      ['ann', 'At length'],
      ['ann', 'Mine'],
      ['2', 'Theirs'],
    ]);
  });

  test('two archives that name no owner are not one person’s', async () => {
    const one = file('tweet', [{ full_text: 'Ahoy' }]);
    expect(await writtenIn({ 'a/tweet.js': one, 'b/tweet.js': one })).toEqual([
      ['Owner of a/tweet.js', 'Ahoy'],
      ['Owner of b/tweet.js', 'Ahoy'],
    ]);
  });

  test('the archive of 2013, and a table of tweets', async () => {
    const old = [
      { text: 'Ahoy', user: { screen_name: 'ann' } },
      { text: 'High tide', user: { screen_name: 'ann' }, retweeted_status: {} },
    ];
    const expected = { written: [['ann', 'Ahoy']], omitted: [WHY.retweet] };
    expect(await accountOf('2013_01.js', `Grailbird.data.tweets_2013_01 = \n${json(old)}`)).toEqual(expected);
    expect(await accountOf('a.csv', 'user,text\nann,Ahoy\nann,RT @bo: High tide')).toEqual(expected);
  });
});

describe('Slack', () => {
  const sent = (user, text, more = {}) => ({ user, type: 'message', ts: '1678788900.000100', text, ...more });
  const day = [
    sent('U1', '&gt; high tide\n&gt;low tide\n<@U2> No, see <https://example.org|this> <!here>\n```x = 1```'),
    sent('U2', 'Also here', { subtype: 'thread_broadcast', user_profile: { real_name: 'Bo' } }),
    sent('U2', 'set the channel topic: Tides', { subtype: 'channel_topic' }),
    sent('U3', 'Build passed', { bot_id: 'B1' }),
    sent('U1', '', { attachments: [{ is_share: true, text: 'Also here' }] }),
  ];

  test('a day alone names whom it can, and says so', async () => {
    expect(await accountOf('2023-03-14.json', day)).toEqual({
      written: [
        ['U1', 'No, see this'],
        ['Bo', 'Also here'],
      ],
      omitted: [WHY.notice, WHY.bot, WHY.forward],
    });
    expect((await readOne('a.json', json({ ok: true, messages: day }))).notes).toEqual([
      expect.stringMatching(/go by their ids.*: U1\.$/),
    ]);
  });

  test('each export is named by its own list of users', async () => {
    const users = (name) => json([{ id: 'U1', name: 'x', profile: { real_name: name } }]);
    const written = await writtenIn({
      'a/users.json': users('Ann'),
      'a/quay/1.json': json([sent('U1', 'One')]),
      'a/dms.json': json([{ id: 'D1', members: ['U1'] }]),
      'b/quay/1.json': json([sent('U9', 'Two')]),
    });
    expect(written).toEqual([
      ['Ann', 'One'],
      ['U9', 'Two'],
    ]);
  });
});

describe('Discord', () => {
  test('from DiscordChatExporter', async () => {
    const sent = (content, more = {}) => ({
      type: 'Default',
      content,
      author: { id: '1', name: 'ann' },
      ...more,
    });
    const messages = [
      sent('@Bo (away) yes >.<\n>>> high\ntide', { type: 'Reply', mentions: [{ nickname: 'Bo (away)' }] }),
      sent('Joined the server.', { type: 'GuildMemberJoin' }),
      sent('Level up', { author: { id: '2', name: 'bot', isBot: true } }),
      sent('', { forwardedMessage: { content: 'High tide' } }),
    ];
    expect(await accountOf('a.json', { guild: { id: '1' }, channel: { id: '2' }, messages })).toEqual({
      written: [['ann', 'yes >.<']],
      omitted: [WHY.notice, WHY.bot, WHY.forward],
    });
  });

  test('as its API gives it', async () => {
    const author = { id: '1', username: 'ann', global_name: 'Ann' };
    const messages = [
      {
        type: 19,
        channel_id: '2',
        content: '<@3> no <:wave:4>',
        author,
        referenced_message: { content: 'Yes' },
      },
      { type: 4, channel_id: '2', content: 'Tides', author },
    ];
    expect(await accountOf('a.json', messages)).toEqual({ written: [['Ann', 'no']], omitted: [WHY.notice] });
  });

  test('as a table, in which one account has changed its name', async () => {
    const rows = [
      '1,ann,,One,,',
      '1,ann,,Started a call that lasted 3 minutes.,,',
      '1,ann,,Two,,',
      '1,al,,Three,,',
    ];
    const table = `\ufeffAuthorID,Author,Date,Content,Attachments,Reactions\r\n${rows.join('\r\n')}`;
    expect(await accountOf('a.csv', table)).toEqual({
      written: ['One', 'Two', 'Three'].map((text) => ['ann', text]),
      omitted: [WHY.notice],
    });
  });
});

test('SMS Backup & Restore', async () => {
  const mms = (box, from, text) =>
    `<mms msg_box="${box}" address="+447700900001~+447700900002" contact_name="Ann, Bo"><parts><part ct="application/smil" text="&lt;smil/&gt;"/><part ct="text/plain" text="${text}"/></parts><addrs><addr address="${from}" type="137"/><addr address="+447700900002" type="151"/></addrs></mms>`;
  const backup = `<?xml version='1.0'?><!--File Created By SMS Backup & Restore--><smses>
    <sms address="07700 900001" type="1" body="Ahoy &#55357;&#56397;" contact_name="Ann"/>
    <sms address="07700 900001" type="2" body="Come at noon" contact_name="Ann"/>
    <sms address="07700 900001" type="1" body="Loved “Come at noon”" contact_name="Ann"/>
    <sms address="+447700900003" type="1" body="Who is this" contact_name="(Unknown)"/>
    ${mms(1, '+447700900001', 'To all')}${mms(1, '+447700900004', 'And from me')}${mms(2, 'insert-address-token', 'Thanks')}
  </smses>`;
  expect(await accountOf('sms.xml', backup)).toEqual({
    written: [
      ['Ann', 'Ahoy 👍'],
      ['Owner of sms.xml', 'Come at noon'],
      ['+447700900003', 'Who is this'],
      ['Ann', 'To all'],
      ['+447700900004', 'And from me'],
      ['Owner of sms.xml', 'Thanks'],
    ],
    omitted: [WHY.reaction],
  });
});
