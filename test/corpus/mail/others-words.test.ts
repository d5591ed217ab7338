import { expect, test } from 'vitest';
import { proposeLayout } from '../../../src/corpus/layout.ts';
import { accountOf } from '../chats/accounted.ts';
import { readFiles, readOne, textOf } from '../files.ts';
import { docx, eml, run } from '../saved.ts';

const OWN = 'The heron is back.';
const OTHER = 'Did you plant the walnut?';
const plain = (body) => textOf('a.eml', eml('ann@example.org', body));
const RULE = '_'.repeat(40);

test.each([
  `---- Replied Message ----\n| From | Bo |\n${OTHER}`,
  `De: Bo Day\nEnviat: dilluns, 4 de març de 2024 10:00\nPer a: Ann\nTema: c\n\n${OTHER}`,
  `Nork: Bo Day\nBidaltze-data: 2024/03/04 10:00\nNori: Ann\nSubject: c\n\n${OTHER}`,
  `    Bo> ${OTHER}`,
  `      > ${OTHER}`,
  `Bo wrote:\n| ${OTHER}`,
  `${RULE}\nMicrosoft Teams meeting\nJoin on your computer\nMeeting ID: 123 456\n${RULE}`,
  'Ann Lee is inviting you to a scheduled Zoom meeting.\n\nJoin Zoom Meeting',
  '[like]  Ann Lee reacted to your message:',
  'Sent from my Verizon, Samsung Galaxy smartphone',
  'Yahoo Mail: Search, Organize, Conquer',
  `-- \n${'a line of the firm’s\n'.repeat(14)}`,
])('%j is not the sender’s', async (rest) => expect(await plain(`${OWN}\n\n${rest}`)).toBe(OWN));

test.each([
  'As John Smith wrote:\nnothing lasts.',
  'What: a walk\nWhen: 4 March 2024 10:00\nWhere: the weir\nBring: boots',
  'From: Leeds\nDeparts: 5 March 2024 10:15\nArrives: 12:30\nSeat: 42',
  '| heron | 2 |',
])('%j is', async (rest) =>
  expect((await plain(`${rest}\n\n${OWN}`)).split(/\s/)).toEqual(`${rest} ${OWN}`.split(/\s/)),
);

test('the writer goes on after a pasted invitation', async () => {
  const invitation =
    'Ann is inviting you to a scheduled Zoom meeting.\n\nJoin Zoom Meeting\nMeeting ID: 123 456';
  expect(await plain(`${invitation}\n\n${OWN}`)).toBe(OWN);
});

test('a logo does not make an unmarked forward its sender’s', async () => {
  const mail = (subject) =>
    `From: ann@example.org\nSubject: ${subject}\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\n${OTHER}\n--b\n` +
    'Content-Type: image/png\nContent-Disposition: attachment; filename=logo.png\n\nx\n--b--\n';
  const texts = await Promise.all(
    ['Fwd: tree', 'I: albero', 'Tree'].map((each) => textOf('a.eml', mail(each))),
  );
  expect(texts).toEqual(['', '', OTHER]);
});

test('a printed or pasted thread gives its first message alone', async () => {
  const header = (from, to) => `From:\t${from}\nSent:\t4 March 2024 10:00\nTo:\t${to}\nSubject:\tTree\n\n`;
  const below = `${OWN}\n\n${header('Day, Bo', 'Lee, Ann')}${OTHER}`;
  expect(await textOf('a.txt', `Lee, Ann\n\n${header('Lee, Ann', 'Day, Bo')}${below}`)).toBe(OWN);
  expect(await textOf('a.txt', below)).toBe(OWN);
});

test('readers’ comments are not the writer’s', async () => {
  expect(await textOf('a.html', `<p>${OWN}</p><ol class="comment-list"><li>${OTHER}</li></ol>`)).toBe(OWN);
});

test('a docx gives no prompt of an empty control, and is refused where its text lies elsewhere', async () => {
  const control = (mark, text) =>
    `<w:sdt><w:sdtPr>${mark}</w:sdtPr><w:sdtContent><w:p>${run(text)}</w:p></w:sdtContent></w:sdt>`;
  expect(await textOf('a.docx', docx(control('<w:showingPlcHdr/>', 'Click here') + control('', OWN)))).toBe(
    OWN,
  );
  await expect(readOne('a.docx', docx(`<w:p>${run(OWN)}</w:p><w:altChunk/>`))).rejects.toThrow(
    /save it again/,
  );
});

test.each([
  [
    ['John Smith <john@example.org>', 'John Smith <js@example.net>'],
    ['John Smith (john@example.org)', 'John Smith (js@example.net)'],
  ],
  [
    ['Eve Hill über Liste <all@example.org>', 'Fay Ink über Liste <all@example.org>'],
    ['Eve Hill über Liste', 'Fay Ink über Liste'],
  ],
  [
    ['Ann Lee <ann@example.org>', 'Ann Lee <ann@example.org>', '"Lee, Ann" <ann@example.org>'],
    ['Ann Lee', 'Ann Lee', 'Ann Lee'],
  ],
])('the senders %j are the authors %j', async (senders, authors) => {
  const box = senders.map((from) => `From - Mon Mar  4 10:00:00 2024\n${eml(from, OWN)}\n`).join('\n');
  const { entries, notes } = proposeLayout((await readFiles({ 'a.mbox': box })).readings, 'known');
  expect(entries.map(({ author }) => author)).toEqual(authors);
  expect(notes).toHaveLength(1);
});

test('two numbers under one name are two senders', async () => {
  const sms = (number) => `<sms address="${number}" type="1" body="${OWN}" contact_name="Jo"/>`;
  const { written } = await accountOf(
    'a.xml',
    `<smses>${['+447700900001', '07700900001', '07700900002'].map(sms).join('')}</smses>`,
  );
  expect(written.map(([sender]) => sender)).toEqual(['Jo (700900001)', 'Jo (700900001)', 'Jo (700900002)']);
});

test.each([
  ['Ann Lee is my name and I will find you.', true],
  ['You left the group and now you will pay for it.', true],
  ['You missed a call from your mother, ring her back now.', true],
  ['You left the group.', false],
  ['You missed a call from Bo.', false],
  ['Ann Lee hat die Gruppe verlassen.', false],
])('in Messenger, whether %j is a message: %s', async (content, isMessage) => {
  const chat = { participants: [], messages: [{ sender_name: 'Ann Lee', timestamp_ms: 1, content }] };
  expect((await accountOf('message_1.json', chat)).written).toHaveLength(Number(isMessage));
});
