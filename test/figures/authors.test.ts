import { expect, test } from 'vitest';
import { authorsOf, coloursOf } from '../../src/figures/authors.ts';
import { figureOf } from '../../src/figures/figure.ts';
import { PAPER, SERIES, onDark } from '../../src/figures/palette.ts';
import { styled } from '../../src/figures/series.ts';
import { range } from '../../src/math/lists.ts';
import { known, questioned, study } from '../studies/documents.ts';

const knownBy = (names): any[] => names.map((author) => ({ role: 'known', author }));
const AUTHORS = authorsOf(knownBy(['Zed', 'Yve', 'Bo', 'Ann']));
const [BO, ANN] = SERIES.slice(2);

test('known authors come first, a new one takes nobody’s place, and a questioned text’s true author has none', () => {
  const texts: any[] = [
    { role: 'reference', author: 'Ref' },
    { role: 'questioned', author: 'Secret' },
    ...knownBy(['Cy', '', 'Bo', 'Cy', 'Ann']),
  ];
  expect([...authorsOf(texts).keys()]).toEqual(['Cy', 'Bo', 'Ann', 'Ref']);
});

test.each([
  ['tree', {}],
  ['pca', {}],
  ['distances', {}],
  ['rates', { words: ['the'] }],
  ['vocabulary', {}],
  ['zeta', {}],
  ['mosteller-wallace', {}],
  ['evidence', {}],
  ['rolling', {}],
])('%s of two authors has their colours in the case, and nobody else’s', async (name, options) => {
  const result = await study(name, [...known({ Ann: 6, Bo: 6 }), ...questioned(['Ann'])], options);
  const used = result.charts.flatMap((chart) => {
    const table = result.tables.find(({ id }) => id === chart.table);
    const shapes: readonly any[] = figureOf(
      chart,
      table,
      (text) => 6 * text.length,
      coloursOf(AUTHORS, result),
    ).shapes;
    const coloured = shapes.filter(({ fill, stroke }) => SERIES.includes(fill ?? stroke));
    for (const { series, fill, stroke } of coloured)
      if (AUTHORS.has(series)) expect(fill ?? stroke).toBe(series === 'Ann' ? ANN : BO);
    return coloured.map(({ fill, stroke }) => fill ?? stroke);
  });
  expect(used).toContain(ANN);
  expect(used.filter((colour) => colour !== ANN && colour !== BO)).toEqual([]);
});

test.each([
  ['evidence', [ANN, BO]],
  ['rolling', [ANN, PAPER.ink]],
])('a text coloured by %s has the colour of the author whom it speaks for', async (name, sides) => {
  const result = await study(name, [...known({ Ann: 6, Bo: 6 }), ...questioned(['Ann'])], {
    closedSet: true,
  });
  expect(coloursOf(AUTHORS, result, result.colourings[0]).sides).toEqual(sides);
});

test('two authors of a large case who share a colour can still be told apart', () => {
  const authors = authorsOf(knownBy(range(60).map(String)));
  const [first, second] = styled(
    ['0', '56'].map((name) => ({ name, isHollow: false })),
    authors,
  );
  expect(second.colour).toBe(first.colour);
  expect(second.glyph).not.toBe(first.glyph);
  const result: any = { summary: { first: '0', second: '7' } };
  expect(coloursOf(authors, result).sides).toEqual([SERIES[0], PAPER.ink]);
});

/** On linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity. */
const VISIONS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
/** Each row is divided by its value for white. */
const TO_XYZ = [0.434, 0.376, 0.19, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873];
const times = (matrix, vector) =>
  range(3).map((row) =>
    Math.max(
      0,
      vector.reduce((sum, own, at) => sum + matrix[3 * row + at] * own, 0),
    ),
  );

function labOf(hex, vision) {
  const linear = [...Buffer.from(hex.slice(1), 'hex')].map((byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [x, y, z] = times(TO_XYZ, times(vision, linear)).map(Math.cbrt);
  return [116 * y, 500 * (x - y), 200 * (y - z)];
}

test.each(Object.entries(VISIONS))(
  'the colours stand apart from each other and both grounds with %s vision',
  (_, vision) => {
    for (const themed of [(colour) => colour, onDark]) {
      const all = [...SERIES, PAPER.ground].map((colour) => labOf(themed(colour), vision));
      const gaps = all.flatMap((a, at) =>
        all.slice(0, at).map((b) => Math.hypot(...a.map((own, side) => own - b[side]))),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(15);
    }
  },
);
