import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { paragraphs } from '../../src/report/document.ts';
import { fontsFor } from '../../src/report/fonts/shaping.ts';
import { written } from '../../src/report/make.ts';
import { passageOf } from '../../src/report/pdf/lines.ts';
import { copied, joined } from './reading.ts';
import { SCRIPTS } from './scripts.ts';

const reportOf = (...texts) => ({
  ...{ title: 'Trial', analyst: '', warnings: [], files: {} },
  blocks: paragraphs('body', ...texts),
});
const shaperFor = async (...texts) => (await fontsFor(reportOf(...texts))).regular;
const clustersOf = (text, shaper) => passageOf(text, shaper).lines(Infinity)[0].clusters;
const glyphsOf = (text, shaper) => clustersOf(text, shaper).flatMap(({ glyphs }) => glyphs);
const seen = (text) =>
  clustersOf(text, all)
    .map((cluster) => cluster.text)
    .join('');

let all;
beforeAll(async () => void (all = await shaperFor(...Object.values(SCRIPTS), 'אבגדה')));

test.each(Object.entries(SCRIPTS))('%s has a glyph for everything, and loses no letter', (_script, text) => {
  expect(glyphsOf(text, all).filter(({ id }) => id === 0)).toEqual([]);
  expect([...seen(text)].sort()).toEqual([...text.normalize()].sort());
});

test.each([
  ['น้ำ', 4],
  ['ນ້ຳ', 4],
  ['கொ', 3],
  ['কো', 3],
  ['കോ', 3],
  ['කො', 3],
  ['ி', 2],
])('%s is drawn from %i parts, though the report has none of them alone', async (text, parts) => {
  const ids = glyphsOf(text, await shaperFor(text)).map(({ id }) => id);
  expect(ids).toHaveLength(parts);
  expect(ids).not.toContain(0);
});

test('Arabic letters join, a conjunct and a family of emoji are one glyph, and a short i stands before its letter', () => {
  const body = (cluster) => cluster.glyphs.find(({ advance }) => advance > 0).id;
  expect(new Set([...clustersOf('ههه', all), ...clustersOf('ه', all)].map(body)).size).toBe(4);
  for (const text of ['क्ष', '👩‍👩‍👧', '🇬🇷']) expect(glyphsOf(text, all), text).toHaveLength(1);
  expect(glyphsOf('कि', all)[1].id).toBe(glyphsOf('क', all)[0].id);
});

test('right-to-left words are reversed, and the numbers and Latin words among them are not', () => {
  expect(seen('written by אבג דה in 1984')).toBe('written by הד גבא in 1984');
  expect(seen('אבג 1984 דה ab.')).toBe('.ab הד 1984 גבא');
});

test('lines keep to their width and hold all of the text', () => {
  const words = [...Object.values(SCRIPTS).flatMap((text) => text.split(' ')), 'x'.repeat(150), '\n', '\t'];
  const texts = fc.array(fc.constantFrom(...words), { maxLength: 30 }).map((own) => own.join(' '));
  const letters = (text) => [...joined(text.normalize())].sort();
  fc.assert(
    fc.property(texts, fc.integer({ min: 4, max: 60 }), (text, width) => {
      const lines = passageOf(text, all).lines(width);
      for (const line of lines) expect(line.width).toBeLessThanOrEqual(width + 1e-6);
      const printed = lines.flatMap(({ clusters }) => clusters.map((cluster) => cluster.text));
      expect(letters(printed.join(''))).toEqual(letters(text));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a character that no font has, or that hides, is spelled as its code', async () => {
  const text = 'a\u{10000}b\u202ec\u0007';
  expect((await shaperFor(text)).printable(text)).toBe('a[U+10000]b[U+202E]c[U+0007]');
  expect((await written(reportOf(text), 'pdf')).warnings).toEqual([
    expect.stringContaining('lack 1 character'),
  ]);
});

test.skipIf(spawnSync('pdftotext', ['-v']).error)('the words of a PDF can be found and copied', async () => {
  const { bytes, warnings } = await written(reportOf(...Object.values(SCRIPTS)), 'pdf');
  const text = copied(bytes);
  // Poppler moves the punctuation of right-to-left lines, so words are sought and not lines.
  const words = Object.values(SCRIPTS).flatMap((line) => line.match(/[\p{L}\p{M}\u200c\u200d]{2,}/gu) ?? []);
  // It also puts Hebrew's vowel points before their letters.
  const sought = words.filter((word) => !/[\u05b0-\u05c7]/.test(word));
  expect(sought.filter((word) => !text.includes(word))).toEqual([]);
  expect(warnings).toEqual([]);
});
