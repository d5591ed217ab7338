import { Channels, MagickFormat, MagickImage, MagickImageCollection } from '@imagemagick/magick-wasm';
import { expect, test } from 'vitest';
import { serial } from '../../src/core/compute.ts';
import '../../src/corpus/ocr/images.ts';
import { ocrMarkOf } from '../../src/corpus/ocr/mark.ts';
import { readSources } from '../../src/corpus/read.ts';
import { readFiles, readOne } from './files.ts';
import { eml } from './saved.ts';
import { NOTE, REPLY, png, scannedPdf, strip } from './scans.ts';

const seen = ({ extracts }: any) => [
  extracts.at(-1).prose.text.replaceAll('\n', ' '),
  ocrMarkOf(extracts.at(-1)),
];
const BOTH = `${NOTE} ${REPLY}`;

function tiff(...pages) {
  const frames = MagickImageCollection.create();
  frames.push(...pages.map((page) => MagickImage.create(page)));
  return frames.write(MagickFormat.Tiff, (data) => Buffer.from(data));
}

const attached = (pdf) =>
  eml(
    'a@example.org',
    pdf.toString('base64'),
    'Content-Type: application/pdf\r\nContent-Disposition: attachment; filename=a.pdf\r\nContent-Transfer-Encoding: base64',
  );

function negative(picture) {
  const image = MagickImage.create(picture);
  image.negate(Channels.RGB);
  return image.write(MagickFormat.Png, (data) => Buffer.from(data));
}

test.each([
  ['a scan', 'a.png', () => png(BOTH)],
  ['a page on its side', 'a.png', () => png(BOTH, { degrees: 90 })],
  ['a page upside down', 'a.webp', () => strip(BOTH, { degrees: 180 }).toBuffer('image/webp')],
  ['a photograph', 'a.JPG', () => strip(BOTH, { degrees: 3, isPhotograph: true }).toBuffer('image/jpeg')],
  ['light text on dark', 'a.png', () => negative(png(BOTH))],
  ['a scan attached to a mail', 'a.eml', async () => attached(await scannedPdf([{ picture: png(BOTH) }]))],
  ['a TIFF of two pages', 'a.tif', () => tiff(png(NOTE), png(REPLY))],
  [
    'a PDF with a typed page and a scanned one',
    'a.pdf',
    () => scannedPdf([{ typed: NOTE }, { picture: png(REPLY) }]),
  ],
  [
    "a PDF with a scanner's own OCR",
    'a.pdf',
    () => scannedPdf([{ picture: png('x'), typed: BOTH, isUnseen: true }]),
  ],
])('%s is read and marked', async (_, name, make) => {
  expect(seen(await readOne(name, await make()))).toEqual([BOTH, 'OCR, uncorrected']);
});

test('a stamp does not hide a scanned page, and a logo does not make one', async () => {
  const [text] = seen(
    await readOne('a.pdf', await scannedPdf([{ picture: png(NOTE), typed: 'Exhibit 12' }])),
  );
  expect(text).toContain(NOTE);
  const letter = await scannedPdf([{ picture: png(NOTE), typed: BOTH, width: 200 }]);
  expect(seen(await readOne('a.pdf', letter))).toEqual([BOTH, undefined]);
});

test('a picture without text and a damaged one are named, and the rest are read', async () => {
  const { readings, skipped } = await readFiles({
    'blank.png': png(''),
    'cut.png': png(NOTE).subarray(0, 900),
    'no.jpg': 'words',
    'z.txt': NOTE,
  });
  expect(readings.map(({ path }) => path)).toEqual(['z.txt']);
  expect(skipped).toEqual([
    { path: 'blank.png', cause: expect.stringMatching(/no legible typed text/) },
    { path: 'cut.png', cause: expect.stringMatching(/damaged/) },
    { path: 'no.jpg', cause: expect.stringMatching(/damaged/) },
  ]);
});

test('each page is a step of the progress, and the files keep their order', async () => {
  const stages = [];
  const map = (task, inputs, stage) => (stages.push([stage, inputs.length]), serial.map(task, inputs, stage));
  const files = [
    { path: 'a.tif', bytes: tiff(png(NOTE), png('')) },
    { path: 'b.txt', bytes: Buffer.from(REPLY) },
  ];
  const { readings } = await readSources(files, { ...serial, map } as any);
  expect(stages).toContainEqual(['Reading scanned pages by OCR', 2]);
  expect(readings.map(({ path }) => path)).toEqual(['a.tif', 'b.txt']);
  expect(readings[0].notes).toContain('No text could be read on 1 page (2).');
});

test("a chat's pictures are left out, and a scan beside it is read", async () => {
  const { readings, skipped } = await readFiles({
    'chat.txt': `14/03/2023, 18:30 - Ann: ${NOTE}\n14/03/2023, 18:31 - Bo: ${REPLY}\n`,
    'IMG-20230314-WA0001.png': png(NOTE),
    'letter.png': png(REPLY),
  });
  expect(readings.map(({ path }) => path)).toEqual(['chat.txt', 'letter.png']);
  expect(skipped).toEqual([{ path: 'IMG-20230314-WA0001.png', cause: expect.stringMatching(/chat export/) }]);
});
