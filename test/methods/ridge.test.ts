import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { dot } from '../../src/math/statistics.ts';
import { fitRidge, holdOut } from '../../src/methods/attribution/ridge.ts';
import { modelOptions, settingsOf } from '../../src/methods/attribution/settings.ts';

const RIDGE = 0.1;
const random = seeded(3);
const point = () => range(8).map(random);
const POINTS = range(12).map(point);
const EXCERPT = point();
const classes = Int32Array.from(POINTS, (_, row) => row % 3);
const groups = Int32Array.from(POINTS, (_, row) => (row < 6 ? row % 3 : row));
const training = { classes, groups, classCount: 3, settings: settingsOf(modelOptions.parse({})) };
const matrixOf = (texts) => ({
  rows: texts.length,
  columns: POINTS.length,
  values: Float32Array.from(texts.flatMap((text) => POINTS.map((other) => dot(text, other)))),
});

/** Gauss-Jordan elimination. */
function solved(rows) {
  rows.forEach((pivot, step) => {
    rows[step] = pivot = pivot.map((value) => value / pivot[step]);
    for (const other of range(rows.length).filter((row) => row !== step))
      rows[other] = rows[other].map((value, column) => value - rows[other][step] * pivot[column]);
  });
  return rows.map((row) => row.slice(rows.length));
}

/** Ridge regression on the rows that are kept, from the points themselves. */
function refitted(kept, text) {
  const middle = range(8).map((axis) => POINTS.reduce((total, own) => total + own[axis], 0) / POINTS.length);
  const centred = (own) => own.map((value, axis) => value - middle[axis]);
  const spread = POINTS.map(centred).reduce((total, own) => total + dot(own, own), 0) / POINTS.length;
  const kernel = (a, b) => dot(centred(a), centred(b)) / spread + 1;
  const coefficients = solved(
    kept.map((row) => [
      ...kept.map((other) => kernel(POINTS[row], POINTS[other]) + (row === other ? RIDGE : 0)),
      ...range(3).map((own) => Number(classes[row] === own) - 1 / 3),
    ]),
  );
  return range(3).map((own) =>
    kept.reduce((total, row, place) => total + coefficients[place][own] * kernel(text, POINTS[row]), 0),
  );
}

test('the formula for held-out scores gives what solving again gives', () => {
  // One group of each class at a time.
  const units = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2];
  const ridge = fitRidge(matrixOf(POINTS), training, RIDGE);
  const { rows, excerpts } = holdOut(ridge, training, matrixOf([EXCERPT]), Int32Array.of(4));
  const without = (row, text) =>
    refitted(
      range(12).filter((other) => units[other] !== units[row]),
      text,
    ).map((score, own) => expect.closeTo(score - ridge.offsets[own], 4));
  POINTS.forEach((own, row) => expect([...rows[row]]).toEqual(without(row, own)));
  expect([...excerpts[0]]).toEqual(without(4, EXCERPT));
});
