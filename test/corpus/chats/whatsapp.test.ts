import { expect, test } from 'vitest';
import { WHY } from '../../../src/corpus/formats/messages/reasons.ts';
import { proposeLayout } from '../../../src/corpus/layout.ts';
import { readFiles, readOne } from '../files.ts';
import { accountOf } from './accounted.ts';

const chat = (...lines) => lines.map((line) => `13/10/2024, 18:01 - ${line}\n`).join('');

test.each([
  ['13.10.24, 6:01 abends - ', '18:01:00'],
  ['13.10.24, 6:01 vorm. - ', '06:01:00'],
  ['13.10.24, 12:01 nachts - ', '00:01:00'],
  ['13.10.24, 1:01 mittags - ', '13:01:00'],
  ['13/10/2024 9:01 da noite - ', '21:01:00'],
  ['13/10/24, 2:01 de la madrugada - ', '02:01:00'],
  ['13/10/24, 12:01\u00a0p.\u00a0m. - ', '12:01:00'],
  ['[2024-10-13, 18 h 01 min 05 s] ', '18:01:05'],
  ['13.10.2024 kl. 18.01 - ', '18:01:00'],
  ['13.10.24 г., 18:01 ч. - ', '18:01:00'],
  ['13/10/24, 6:01 μ.μ. - ', '18:01:00'],
  ['13.10.2024 ÖS 6:01 - ', '18:01:00'],
  ['2024. 10. 13. 오후 6:01 - ', '18:01:00'],
  ['2024년 10월 13일 오전 6:01 - ', '06:01:00'],
  ['[2024/10/13 晚上8:01:05] ', '20:01:05'],
  ['18:01, 13/10/2024 - ', '18:01:00'],
  ['१३/१०/२४, ६:०१ pm - ', '18:01:00'],
  ['10/13/24, 6:01:05 PM: ', '18:01:05'],
  ['13/10/24, 6:01 alasiri - ', undefined],
  ['13/10/2567 18:01 น. - ', undefined],
])('a chat stamped %j', async (stamp, time) => {
  const { extracts } = await readOne('chat.txt', `${stamp}Ann: one - two\n${stamp}Bo: three`);
  expect(extracts.map(({ sender, original, metadata }) => [sender, original, metadata.date])).toEqual([
    ['Ann', 'one - two', time && `2024-10-13T${time}`],
    ['Bo', 'three', time && `2024-10-13T${time}`],
  ]);
});

test('a name may hold quotation marks, and a notice may hold a colon', async () => {
  const names = ['Bo "Tide" Ray', '„Zoë“', '«Cy»', 'Di 6"', "O'Lee"];
  const notices = [
    'Bo "Tide" Ray changed the subject to "Plan: B"',
    'Ann ändrade ämnet från ”Kaj” till ”Plan: B”',
    'Ann изменил(а) тему на «План: Б»',
  ];
  expect(await accountOf('chat.txt', chat(...names.map((name) => `${name}: yes`), ...notices))).toEqual({
    written: names.map((name) => [name, 'yes']),
    omitted: notices.map(() => WHY.notice),
  });
});

test.each([
  'Du hast diese Nachricht gelöscht.',
  'Appel vidéo manqué',
  'Eliminaste este mensaje.',
  'Данное сообщение удалено',
  'Bu mesaj silindi',
  'PTT-20241013-WA0001.opus (bifogad fil)',
  'Tides.pdf • \u200e3 pages \u200edocument omitted',
  'Standort: https://maps.google.com/?q=1,2',
  'UMFRAGE:\nWann?\nOPTION: Heute (1 Stimme)',
])('%j is a placeholder', async (text) => {
  expect((await accountOf('chat.txt', chat('Ann: yes', `Bo: ${text}`))).omitted).toEqual([WHY.placeholder]);
});

test.each([
  'ja <Diese Nachricht wurde bearbeitet.>',
  'ja \u200e<Сообщение изменено>',
  '\u200eIMG-20241013-WA0001.jpg (Datei angehängt)\nja',
  '<Media omitted>\nja',
  'ja \u200eimage omitted',
  'ja\n[12/10, 09:15] Ann: never\n[12/10, 09:16] Cy: ever',
  'ja\n[09:15, 12/10/2024] Ann: never',
  '> never\nja',
])('of %j only one word is the sender’s', async (text) => {
  expect((await accountOf('chat.txt', chat(`Bo: ${text}`))).written).toEqual([['Bo', 'ja']]);
});

test('a line that begins with a date and a time stays in its message', async () => {
  const text = 'plan\n14/10/2024 10:30 meet at the quay - Cy: bring rope';
  expect((await accountOf('chat.txt', chat(`Bo: ${text}`))).written).toEqual([['Bo', text]]);
});

test('a chat in which only the other person wrote is not that of its folder’s owner', async () => {
  const { readings } = await readFiles({ 'Ann/chat.txt': chat('Cy: call me'), 'Bo/letter.txt': 'Dear all' });
  expect(proposeLayout(readings, 'known').entries.map(({ author }) => author)).toEqual(['Cy', 'Bo']);
});
