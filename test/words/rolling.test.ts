import { expect, test } from 'vitest';
import { stretchesOf, windowsOf } from '../../src/methods/attribution/stretches.ts';
import { documentOf, known, questioned, rowsOf, study } from '../studies/documents.ts';

const KNOWN = known({ Ann: 12, Bo: 12, Cy: 12 }, 800);
const options = { features: ['lexical.function-words'], closedSet: true };
const roll = (texts, more = {}) => study('rolling', [...KNOWN, ...texts], { ...options, ...more });

test('windows reach both ends of the text', () => {
  expect(windowsOf(1010, 500, 250).map(({ from, to }) => [from, to])).toEqual([
    [0, 500],
    [170, 670],
    [340, 840],
    [510, 1010],
  ]);
  expect(windowsOf(30, 30, 3)).toEqual([{ from: 0, to: 30 }]);
});

test('one odd window among overlapping ones is no change of hand, and a run of them is', () => {
  const windows = windowsOf(3000, 500, 50);
  const hands = (isOdd) =>
    stretchesOf(
      windows,
      windows.map((_, at) => (isOdd(at) ? Float64Array.of(0, 1) : Float64Array.of(0.95, 0.05))),
    );
  expect(hands((at) => at === 20)).toEqual([{ from: 0, to: 3000, author: 0 }]);
  expect(hands((at) => at >= 20)).toEqual([
    { from: 0, to: 1225, author: 0 },
    { from: 1225, to: 3000, author: 1 },
  ]);
});

test('finds the points at which a text was spliced, and none in a text by one hand', async () => {
  const parts = questioned(['Ann', 'Cy', 'Ann', 'Bo'], 1200);
  const spliced = documentOf('questioned', '', 'spliced', parts.map(({ text }) => text).join('\n\n'));
  const result = await roll([spliced]);
  const rows = rowsOf(result);
  expect(rows.map(({ author }) => author)).toEqual(['Ann', 'Cy', 'Ann', 'Bo']);
  let words = 0;
  parts.forEach((part, at) => expect(Math.abs(rows[at].to - (words += part.words))).toBeLessThan(150));
  expect(rows.map(({ start, end }) => spliced.text.slice(start, end)).join('')).toBe(spliced.text);
  expect(result.headline).toMatch(/like Ann, Cy and Bo\. The hand seems to change near words/);
  expect((await roll([parts[3]])).headline).toMatch(/^No change of hand .* to Bo: /);
  expect(rowsOf(await roll([parts[3], spliced])).slice(1)).toEqual(rows);
}, 60_000);

test('shortens the window for a short text, and says so', async () => {
  const [text] = questioned(['Bo'], 300);
  const result = await roll([text]);
  expect(rowsOf(result, 'windows')[0].to).toBe(100);
  expect(result.warnings.join()).toMatch(/too little text for windows of 300 words/);
  expect((await roll([documentOf('questioned', '', 'note', 'Whilst we wait.')])).headline).toMatch(
    /too little text to say/,
  );
});

test('a step longer than the window is shortened, so that every word is read', async () => {
  const [text] = questioned(['Bo'], 1000);
  const result = await roll([text], { window: 100, step: 600 });
  const windows = rowsOf(result, 'windows');
  expect(windows.filter(({ from }, at) => from > (windows[at - 1]?.to ?? 0) + 1)).toEqual([]);
  expect(windows.at(-1).to).toBe(text.words);
  expect(result.warnings.join()).toMatch(/would leave words unread/);
});

test.each([true, false])(
  'with closedSet %s, a text of one stretch has the answer that attribute gives',
  async (closedSet) => {
    const texts = questioned(['Bo'], 1200);
    const [{ author, probability, verdict, nearest }] = rowsOf(
      await study('attribute', [...KNOWN, ...texts], { ...options, closedSet }),
    );
    expect(rowsOf(await roll(texts, { closedSet }))).toMatchObject([
      { author, probability, verdict, nearest },
    ]);
  },
);

test('a stretch that is copied from a known text gets no name', async () => {
  const text = documentOf(
    'questioned',
    '',
    'q',
    `${questioned(['Bo'], 1200)[0].text}\n\n${KNOWN[0].text}\n\n${KNOWN[1].text}`,
  );
  expect(rowsOf(await roll([text]))).toMatchObject([
    { author: 'Bo' },
    { author: null, probability: null, nearest: 'Ann', note: expect.stringContaining('largely the same') },
  ]);
});

test('refuses a step that would make too many windows', async () => {
  await expect(roll(questioned(['Bo'], 8000), { step: 1 })).rejects.toThrow(/Make it 2 or more/);
});
