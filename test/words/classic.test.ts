import { describe, expect, test } from 'vitest';
import { logGamma } from '../../src/math/gamma.ts';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { fromColumns } from '../../src/math/sparse.ts';
import { sum } from '../../src/math/statistics.ts';
import { fitSmallSvm } from '../../src/methods/attribution/small-svm.ts';
import { chooseMarkers, logChance } from '../../src/methods/attribution/word-rates.ts';
import { choosePlane } from '../../src/validation/plane-choice.ts';
import { FRENCH, written } from '../corpus/writers.ts';
import { documentOf, known, questioned, rowsOf, study } from '../studies/documents.ts';

describe('the model of word rates', () => {
  test('has ln Γ at known values', () => {
    expect(logGamma(0.5)).toBeCloseTo(Math.log(Math.PI) / 2, 11);
    expect(logGamma(21)).toBeCloseTo(Math.log(2432902008176640000), 11);
  });

  test.each([0, 0.4, 3])('with dispersion %d has the mean and variance that it claims', (dispersion) => {
    const moment = (power) =>
      sum(range(400).map((count) => count ** power * Math.exp(logChance(count, 2.5, dispersion))));
    expect([moment(0), moment(1), moment(2) - 2.5 ** 2]).toEqual(
      [1, 2.5, 2.5 * (1 + dispersion)].map((value) => expect.closeTo(value, 8)),
    );
  });

  test('prefers a steady word to one with the same totals in a burst', () => {
    const table = fromColumns([
      [20, 0, 0, 0, 1, 1, 1, 1],
      [5, 5, 5, 5, 1, 1, 1, 1],
    ]);
    const classes = Int32Array.of(0, 0, 0, 0, 1, 1, 1, 1);
    const [steady, burst] = chooseMarkers(
      { table, sizes: new Float64Array(8).fill(1000), classes, classCount: 2 },
      2,
    );
    expect(steady).toMatchObject({ column: 1, dispersion: 0 });
    // Pearson's chi-square is 60 on 6 degrees of freedom; the prior adds 7.5 on 5.
    expect(burst.dispersion).toBeCloseTo(67.5 / 11 - 1, 9);
    expect(steady.rates).toEqual([expect.closeTo(23 / 5000, 12), expect.closeTo(7 / 5000, 12)]);
  });
});

describe('the sparse SVM', () => {
  test('solves a problem of two points as algebra does', () => {
    // At x = 3 and 1 the plane is at 2, and w²/2 + 10 (1 - w)² is least at w = 20/21.
    const sides = { signs: Float64Array.of(1, -1), costs: Float64Array.of(10, 10) };
    const { weights, errors } = fitSmallSvm([Float64Array.of(3, 1)], sides, [5, -7]);
    expect([...weights, errors]).toEqual([expect.closeTo(-40 / 21, 6), expect.closeTo(20 / 21, 6), 0]);
  });

  test('finds two words of which neither is enough, among noise', () => {
    const random = seeded(4);
    const rates = range(60).map((row) => {
      const own = Float64Array.from(range(20), () => 10 * random());
      own[7] = own[12] + (row % 2 ? 0 : 4) + random();
      return own;
    });
    const classes = Int32Array.from(range(60), (row) => row % 2);
    const data = { rates, sizes: new Float64Array(60).fill(1), classes, groups: Int32Array.from(range(60)) };
    const { planes, chosen } = choosePlane(data, range(60), { mostWords: 4, candidates: 20, seed: 1 });
    expect(planes[0].errors).toBeGreaterThan(5);
    expect([chosen.errors, chosen.columns.toSorted((a, b) => a - b)]).toEqual([0, [7, 12]]);
  });

  test('fits noise far better than its nested cross-validation admits', async () => {
    const texts = range(20).map((at) =>
      documentOf('known', at % 2 ? 'Ann' : 'Bo', `${at}`, written(at, 300)),
    );
    const { summary } = await study('sparse-svm', texts, { pool: 'all', folds: 5 });
    expect(summary.trainingAccuracy).toBe(1);
    expect(summary.nestedAccuracy).toBeLessThan(0.75);
  });

  test('draws the plane between the authors', async () => {
    const texts = range(16).map((at) =>
      documentOf(
        'known',
        at % 2 ? 'Ann' : 'Bo',
        `${at}`,
        written(at, 300, { habit: at % 2 ? 'upon' : 'would' }),
      ),
    );
    for (const words of [
      ['upon', 'the', 'of'],
      ['river', 'the', 'of', 'house'],
    ]) {
      const result = await study('sparse-svm', texts, { words, folds: 2 });
      const [{ from, to }] = result.charts[0].rules;
      const sides = rowsOf(result, 'texts').map(({ x, y, height }) =>
        Math.sign(height * ((to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]))),
      );
      expect(Math.abs(sum(sides))).toBe(16);
    }
  });
});

test('the words’ shares add up to the log odds', async () => {
  const result = await study('mosteller-wallace', [...known({ Ann: 8, Bo: 8 }), ...questioned(['Bo'])]);
  for (const key of ['log_odds', 'poisson_log_odds'])
    expect(sum(rowsOf(result, 'shares').map((row) => row[key]))).toBeCloseTo(rowsOf(result)[0][key], 9);
  const { count, first_expected: a, second_expected: b, poisson_log_odds } = rowsOf(result, 'shares')[0];
  expect(poisson_log_odds).toBeCloseTo(count * Math.log(a / b) - a + b, 9);
});

describe.each(['mosteller-wallace', 'sparse-svm'])('%s', (name) => {
  const options = { pool: 'function-words', folds: 4 };
  const texts = known({ Ann: 8, Bo: 8 });

  test('judges each questioned text by itself, and declines a scrap', async () => {
    const asked = [
      ...questioned(['Ann', 'Bo']),
      documentOf('questioned', '', 'scrap', written(1, 50, { habit: 'whilst' })),
    ];
    const rows = rowsOf(await study(name, [...texts, ...asked], options));
    expect(rows).toMatchObject([{ author: 'Ann' }, { author: 'Bo' }, { verdict: 'too little text' }]);
    expect(rowsOf(await study(name, [...texts, asked[1]], options))).toEqual([rows[1]]);
  });

  test('is never clear where the authors write alike', async () => {
    const alike = range(40).map((at) =>
      documentOf(at < 16 ? 'known' : 'questioned', at % 2 ? 'Ann' : 'Bo', `${at}`, written(at, 300)),
    );
    const result = await study(name, alike, options);
    expect(new Set(rowsOf(result).map(({ verdict }) => verdict))).toEqual(new Set(['inconclusive']));
    expect(result.warnings.join()).toMatch(/better than guessing/);
  });

  test('takes the function words of another language', async () => {
    const french = range(12).map((at) =>
      documentOf(
        'known',
        at % 2 ? 'Ann' : 'Bo',
        `${at}`,
        written(at, 300, { vocabulary: FRENCH, habit: at % 2 ? 'donc' : 'mais' }),
      ),
    );
    const result = await study(name, french, { folds: 2 });
    expect(result.summary.words ?? rowsOf(result, 'markers')[0].word).toMatch(/^(donc|mais)/);
  });
});
