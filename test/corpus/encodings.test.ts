import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ENCODINGS, isEncoding } from '../../src/corpus/encodings.ts';
import { readOne, textOf } from './files.ts';

const FRENCH =
  'L’été dernier, nous étions déjà à côté de la rivière, où les élèves préféraient déjeuner après la leçon.';
const POLISH =
  'Wczoraj poszliśmy nad rzekę, gdzie dzieci łowiły ryby, a później wróciliśmy późną nocą do śpiącego miasta.';
const RUSSIAN =
  'Вчера мы ходили на реку, где дети ловили рыбу, а потом поздно ночью вернулись в спящий город.';
const JAPANESE = '昨日は川へ行きました。子供たちは魚を釣っていて、私たちは夜遅くに町へ帰りました。';

test.each([
  ['utf-8', RUSSIAN],
  ['utf-16le', FRENCH],
  ['utf-16be', FRENCH],
  ['windows-1252', FRENCH],
  ['windows-1252', 'Can’t. Working till 9 :( and then “home”, so don’t wait up for me tonight.'],
  ['macintosh', FRENCH],
  ['windows-1250', POLISH],
  ['iso-8859-2', POLISH],
  ['windows-1251', RUSSIAN],
  ['koi8-r', RUSSIAN],
  ['cp866', RUSSIAN],
  ['windows-1253', 'Χθες πήγαμε στο ποτάμι, όπου τα παιδιά ψάρευαν, και γυρίσαμε αργά το βράδυ στην πόλη.'],
  ['windows-1254', 'Dün çocukların balık tuttuğu ırmağa gittik ve gece geç saatte uyuyan şehre döndük.'],
  ['windows-1255', 'אתמול הלכנו אל הנהר, שם הילדים דגו דגים, וחזרנו אל העיר מאוחר בלילה.'],
  ['windows-1256', 'ذهبنا أمس إلى النهر حيث كان الأطفال يصطادون السمك ثم عدنا إلى المدينة في الليل.'],
  ['windows-874', 'เมื่อวานเราไปที่แม่น้ำซึ่งเด็กกำลังตกปลาแล้วกลับเข้าเมืองตอนดึก'],
  ['shift_jis', JAPANESE],
  ['euc-jp', JAPANESE],
  ['euc-kr', '어제 우리는 아이들이 낚시를 하던 강에 갔다가 밤늦게 도시로 돌아왔습니다.'],
  ['gb18030', '昨天我们去了河边，孩子们在那里钓鱼，我们很晚才回到城里。'],
  ['big5', '昨天我們去了河邊，孩子們在那裡釣魚，我們很晚才回到城裡。'],
])('%s is detected', async (encoding, text) => {
  expect(await textOf('a.txt', iconv.encode(text, encoding))).toBe(text);
});

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])(
  'a byte order mark of %s is no part of the text',
  async (encoding) => {
    const { extracts } = await readOne('a.txt', iconv.encode(FRENCH, encoding, { addBOM: true }));
    expect(extracts[0].original).toBe(FRENCH);
  },
);

test.each([
  'BMW said so.',
  'MZ is my friend.',
  'ID3 tags are fine.',
  'GIF89a is old.',
  'a ~{ab~} face',
  'Ok',
  'I',
])('"%s" is not taken for anything else', async (text) => expect(await textOf('a.txt', text)).toBe(text));

test('an accent after a long stretch of ASCII is seen', async () => {
  const text = `${'We waited by the river. '.repeat(12_000)}${FRENCH}`;
  expect((await textOf('a.txt', text)).slice(-FRENCH.length)).toBe(FRENCH);
});

test('a guess from few characters is told, and can be overruled', async () => {
  const bytes = iconv.encode('I owe £450 now', 'windows-1252');
  expect((await readOne('a.txt', bytes)).notes[0]).toMatch(
    /guessed from few characters \(Ł\) to be windows-1250/,
  );
  const { notes, encoding, extracts } = await readOne('a.txt', bytes, { encoding: 'windows-1252' });
  expect([notes, encoding, extracts[0].prose.text]).toEqual([undefined, 'windows-1252', 'I owe £450 now']);
});

test('a wrong choice that loses characters is told', async () => {
  const { notes } = await readOne('a.txt', iconv.encode(FRENCH, 'windows-1252'), { encoding: 'utf-8' });
  expect(notes[0]).toMatch(/unreadable/);
});

test('every encoding on offer can be read', () => {
  expect([...ENCODINGS, 'klingon'].filter((name) => !isEncoding(name))).toEqual(['klingon']);
});

test("a terminal's colour codes are no words, and hide no message of a chat", async () => {
  const chat =
    '\x1b[1;32m07/10/2024, 09:15 - Ann: [10m] away\x1b[0m\n07/10/2024, 09:16 - Bo: ' + FRENCH.repeat(2);
  const { extracts } = await readOne('chat.txt', chat);
  expect(extracts.map(({ sender, prose }) => [sender, prose.text])).toEqual([
    ['Ann', '[10m] away'],
    ['Bo', FRENCH.repeat(2)],
  ]);
});
