import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { softmax } from '../../src/math/statistics.ts';
import { shrunkToAmounts } from '../../src/validation/bias-correction.ts';
import { calibrate, binAt } from '../../src/validation/calibration.ts';
import { probabilitiesOf } from '../../src/validation/scale.ts';

/** Trials whose truth is drawn from the softmax of their scores, so that the right inverse temperature is known. */
function trials(count, words, inverseTemperature, random = seeded(words)) {
  return range(count).map((group) => {
    const scores = Float64Array.from(range(4), random);
    let left = random();
    const truth = softmax(scores, inverseTemperature).findIndex((share) => (left -= share) < 0);
    return { scores, truth, words, group };
  });
}

const calibrated = (all) =>
  calibrate(all, { classes: Int32Array.from(all, ({ truth }) => truth), classCount: 4 });

test('each length gets the inverse temperature that made its trials', () => {
  const calibration = calibrated([...trials(3000, 50, 10), ...trials(3000, 800, 25)]);
  expect(binAt(calibration, 50).inverseTemperature / 10).toBeCloseTo(1, 0.7);
  expect(binAt(calibration, 800).inverseTemperature / 25).toBeCloseTo(1, 0.7);
  expect(binAt(calibration, 80_000).inverseTemperature).toBe(binAt(calibration, 800).inverseTemperature);
});

test('a few wild misses do not flatten the probabilities', () => {
  const wild = range(5).map((at) => ({
    ...trials(1, 800, 1)[0],
    scores: Float64Array.of(-50, 50, 0, 0),
    truth: 0,
    group: -at,
  }));
  expect(binAt(calibrated([...trials(1000, 800, 15), ...wild]), 800).inverseTemperature).toBeGreaterThan(10);
});

test('twelve successes justify less certainty than a thousand', () => {
  const certainty = (count) => {
    const all = range(count).map((group) => {
      const scores = Float64Array.from(range(4), (own) => Number(own === group % 4));
      return { scores, truth: group % 4, words: 100, group };
    });
    return softmax(all[0].scores, binAt(calibrated(all), 100).inverseTemperature)[0];
  };
  expect(certainty(12)).toBeCloseTo(13 / 14, 3);
  expect(certainty(1000)).toBeCloseTo(1001 / 1002, 3);
});

test('scores that say nothing about two authors get no inverse temperature to speak of', () => {
  const random = seeded(4);
  const all = range(4000).map((group) => {
    const scores = Float64Array.from(range(2), random);
    return { scores, truth: group % 2, words: 100, group };
  });
  const calibration = calibrate(all, { classes: Int32Array.from(all, ({ truth }) => truth), classCount: 2 });
  expect(binAt(calibration, 100).inverseTemperature).toBeLessThan(0.25);
});

test('clear misses are taken for lapses, which cap the probability and leave the inverse temperature', () => {
  const random = seeded(9);
  const all = trials(4000, 800, 30).map((trial) =>
    random() < 0.1 ? { ...trial, truth: Math.floor(4 * random()) } : trial,
  );
  const bin = binAt(calibrated(all), 800);
  expect(bin.lapse).toBeCloseTo(0.1, 1.3);
  expect(bin.inverseTemperature / 30).toBeCloseTo(1, 0.5);
  const clear = Float64Array.of(1, 0, 0, -Infinity);
  const probabilities = probabilitiesOf(clear, bin);
  expect([...probabilities]).toEqual(
    [1 - (2 * bin.lapse) / 3, bin.lapse / 3, bin.lapse / 3, 0].map((value) => expect.closeTo(value, 6)),
  );
});

test('trials without lapses are given none', () => {
  expect(binAt(calibrated(trials(3000, 800, 25)), 800).lapse).toBe(0);
});

test('among many authors, an offset is kept as far as it goes with the amount of text', () => {
  // The logs are 1, 1, 2, 2, 3, 3. The offsets are half their deviation, plus or minus 1 by chance.
  const [texts, words] = [[1, 1, 2, 2, 3, 3].map(Math.expm1), [9, 9, 9, 9, 9, 9]];
  const shrunk = shrunkToAmounts([0.5, -1.5, 1, -1, 1.5, -0.5], [texts, words]);
  expect(shrunk).toEqual([-0.25, -0.75, 0.25, -0.25, 0.75, 0.25].map((own) => expect.closeTo(own, 3)));
  expect(shrunkToAmounts([1, -1], [texts.slice(0, 2), words.slice(0, 2)])).toEqual([1, -1]);
});
