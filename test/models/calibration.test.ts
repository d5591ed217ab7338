import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { seeded } from '../../src/math/random.ts';
import { softmax } from '../../src/math/statistics.ts';
import { calibrate, rungAt } from '../../src/models/calibration.ts';
import { probabilitiesOf } from '../../src/models/scale.ts';

/** Trials whose truth is drawn from the softmax of their scores, so that the right sharpness is known. */
function trials(count, words, sharpness, random = seeded(words)) {
  return range(count).map((group) => {
    const scores = Float64Array.from(range(4), random);
    let left = random();
    const truth = softmax(scores, sharpness).findIndex((share) => (left -= share) < 0);
    return { scores, truth, words, group };
  });
}

const calibrated = (all) =>
  calibrate(all, { classes: Int32Array.from(all, ({ truth }) => truth), classCount: 4 });

test('each length gets the sharpness that made its trials', () => {
  const calibration = calibrated([...trials(3000, 50, 10), ...trials(3000, 800, 25)]);
  expect(rungAt(calibration, 50).sharpness / 10).toBeCloseTo(1, 0.7);
  expect(rungAt(calibration, 800).sharpness / 25).toBeCloseTo(1, 0.7);
  expect(rungAt(calibration, 80_000).sharpness).toBe(rungAt(calibration, 800).sharpness);
});

test('a few wild misses do not flatten the probabilities', () => {
  const wild = range(5).map((at) => ({
    ...trials(1, 800, 1)[0],
    scores: Float64Array.of(-50, 50, 0, 0),
    truth: 0,
    group: -at,
  }));
  expect(rungAt(calibrated([...trials(1000, 800, 15), ...wild]), 800).sharpness).toBeGreaterThan(10);
});

test('twelve successes justify less certainty than a thousand', () => {
  const certainty = (count) => {
    const all = range(count).map((group) => {
      const scores = Float64Array.from(range(4), (own) => Number(own === group % 4));
      return { scores, truth: group % 4, words: 100, group };
    });
    return softmax(all[0].scores, rungAt(calibrated(all), 100).sharpness)[0];
  };
  expect(certainty(12)).toBeCloseTo(13 / 14, 3);
  expect(certainty(1000)).toBeCloseTo(1001 / 1002, 3);
});

test('scores that say nothing about two authors get no sharpness to speak of', () => {
  const random = seeded(4);
  const all = range(4000).map((group) => {
    const scores = Float64Array.from(range(2), random);
    return { scores, truth: group % 2, words: 100, group };
  });
  const calibration = calibrate(all, { classes: Int32Array.from(all, ({ truth }) => truth), classCount: 2 });
  expect(rungAt(calibration, 100).sharpness).toBeLessThan(0.25);
});

test('clear misses are taken for lapses, which cap the probability and leave the sharpness', () => {
  const random = seeded(9);
  const all = trials(4000, 800, 30).map((trial) =>
    random() < 0.1 ? { ...trial, truth: Math.floor(4 * random()) } : trial,
  );
  const rung = rungAt(calibrated(all), 800);
  expect(rung.lapse).toBeCloseTo(0.1, 1.3);
  expect(rung.sharpness / 30).toBeCloseTo(1, 0.5);
  const clear = Float64Array.of(1, 0, 0, -Infinity);
  const probabilities = probabilitiesOf(clear, rung);
  expect([...probabilities]).toEqual(
    [1 - (2 * rung.lapse) / 3, rung.lapse / 3, rung.lapse / 3, 0].map((value) => expect.closeTo(value, 6)),
  );
});

test('trials without lapses are given none', () => {
  expect(rungAt(calibrated(trials(3000, 800, 25)), 800).lapse).toBe(0);
});
