import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { messagesOf, readOne, textOf } from './files.ts';
import { eml, mbox, msg } from './saved.ts';

const ANN = 'Ann Lee <ann@example.org>';

describe('mail', () => {
  const RUSSIAN = 'Я не стану делать вид, что счета были в порядке. Жду ответа до первого числа.';
  const unlabelled = (encoding) => iconv.encode(`From: ${ANN}\nSubject: a\n\n${RUSSIAN}\n`, encoding);

  test.each(['koi8-r', 'cp1251'])('that does not name its encoding, %s', async (encoding) => {
    const reading = await readOne('a.eml', unlabelled(encoding));
    expect(messagesOf(reading)).toEqual([['Ann Lee', RUSSIAN]]);
    expect(iconv.decode(unlabelled(encoding), reading.encoding)).toContain(RUSSIAN);
  });

  test('takes a chosen encoding only where it is not in UTF-8', async () => {
    const labelled = Buffer.from(eml(ANN, 'Zoë', 'Content-Type: text/plain; charset=utf-8'));
    const from = Buffer.from('\nFrom ann Mon Oct  7 09:15:00 2024\n');
    const box = Buffer.concat([from, unlabelled('cp855'), from, unlabelled('utf-8'), from, labelled]);
    expect(messagesOf(await readOne('a.mbox', box, { encoding: 'cp855' }))).toEqual([
      ['Ann Lee', RUSSIAN],
      ['Ann Lee', RUSSIAN],
      ['Ann Lee', 'Zoë'],
    ]);
  });

  test.each([
    ['utf-8', 'cp1251'],
    ['"iso-8859-1"', 'cp855'],
    ['koi8-r; format=flowed', 'cp1251'],
    ['windows-1252', 'utf-8'],
  ])('that names %s, and is in %s, is read as the user says', async (label, encoding) => {
    for (const type of ['plain', 'html']) {
      const head = `From: ${ANN}\nContent-Type: text/${type};\n charset=${label}\nContent-Transfer-Encoding:`;
      const body = iconv.encode(`${RUSSIAN} charset=x`, encoding);
      for (const file of [
        Buffer.concat([Buffer.from(`${head} 8bit\n\n`), body]),
        `${head} base64\n\n${body.toString('base64')}`,
      ]) {
        expect(await textOf('a.eml', file)).not.toContain(RUSSIAN);
        expect(await textOf('a.eml', file, { encoding })).toBe(`${RUSSIAN} charset=x`);
      }
    }
  });

  test('keeps its own encoding where the chosen one cannot be right, as when its source is pasted', async () => {
    const headers =
      'Content-Type: text/plain; charset=windows-1252\r\nContent-Transfer-Encoding: quoted-printable';
    expect(await textOf('a.txt', eml(ANN, 'Zo=EB', headers), { encoding: 'utf-8' })).toBe('Zoë');
  });

  test.each(['\r', '\n', '\r\n'])('with lines that end in %j', async (end) => {
    const message = eml(ANN, 'See you\nat noon.').replace(/\r?\n/g, end);
    const box = `From ann Mon Oct  7 09:15:00 2024${end}${message}${end}`.repeat(2);
    const sent = ['Ann Lee', 'See you\nat noon.'];
    expect(messagesOf(await readOne('a.eml', message))).toEqual([sent]);
    expect(messagesOf(await readOne('a.mbox', box))).toEqual([sent, sent]);
  });

  test.each([
    [
      'quoted-printable',
      'Content-Type: text/plain; charset=windows-1252\r\nContent-Transfer-Encoding: quoted-printable',
      'Zo=EB won=92t co=\r\nme.',
    ],
    [
      'base64',
      'Content-Type: text/plain; charset=utf-8\r\nContent-Transfer-Encoding: base64',
      Buffer.from('Zoë won’t come.').toString('base64'),
    ],
    [
      'flowed lines',
      'Content-Type: text/plain; charset=utf-8; format=flowed; delsp=yes',
      'Zoë won’t co \r\nme.',
    ],
    [
      'HTML alone',
      'Content-Type: text/html; charset=utf-8',
      '<p>Zo&euml; <a href="http://a.example">won’t</a> come.</p><div class="gmail_signature">Ann</div><blockquote type="cite">Will she?</blockquote>',
    ],
    [
      'an encoding that it calls unknown',
      'Content-Type: text/plain; charset=unknown-8bit',
      'Zoë won’t come.',
    ],
    [
      'the label Latin-1 on Windows-1252',
      'Content-Type: text/plain; charset=iso-8859-1\r\nContent-Transfer-Encoding: quoted-printable',
      'Zo=EB won=92t come.',
    ],
    [
      'two forms, the HTML first',
      'Content-Type: multipart/alternative; boundary=b',
      '--b\r\nContent-Type: text/html\r\n\r\n<p>Other</p>\r\n--b\r\n\r\nZoë won’t come.\r\n--b--',
    ],
    [
      'two forms, the plain one empty',
      'Content-Type: multipart/alternative; boundary=b',
      '--b\r\n\r\n \r\n--b\r\nContent-Type: text/html\r\n\r\n<p>Zoë won’t come.</p>\r\n--b--',
    ],
    [
      'HTML and then the plain footer of a list',
      'Content-Type: multipart/mixed; boundary=b',
      '--b\r\nContent-Type: text/html\r\n\r\n<p>Zoë won’t come.</p>\r\n--b\r\n\r\n-- \r\nThe list\r\n--b--',
    ],
  ])('with %s', async (_, headers, body) => {
    for (const name of ['a.eml', 'a.txt'])
      expect(messagesOf(await readOne(name, eml(ANN, body, headers)))).toEqual([
        ['Ann Lee', 'Zoë won’t come.'],
      ]);
  });

  test.each(['', `From: ${ANN}\nSubject: a\n b\n`])(
    'keeps a first paragraph that follows %j at once',
    async (header) => {
      expect(await textOf('a.eml', `${header}First words.\n\nMore.\n`)).toBe('First words.\nMore.');
    },
  );

  test('in ISO-2022-JP, also when its source is pasted', async () => {
    const mail = eml(ANN, '\x1b$B$3$s$K$A$O\x1b(B', 'Content-Type: text/plain; charset=iso-2022-jp');
    for (const options of [{}, { encoding: 'utf-8' }])
      expect(await textOf('a.eml', mail, options)).toBe('こんにちは');
  });

  test('has its sender and subject decoded', async () => {
    const mail = 'From: =?windows-1252?Q?O=92Lee=2C_Zo=EB?= <z@example.org>\nSubject: Café\n ouvert\n\nYes.';
    expect((await readOne('a.eml', mail)).extracts).toMatchObject([
      { sender: 'O’Lee, Zoë', metadata: { address: 'z@example.org', subject: 'Café ouvert' } },
    ]);
  });

  test.each([true, false])('from Outlook, in Unicode: %s', async (isUnicode) => {
    const body =
      'Zoë won’t come.\r\n\r\nFrom: Bo\r\nSent: Monday\r\nTo: Ann\r\nSubject: Party\r\n\r\nWill she?';
    const reading = await readOne(
      'a.msg',
      msg({ name: 'Ann Lee', address: 'Ann@example.org', subject: 'RE: Party', body }, isUnicode),
    );
    expect(messagesOf(reading)).toEqual([['Ann Lee', 'Zoë won’t come.']]);
    expect(reading.extracts[0].metadata).toEqual({ address: 'ann@example.org', subject: 'RE: Party' });
  });

  test('from Outlook, with HTML alone', async () => {
    expect(await textOf('a.msg', msg({ name: 'Ann', html: '<p>Not <b>today</b>.</p>' }))).toBe('Not today.');
  });

  test('a mailbox is parted only at its separators, and names a message that cannot be read', async () => {
    const box = mbox([
      eml(ANN, 'One.\n\n>From here on, two.\nFrom there, three.'),
      eml(ANN, '-----BEGIN PGP MESSAGE-----'),
      eml('=?utf-8?Q?Zo=C3=AB?= <zoe@example.org>', 'Four.'),
      eml('BO@example.org', 'Five.'),
    ]);
    for (const name of ['a.mbox', 'Inbox']) {
      const reading = await readOne(name, box);
      expect(messagesOf(reading)).toEqual([
        ['Ann Lee', 'One.\nFrom here on, two. From there, three.'],
        ['Zoë', 'Four.'],
        ['bo@example.org', 'Five.'],
      ]);
      expect(reading.omitted).toEqual([{ part: '2', reason: 'it is encrypted', isUnreadable: true }]);
    }
  });
});

describe('WhatsApp', () => {
  test.each([
    ['American Android', '10/13/24, 6:01\u202fPM - ', '<Media omitted>'],
    ['German Android', '13.10.24, 18:01 - ', '<Medien ausgeschlossen>'],
    ['German iPhone', '[13.10.24, 18:01:00] ', '\u200eBild weggelassen'],
    ['French Android', '13/10/2024 à 18:01 - ', '<Médias omis>'],
    ['French iPhone', '[13/10/2024 18:01:00] ', '\u200eimage absente'],
    ['Spanish Android', '13/10/24, 6:01\u00a0p.\u00a0m. - ', '<Multimedia omitido>'],
    ['Brazilian Android', '13/10/2024 18:01 - ', '<Mídia oculta>'],
    ['Dutch Android', '13-10-2024 18:01 - ', 'IMG-1.jpg (bestand bijgevoegd)'],
    ['Finnish Android', '13.10.2024 klo 18.01 - ', '<Media jätettiin pois>'],
    ['Swedish iPhone', '[2024-10-13 18:01:00] ', '\u200e<bifogat: 1.jpg>'],
    ['Turkish Android', '13.10.2024 18:01 - ', '<Medya dahil edilmedi>'],
    ['Russian Android', '13.10.2024, 18:01 - ', '<Без медиафайлов>'],
    ['Hungarian Android', '2024. 10. 13. 18:01 - ', '<Hiányzó média>'],
    ['Chinese Android', '2024/10/13 下午6:01 - ', '<省略影音内容>'],
    ['Hebrew Android', '\u200f13.10.2024, 18:01 - ', '<המדיה לא נכללה>'],
    ['Arabic Android', '\u200f١٣\u200f/١٠\u200f/٢٠٢٤، ٦:٠١ م - ', '<تم استبعاد الوسائط>'],
    ['Android, through a word processor', '13/10/2024, 18:01 – ', '<Media omitted>'],
    ['iPhone, through a web page', '[10/13/24,\u00a06:01:00\u00a0PM]\u00a0', 'image omitted'],
    ['iPhone, with the time first', '[18:01, 13/10/2024] ', 'This message was deleted'],
  ])('%s', async (_, stamp, placeholder) => {
    const lines = [
      'Ann created group "Plan: B"',
      'Ann: note: bring it\nat 18:30 - or later',
      `Bo: ${placeholder}`,
      '\u202a+44 7700 900123\u202c: <sigh>',
      'Bo left',
      'Ann: done <This message was edited>',
    ];
    const reading = await readOne('chat.txt', lines.map((line) => `${stamp}${line}\r\n`).join(''));
    expect(messagesOf(reading)).toEqual([
      ['Ann', 'note: bring it\nat 18:30 - or later'],
      ['+44 7700 900123', '<sigh>'],
      ['Ann', 'done'],
    ]);
  });

  test('a date is given only where day and month can be told apart', async () => {
    const dates = async (...days) =>
      (await readOne('a.txt', days.map((day) => `${day}, 6:01 PM - Ann: hello\n`).join(''))).extracts.map(
        ({ metadata }) => metadata.date,
      );
    expect(await dates('3/4/24', '3/13/24')).toEqual(['2024-03-04T18:01:00', '2024-03-13T18:01:00']);
    expect(await dates('3/4/24')).toEqual([undefined]);
  });

  test('a no-break space may follow the name', async () => {
    const chat = '[13.10.24, 18:01:00] Ann\u00a0Lee:\u00a0yes\n[13.10.24, 18:02:00] Bo: no';
    expect(messagesOf(await readOne('chat.txt', chat))).toEqual([
      ['Ann Lee', 'yes'],
      ['Bo', 'no'],
    ]);
  });

  test('a diary is no chat', async () => {
    expect(
      (await readOne('a.txt', '13/10/2024, 18:01 - Rain again.\n14/10/2024, 09:00 - Went out.')).format,
    ).toBe('text');
  });
});
