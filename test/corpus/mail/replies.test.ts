import { describe, expect, test } from 'vitest';
import { borrowedWords } from '../../../src/corpus/exclusions/borrowed.ts';
import { readOne, textOf } from '../files.ts';
import { eml } from '../saved.ts';

const OWN = 'The heron is back.';
const OTHER = 'Did you plant the walnut?';
const BO = 'Bo Day <bo@example.org>';
const plain = (body) => textOf('a.eml', eml('ann@example.org', body));
const html = (body) =>
  textOf('a.eml', eml('ann@example.org', body, 'Content-Type: text/html; charset=utf-8'));

describe('a "wrote:" line', () => {
  test.each([
    `On Mon, Mar 13, 2023 at 9:02 AM Bo Day <\nbo@example.org>\nwrote:`,
    `On Mon, Mar 13, 2023 at 9:02 AM ${BO}\nwrote:`,
    `Am Mo., 13. März 2023 um 09:02 Uhr schrieb Bo Day <\nbo@example.org>:`,
    `${BO} schrieb am Mo., 13. März 2023,\n09:02:`,
    `Le lun. 13 mars 2023 à 09:02, ${BO} a\nécrit :`,
    `Op 13 mrt. 2023 om 09:02 heeft ${BO} het volgende\ngeschreven:`,
    `Den 13.03.2023 kl. 09.02 skrev Bo Day:`,
    `Bo Day kirjoitti 13.3.2023 klo 9.02:`,
    `po 13. 3. 2023 v 9:02 odesílatel ${BO} napsal:`,
    `${BO} ezt írta (időpont: 2023. márc. 13., H,\n9:02):`,
    `пн, 13 мар. 2023 г. в 09:02, ${BO}:`,
    `13.03.2023, 09:02, "Bo Day" <bo@example.org>:`,
    `${BO}, 13 Mar 2023 Pzt, 09:02 tarihinde şunu\nyazdı:`,
    `Στις Δευ 13 Μαρ 2023 στις 9:02 π.μ., ο/η ${BO} έγραψε:`,
    `\u202bבתאריך יום ב׳, 13 במרץ 2023 ב-9:02 מאת \u202aBo Day\u202c <\u202abo@example.org\u202c>:\u202c`,
    `${BO} 于2023年3月13日周一 09:02写道：`,
    `在 2023-03-13 09:02:11，"Bo Day" <bo@example.org> 写道：`,
    `2023/03/13 9:02、${BO}のメール:`,
    `2023년 3월 13일 (월) 오전 9:02, ${BO}님이 작성:`,
    `Noong Lun, Mar 13, 2023 nang 9:02 AM, sinulat ni ${BO} ang:`,
    `${BO} wrote on 03/13/2007 09:02:11 AM:`,
    `In a message dated 3/13/01 9:02:11 AM Central Standard Time,\nbo@example.org writes:`,
    `Bo Day wrote:`,
    `---- On Mon, 13 Mar 2023 09:02:00 +0000 ${BO} wrote ---`,
    `---- Bo Day wrote ----`,
  ])('%j is left out, and what it introduces', async (line) => {
    expect(await plain(`${OWN}\n\n${line}\n\n${OTHER}`)).toBe(OWN);
    expect(await plain(`${OWN}\n${line}\n> ${OTHER}\n\nYes.`)).toBe(`${OWN}\nYes.`);
  });

  test.each([`2013/3/13 ${BO}`, `* ${BO} [2023-03-13 09:02]:`, `Quoting ${BO}:`, 'bo wrote:'])(
    '%j is left out above a quote',
    async (line) => expect(await plain(`${line}\n> ${OTHER}\n\n${OWN}`)).toBe(OWN),
  );

  test('may run into the text on both sides', async () => {
    expect(await plain(`${OWN}On 13 Mar 2023 09:02, ${BO} wrote:${OTHER}`)).toBe(OWN);
  });

  test('does not take the writer’s own line above a quote', async () => {
    const own = 'I cannot believe that you wrote this:';
    expect(await plain(`${own}\n> ${OTHER}`)).toBe(own);
    expect(await plain(`See you at 10:15\nBo wrote:\n> ${OTHER}`)).toBe('See you at 10:15');
  });
});

test.each([
  `Från: ${BO}\nSkickat: den 13 mars 2023 09:02\nTill: Ann\nÄmne: Garden`,
  `Lähettäjä: Bo Day\nLähetetty: maanantai\nVastaanottaja: Ann\nAihe: Garden`,
  `*De :* Bo Day\n*Envoyé :* lundi\n*À :* Ann\n*Objet :* Garden`,
  `From: Bo Day [mailto:bo@example.org]\nSent: Monday\nTo: Ann`,
  `寄件者: Bo Day\n寄件日期: 2023年3月13日\n收件者: Ann\n主旨: Garden`,
  `------------------ 原始邮件 ------------------\n发件人: "Bo Day"`,
  `发件人：Bo Day\n发送时间：2023年3月13日\n收件人：Ann\n主\u3000题：Garden`,
  `差出人: Bo Day\n送信日時: 2023年3月13日 9:02\n宛先: Ann\n件名: Garden`,
  `보낸 사람: Bo Day\n보낸 날짜: 2023년 3월 13일\n받는 사람: Ann\n제목: Garden`,
  `Oddi wrth: ${BO}\nAnfonwyd: 13 Mawrth 2023 09:02\nAt: Ann\nPwnc: Garden`,
  `-------- Bréf áframsent --------\nSubject: Garden\nDate: Monday\nFrom: Bo\nTo: Ann`,
  `Anfang der weitergeleiteten Nachricht:\n\n> Von: ${BO}`,
  `Début du message réexpédié :`,
  `---------- Пересылаемое сообщение ---------`,
  `---------------------- Forwarded by Ann Lee/HOU/EX on 03/13/2001\n09:02 AM ---------------------------`,
  `"Bo Day" <bo@example.org> on 03/13/2001 09:02:00 AM\nPlease respond to bo@example.org\nTo: Ann\ncc:\nSubject: Garden`,
  `\tBo Day\n\tSent by: Cy Fox\n\t03/13/2001 09:02 AM\n\t\t\n\t\t To: Ann\n\t\t cc: \n\t\t Subject: Garden`,
  `Bo Day/Sales/Example\n13.03.2007 09:02\n\nTo\nAnn Lee\ncc\n\nSubject\nGarden`,
  `Bo Day/Sales/Example\n13.03.2007 09:02\nAn: Ann Lee\nKopie:\nThema: Garden`,
  `From:\tBo Day on 03/13/2001 09:02 AM\nTo:\tAnn\ncc:\nSubject:\tGarden`,
  `>>> ${BO} 3/13/2001 9:02 AM >>>`,
])('the header %j is left out, with the message under it', async (header) => {
  expect(await plain(`${OWN}\n\n${header}\n\n${OTHER}`)).toBe(OWN);
});

test.each([
  'Sendt fra min iPad',
  'Lähetetty iPhonesta',
  'Отправлено с iPhone',
  "iPhone'umdan gönderildi",
  'Von meinem Samsung Galaxy Smartphone gesendet.',
  'Get Outlook for Android<https://aka.example/AAb9ysg>',
  'Outlook für iOS herunterladen',
  'Enviado do meu iPhone',
  'iPhoneから送信',
  '发自我的iPhone',
  '從我的iPhone傳送',
  '나의 iPhone에서 보냄',
  'Sent from my Verizon Wireless BlackBerry',
  'Sent from my Galaxy\n-------- Original message --------From: Bo Date: Monday',
  '_______________________________________________\nGarden mailing list\ngarden@example.org',
  'CAUTION: This email originated from outside of the organization. Do not click links.',
  '[cid:image001.png@01D9.5A]',
])('the formula %j is left out', async (line) => expect(await plain(`${OWN}\n\n${line}`)).toBe(OWN));

test.each([
  'The journey:\nFrom: London\nTo: Paris\nDate: 3 May 2023 10:15\nBring lunch.',
  'Send these to bo@example.org by 10:15 on 3 May 2023:\nthe keys and the map',
  'I sent it from my iPhone',
  'Sent from the station',
  '--- looking forward ---\nto the spring',
  'This is what I forwarded:\nnothing at all',
  'Subject: your manners\nI have had enough.',
])('%j is all its writer’s', (text) => expect(borrowedWords(text, true)).toEqual([]));

test('words that a second wrapping pushed off a quoted line are not the replier’s', async () => {
  const quote = '> Did you plant the walnut yet, and is my compass still in the shed or\nin the\n> kitchen?';
  expect(await plain(`${quote}\nno\n> Why?\n\n${OWN}`)).toBe(`no\n${OWN}`);
});

test('a quoted line that starts with an address is no face', async () => {
  expect(await plain(`${OWN}\n\n><bo@example.org> asks`)).toBe(OWN);
});

test('the HTML form is read where only it marks the quote', async () => {
  const body = `--b\n\n${OWN}\n${OTHER}\n--b\nContent-Type: text/html\n\n${OWN}<blockquote>${OTHER}</blockquote>\n--b--`;
  expect(await textOf('a.eml', eml(BO, body, 'Content-Type: multipart/alternative; boundary=b'))).toBe(OWN);
});

test('a forward that shows no start is nobody’s', async () => {
  const { extracts } = await readOne('a.eml', `From: ann@example.org\nSubject: Fwd: Garden\n\n${OTHER}`);
  expect(extracts[0]).toMatchObject({
    prose: { text: '' },
    exclusions: [{ reason: expect.stringContaining('forward') }],
  });
});

test.each([
  `<p>${OWN}</p><div style="border:none;border-top:solid #E1E1E1 1.0pt"><p>Ó: Bo</p></div><p>${OTHER}</p>`,
  `<div>${OWN}</div><div id="x_divRplyFwdMsg">Ó: Bo</div>${OTHER}`,
  `<div>${OWN}</div><div class="ydp1a2byahoo_quoted"><div>${OTHER}</div></div>`,
  `<div>${OWN}</div><div name="quote">${OTHER}</div>`,
  `<div>${OWN}</div><table><tr><th>From:</th><td>Bo</td></tr><tr><th>Date:</th><td>Monday</td></tr><tr><th>Subject:</th><td>Garden</td></tr></table>${OTHER}`,
  `<div class="gmail_quote"><div class="gmail_attr">Bo:<br></div><blockquote class="gmail_quote">${OTHER}</blockquote><div>${OWN}</div></div>`,
  `${OWN}<div class="gmail_quote"><div class="gmail_attr">--- ? ---<br></div><div>${OTHER}</div></div>`,
  `<p>Bo Day wrote:</p><blockquote>${OTHER}<div id="divRplyFwdMsg">From: Cy</div><p>-----Original Message-----</p></blockquote>${OWN}`,
  `<blockquote style="margin:0 0 0 40px;border:none;padding:0px">${OWN}</blockquote>`,
])('of the HTML %s only the reply is kept', async (body) => expect(await html(body)).toBe(OWN));

test('a quote in HTML is left out where a plain part stands beside it', async () => {
  const body = `--b\n\n${OWN}\n--b\nContent-Type: text/html\n\n<blockquote>${OTHER}</blockquote>\n--b--`;
  expect(await textOf('a.eml', eml(BO, body, 'Content-Type: multipart/mixed; boundary=b'))).toBe(OWN);
});

test.each(['-', '_ ', ' ', '<a@b.c ', 'On 1 <', 'From: a\n', 'To:\n', '> a\n', 'A ', '[cid:', '\n'])(
  'a long run of %j is passed quickly',
  (piece) => {
    const start = process.cpuUsage();
    borrowedWords(`a\n${piece.repeat(50_000)}`, true);
    expect(process.cpuUsage(start).user).toBeLessThan(3e6);
  },
);
