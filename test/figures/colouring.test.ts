import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fullWeight, stretchesOf } from '../../src/figures/colouring.ts';

it('shades by weight and sign, and joins neighbours of one shade', () => {
  const spans = [
    [0, 2, 1],
    [2, 4, 5],
    [5, 8, -0.5],
    [9, 13, 0.01],
  ];
  expect(stretchesOf({ text: 'upon the hill.', spans }, 1, 100)).toEqual([
    { text: 'upon', shade: 4 },
    { text: ' ', shade: 0 },
    { text: 'the', shade: -2 },
    { text: ' hill.', shade: 0 },
  ]);
});

it('shows every character once and in order, as far as the limit', () => {
  const piece = fc.tuple(fc.string(), fc.option(fc.double({ min: -9, max: 9, noNaN: true })));
  const property = fc.property(fc.array(piece), fc.nat(80), (pieces, limit) => {
    const colouring = { text: '', spans: [] };
    for (const [text, weight] of pieces) {
      const start = colouring.text.length;
      colouring.text += text;
      if (weight !== null) colouring.spans.push([start, colouring.text.length, weight]);
    }
    const shown = stretchesOf(colouring, fullWeight(colouring), limit)
      .map(({ text }) => text)
      .join('');
    expect(colouring.text.startsWith(shown)).toBe(true);
    expect(shown.length).toBeGreaterThanOrEqual(Math.min(limit, colouring.text.length));
  });
  fc.assert(property, { seed: 1 });
});
