import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readOne, textOf } from './files.ts';
import { pdf, printed } from './saved.ts';

const LINES = [
  'The heron came back at dusk, so I left the lantern by the pond.',
  'Did you plant the walnut yet, and is my compass still in the shed?',
  'I should like an answer before the first of the month, if you please.',
];
const cidFont = (encoding, ordering) =>
  `<</Type/Font/Subtype/Type0/BaseFont/X/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/X
  /CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/X/Flags 4>>>>]>>`;
const set = (shown, left = 50, top = 700, size = 10) => `BT /F ${size} Tf ${left} ${top} Td ${shown} ET`;

test.each([
  ['90ms-RKSJ-H', 'Japan1', 'shiftjis', '鷺が池に戻ってきた。'],
  ['UniJIS-UCS2-V', 'Japan1', 'utf16be', '鷺が池に戻ってきた'],
  ['GBK-EUC-H', 'GB1', 'gbk', '苍鹭在黄昏时回来了。'],
  ['ETen-B5-H', 'CNS1', 'big5', '蒼鷺在黃昏時回來了。'],
  ['KSCms-UHC-H', 'Korea1', 'cp949', '왜가리가돌아왔다'],
])('a PDF with the character map %s is read', async (map, ordering, encoding, text) => {
  const page = [set(`<${iconv.encode(text, encoding).toString('hex')}> Tj`)];
  expect(await textOf('a.pdf', pdf([page], '', cidFont(map, ordering)))).toBe(text);
});

test("TeX's accents go on their letters, and one that stands for an apostrophe stays", async () => {
  // In the standard encoding: \301 grave, \302 acute, \310 diaeresis, \313 cedilla, \317 caron, \365 dotless i.
  const font = '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>';
  const line = String.raw`[(caf)-55(\302)388(e, na)27(\310)305(\365ve, gar)-83(\313)416(con, fac)416(\313)-83(ade,)-389(\301)444(a Dvo\317)333(rak, it\302s)] TJ`;
  const capital = String.raw`[(an)-445] TJ 2 Ts (\302) Tj 0 Ts [500(Ecole)] TJ`;
  expect(await textOf('a.pdf', pdf([[set(line), set(capital, 50, 688)]], '', font))).toBe(
    'café, naïve, garçon, façade, à Dvořak, it´s\nan École',
  );
});

describe.each([2, 3])('a drop cap of %i lines', (depth) => {
  const page = (letter, first, space = 0) => {
    const left = 50 + 14 * depth * { T: 0.611, A: 0.667, I: 0.278 }[letter] + 2;
    const lines = [first, 'at dusk and', 'stood there', 'all night.'];
    return [
      set(`(${letter}) Tj`, 50, 700 - 12 * (depth - 1), 14 * depth),
      ...lines.map((line, at) =>
        set(`(${line}) Tj`, at < depth ? left + (at ? 0 : space) : 50, 700 - 12 * at),
      ),
    ];
  };
  test.each([
    [page('T', 'he heron came'), 'The heron came'],
    [page('T', 'he heron came').toSpliced(0, 1).concat(page('T', '')[0]), 'The heron came'],
    [page('I', 't came'), 'It came'],
    [page('I', 'was back'), 'I was back'],
    [page('A', 'lice came'), 'Alice came'],
    [page('A', 'heron came', 3), 'A heron came'],
  ])('joins its line (%#)', async (lines, opening) => {
    expect(await textOf('a.pdf', pdf([lines]))).toBe(`${opening}\nat dusk and\nstood there\nall night.`);
  });
});

describe('a garbled text layer', () => {
  const mapped = (change) => LINES.map((line) => line.replace(/[a-z]/gi, change));
  const shifted = mapped((letter) => String.fromCharCode(97 + ((parseInt(letter, 36) - 7) % 26)));
  const glyphs = (line) =>
    Array.from<string>(line, (sign) => (sign.charCodeAt(0) - 29).toString(16).padStart(4, '0')).join('');
  const order = [...new Set(LINES.join('').replace(/[^a-z]/gi, ''))];

  test.each([
    [
      'numbers of glyphs',
      pdf(
        [LINES.map((line, at) => set(`<${glyphs(line)}> Tj`, 50, 700 - 12 * at))],
        '',
        cidFont('Identity-H', 'Identity'),
      ),
    ],
    ['other letters', pdf([printed(shifted)])],
    [
      'signs in their order of use',
      pdf([printed(mapped((letter) => String.fromCharCode(33 + order.indexOf(letter))))]),
    ],
    [
      'Cyrillic as Western',
      pdf([
        printed([
          iconv.decode(
            iconv.encode('Цапля вернулась в сумерках, и я оставил фонарь у пруда до утра.', 'cp1251'),
            'cp1252',
          ),
        ]),
      ]),
    ],
  ])('of %s is refused', async (_, file) => {
    await expect(readOne('a.pdf', file)).rejects.toThrow(/^its text layer is garbled/);
  });

  test('on one page of many is left out and named', async () => {
    const { notes, extracts } = await readOne(
      'a.pdf',
      pdf([...Array(5).fill(printed([...LINES, ...LINES])), printed(shifted)]),
    );
    expect(notes).toEqual(['The text layer is garbled, and was left out, on 1 page (6).']);
    expect(extracts[0].original).not.toContain(shifted[0]);
  });

  test.each([
    [
      [
        'Contents',
        'The heron . . . . . . . . . . . . . . . . . . . . 1',
        'The lantern ...................................... 12',
      ],
    ],
    [
      [
        'Date Amount Balance',
        '01/02/2020 $1,200.00 $3,400.50',
        '02/02/2020 $15.00 $3,385.50',
        '03/02/2020 (12.5%) $3,000.00',
      ],
    ],
    [['pls txt me b4 u go 2 the pub tmrw, thx!!! cnt w8 :) xx', 'btw hv u gt my msg frm lst nght??']],
  ])('is not seen in contents, figures or shorthand (%#)', async (lines) => {
    expect((await readOne('a.pdf', pdf([printed(lines)]))).notes).toBeUndefined();
  });
});
