import { expect, test } from 'vitest';
import { proposeLayout } from '../../../src/corpus/layout.ts';
import { readFiles } from '../files.ts';

const laidOut = async (files) =>
  proposeLayout((await readFiles(files)).readings, 'known', { folder: 'export' }).entries.map(
    ({ role, author, extract }) => `${role} ${author}: ${extract.prose.text}`,
  );

test('an archive of X is its account’s, with the last version of each post', async () => {
  const file = (kind, list) => `window.YTD.${kind}.part0 = ${JSON.stringify(list)}`;
  const edits = { editTweetIds: ['1', '2'] };
  expect(
    await laidOut({
      'Your archive.html': '<p>Open me</p>',
      'data/README.txt': 'About this archive',
      'data/account.js': file('account', [{ account: { accountId: '1', username: 'ann' } }]),
      'data/tweets.js': file('tweets', [
        { id_str: '1', full_text: 'Ahoi', edit_info: { initial: edits } },
        { id_str: '2', full_text: 'Ahoy', edit_info: { edit: { editControlInitial: edits } } },
        { id_str: '3', full_text: 'Please RT @all of you' },
      ]),
    }),
  ).toEqual(['known ann: Ahoy', 'known ann: Please RT @all of you']);
});

test('a Slack channel’s name gives no role', async () => {
  const day = (text) => JSON.stringify([{ user: 'U1', type: 'message', ts: '1678788900.000100', text }]);
  expect(await laidOut({ 'general/1.json': day('One'), 'test/1.json': day('Two') })).toEqual([
    'known U1: One',
    'known U1: Two',
  ]);
});

test('a file that was sent in a chat is nobody’s', async () => {
  const chat = '14/03/2024, 09:15 - Ann: One\n14/03/2024, 09:16 - Bo: Two';
  const files = { 'WhatsApp Chat/_chat.txt': chat, 'WhatsApp Chat/terms.txt': 'Terms', 'Cy/a.txt': 'Mine' };
  expect(await laidOut(files)).toEqual([
    'known Ann: One',
    'known Bo: Two',
    'known : Terms',
    'known Cy: Mine',
  ]);
});
