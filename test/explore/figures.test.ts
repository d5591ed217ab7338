import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { axisAround } from '../../src/figures/axis.ts';
import { figureOf } from '../../src/figures/figure.ts';
import { shortNames } from '../../src/studies/common/names.ts';
import { known, questioned, rowsOf, study } from '../studies/documents.ts';

const ruler = (text) => 6.5 * text.length;
const shapesOf = (chart, rows): any[] => [
  ...figureOf(
    { id: 't', title: 'T', table: 't', ...chart },
    { id: 't', title: 'T', columns: [], rows },
    ruler,
  ).shapes,
];
const textsIn = (shapes) => shapes.flatMap(({ text }) => text ?? []);

test.each([
  [
    ['a.txt#FEDERALIST No. 1', 'a.txt#FEDERALIST No. 20', 'note.docx'],
    ['No. 1', 'No. 20', 'note'],
  ],
  [
    ['a.txt#PREFACE', 'a.txt#CHAPTER 1'],
    ['PREFACE', 'CHAPTER 1'],
  ],
  [
    ['a.txt#BOOK ONE Chapter 1', 'a.txt#BOOK TWO Chapter 1'],
    ['BOOK ONE Chapter 1', 'BOOK TWO Chapter 1'],
  ],
  [
    ['a.csv#1', 'a.csv#2'],
    ['a.csv#1', 'a.csv#2'],
  ],
  [
    ['a.txt#Preface', 'b.txt#Letter'],
    ['a.txt#Preface', 'b.txt#Letter'],
  ],
  [
    ['Ann/a.txt', 'Ann/a.pdf', 'Ann/b.txt'],
    ['Ann/a.txt', 'Ann/a.pdf', 'Ann/b'],
  ],
  [
    ['Żak #1/m1.txt', 'Żak #1/m2.txt', 'Note #a.txt'],
    ['Żak #1/m1', 'Żak #1/m2', 'Note #a'],
  ],
  [
    ['C#/a.txt#Preface', 'C#/a.txt#Letter'],
    ['Preface', 'Letter'],
  ],
])('a picture names %j as %j', (names, short) => {
  expect(shortNames(names)).toEqual(short);
});

test.each([{ kind: 'map', label: 'group' }, { kind: 'points' }, { kind: 'lines' }])(
  'no two of 56 groups look alike in $kind, even along a long line',
  (chart) => {
    const rows = range(56).flatMap((group) => range(70).map((x) => ({ group: `g${group}`, x, y: group })));
    const shapes = shapesOf({ ...chart, x: 'x', y: 'y', series: 'group' }, rows);
    const marks = new Map(
      shapes.filter(({ points, row }) => points && row !== undefined).map((mark) => [mark.series, mark]),
    );
    const looks = [...marks.values()].map(({ fill, points: [[x, y], [nextX, nextY]] }) =>
      [fill, Math.round(10 * (nextX - x)), Math.round(10 * (nextY - y))].join(),
    );
    expect(new Set(looks).size).toBe(56);
    expect(textsIn(shapes).filter((text) => /^g\d/.test(text))).toHaveLength(56);
  },
);

test.each(['markers', 'zeta', 'sparse-svm'])(
  'the plot of %s names what the reader looks for',
  async (name) => {
    const options = name === 'markers' ? { top: 10 } : {};
    const result = await study(name, [...known({ Ann: 6, Bo: 6 }), ...questioned(['Ann', 'Bo'])], options);
    const chart = result.charts.find(({ kind }) => kind === 'points');
    const named = shapesOf(chart, rowsOf(result, chart.table)).filter(({ row }) => row !== undefined);
    expect(textsIn(named)).toEqual(
      name === 'markers' ? rowsOf(result).map(({ word }) => word) : ['Ann-9000', 'Bo-9001'],
    );
  },
);

test('a matrix of thirty authors shows counts of three digits', () => {
  const rows = range(30).map((at) => ({ a: `a${at}`, b: `a${at}`, n: 100 + at }));
  const wide = (text) => 8 * text.length;
  const chart: any = { kind: 'grid', row: 'a', column: 'b', value: 'n' };
  const { shapes } = figureOf(chart, { id: 't', title: 'T', columns: [], rows }, wide);
  expect(textsIn(shapes)).toEqual(expect.arrayContaining(['100', '129']));
});

test.each([
  [
    [50, 1000],
    [50, 100, 200, 500, 1000],
  ],
  [
    [1, 7000],
    [1, 10, 100, 1000, 10_000],
  ],
  [
    [8, 1024],
    [5, 10, 100, 1000, 2000],
  ],
  [[100], [100, 200, 500, 1000]],
])('a logarithmic axis for %j has the ticks %j', (values, ticks) => {
  expect(axisAround({ key: 'x', label: 'X' }, values, true).ticks.map(({ value }) => value)).toEqual(ticks);
});

test('an axis holds all its values, between two ticks or more', () => {
  const value = fc.tuple(fc.integer({ min: -99_999, max: 99_999 }), fc.integer({ min: -9, max: 3 }));
  const property = fc.property(fc.array(value, { maxLength: 4 }), (given) => {
    const values = given.map(([digits, power]) => Number(`${digits}e${power}`));
    return [false, true].every((isLogarithmic) => {
      const { min, max } = axisAround({ key: 'x', label: 'X' }, values, isLogarithmic);
      return min < max && values.every((own) => (min <= own || (isLogarithmic && own <= 0)) && own <= max);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

test('a grid with two sides has a key and every number, and only the cells above zero are dark or framed', () => {
  const rows = range(40).map((at) => ({ a: `a${at}`, b: `b${at}`, v: [2, -2, -0.00123][at % 3] }));
  const shapes = shapesOf({ kind: 'grid', row: 'a', column: 'b', value: 'v', sides: ['One', 'Two'] }, rows);
  expect(textsIn(shapes)).toEqual(expect.arrayContaining(['One', 'Two']));
  expect(textsIn(shapes).filter((text) => /^-?\d\.\d\d$/.test(text))).toHaveLength(40);
  const greenOf = (at) => parseInt(shapes.find(({ row }) => row === at).fill.slice(3, 5), 16);
  expect(greenOf(1) - greenOf(0)).toBeGreaterThan(60);
  expect(shapes.filter(({ stroke }) => stroke === '#0072b2')).toHaveLength(14 + 1);
});
