import { expect, test } from 'vitest';
import { messagesOf, readFiles, readOne } from '../files.ts';

const TURNS = [
  ['Ann', 'Is the ferry running today'],
  ['Bo', 'Not before noon, they say'],
  ['Ann', 'Then we will walk round'],
];
const each = (line) => TURNS.map(([name, text]) => line(name, text)).join('\n');
const records = (record) => JSON.stringify(TURNS.map(([name, text]) => record(name, text)));

test.each([
  ['a.json', records((p, said) => ({ p, said })), /JSON of a shape that is not known/],
  ['a.txt', records((p, said) => ({ p, said })), /JSON of a shape/],
  [
    'a.json',
    `{"conversations":[{"id":1,"MessageList":${records((from, content) => ({ from, content }))}}]}`,
    /JSON of a shape/,
  ],
  ['a.json', records((from, text) => ({ from, text: [{ run: text }] })), /JSON of a shape/],
  ['a.json', '{"ann":[{"text":"One"}],"bo":[{"text":"Two"}]}', /JSON of a shape/],
  ['a.json', '["Is it running", "Not yet"]', /JSON of a shape/],
  ['a.json', records((who, text) => ({ who, text })), /Choose the author's column/],
  ['a.json', '{"guild":{},"channel":{},"messages":7}', /export of Discord, but of a shape/],
  ['a.csv', each((name, text) => `14/03/2023,10:10:00,${name},"${text}"`), /Choose the author's column/],
  ['a.csv', `Type,Name,Text\n${each((name, text) => `Sent,${name},"${text}"`)}`, /may give who they went to/],
  ['a.csv', `Pryd,Gan,Text\n${each((name, text) => `14/03/2023 10:10,${name},"${text}"`)}`, /several people/],
  [
    'a.csv',
    `Date,Name of sender,Category,Text\n${each((name, text) => `14/03/2023 10:10,${name},Chat,"${text}"`)}`,
    /several people/,
  ],
  [
    'a.html',
    each((name, text) => `<dl class="postprofile">${name}</dl><div>${text}</div>`),
    /page of a forum/,
  ],
  [
    'a.txt',
    each((name, text) => `${name} <${name}@example.org> Mon, Mar 4, 2024 at 10:00 AM\nTo: Cy\n${text}`),
    /printed thread/,
  ],
  ['a.csv', 'name,status,text\nAnn,received,One\nBo,sent,Two\nCy,pending,Three', /may give who they went to/],
  ['a.csv', 'ID,Timestamp,Contents,Attachments\n1,2024-03-05 10:01:00,One,', /Discord’s data package/],
  ['a.js', `var chat = ${records((from, text) => ({ from, text }))};`, /a script/],
  [
    'a.xml',
    `<log>${each((name, text) => `<line><from>${name}</from><b>${text}</b></line>`)}</log>`,
    /export in XML/,
  ],
  ['a.xml', `<log>${each((name, text) => `<message by="${name}">${text}</message>`)}</log>`, /export in XML/],
  [
    'a.html',
    each((name, text) => `<div class="msg"><b class="sender">${name}</b>${text}</div>`),
    /export in HTML/,
  ],
  [
    'a.html',
    each((name, text) => `<div class="pam _a6-g"><h2>${name}</h2>${text}</div>`),
    /Facebook.*as JSON/,
  ],
  ['a.html', each((name, text) => `<div class=chatlog__message>${name} ${text}</div>`), /Discord.*as JSON/],
  ['a.vcf', 'BEGIN:VCARD\nFN:Ann Lee\nEND:VCARD', /contact card/],
  ['a.ass', '[Script Info]\nTitle: Ferry', /subtitles of a shape/],
  ...[
    (name, text) => `[10:10] <${name}> ${text}`,
    (name, text) => `10:10\t${name}\t${text}`,
    (name, text) => `10:10:11 From ${name} to Everyone: ${text}`,
    (name, text) => `[${name}] [10:10 AM] ${text}`,
    (name, text) => `${name}, [14.03.2023 10:10]\n${text}\n`,
    (name, text) => `[3/14/2023 10:10 AM] ${name}\n${text}\n`,
    (name, text) => `${name} — Today at 10:10\n${text}`,
    (name, text) => `${name} 🌸, [14.03.2023 10:10]\n${text}\n`,
    (name, text) => `[3/14 10:10 AM] Lee, ${name}\n${text}\n`,
    (name, text) => `10:10:11\t From  ${name} (she/her) : ${text}`,
    (name, text) => `2023-03-14 10:10:11 ${name}(12345)\n${text}\n`,
    (name, text) => `From: ${name}\nType: incoming\nSent: Tue, 14 Mar 2023 10:10:11\n\n${text}\n`,
    (name, text) => `${name}  0:03\n${text}\n`,
    (name, text) => `Mar 14, 2023 10:10:11 AM\n${name}\n${text}\n`,
  ].map((line): [string, string, RegExp] => ['a.txt', each(line), /a chat or a transcript of a shape/]),
])('%s is refused: %j', async (path, content, cause) => {
  expect((await readFiles({ [path]: content })).skipped).toMatchObject([
    { path, cause: expect.stringMatching(cause) },
  ]);
});

test.each([
  ['a.txt', '09:00 Welcome: tea\n10:00 Talks: tides\n12:00 Lunch: soup'],
  ['a.txt', each((name, text) => `${name}: ${text}`)],
  ['a.txt', '{Sings} "Away", he said: and went.'],
  ['a.html', '<p class="author">Ann</p><p class="message">The ferry is late.</p>'],
  ['a.xml', '<letter><author>Ann</author><p>The ferry is late.</p></letter>'],
])('%s is prose: %j', async (path, content) => {
  expect((await readOne(path, content)).extracts).toHaveLength(1);
});

test('what the user keeps whole is not refused', async () => {
  const story = each((name, text) => `[10:10] ${name}: ${text}`);
  expect((await readOne('a.txt', story, { heading: '' })).notes).toEqual([
    expect.stringMatching(/^It was kept whole as one text, though it is a chat/),
  ]);
});

test('the user’s choice of fields reads what was refused', async () => {
  const columns = { text: 'said', author: 'p' };
  expect(
    messagesOf(
      await readOne(
        'a.json',
        records((p, said) => ({ p, said })),
        { columns },
      ),
    ),
  ).toEqual(TURNS);
});
