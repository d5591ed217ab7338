import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitNetwork } from '../../bench/fit/network.ts';
import { chooseFeatures } from '../../src/features/choices.ts';
import { countFeatures } from '../../src/features/count.ts';
import { range } from '../../src/math/lists.ts';
import { sum } from '../../src/math/statistics.ts';
import { fitTracing, trace } from '../../src/methods/ngram/tracing.ts';
import { outputsOf } from '../../src/validation/open-set/network.ts';
import { normAt, normsOf } from '../../src/validation/open-set/norms.ts';
import { judge } from '../../src/validation/verdict.ts';

const wordsIn = (texts) => countFeatures(texts, chooseFeatures(['lexical.words']));
const near = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));

test('tracing gives the share of a text’s distinct words that each author has used, as sets would', () => {
  const text = fc.array(fc.constantFrom(...'abcdefghijkl'), { minLength: 1, maxLength: 9 });
  fc.assert(
    fc.property(fc.array(text, { minLength: 80, maxLength: 80 }), text, (rows, asked) => {
      const labels = {
        classCount: 40,
        classes: Int32Array.from(range(80), (row) => row % 40),
        groups: Int32Array.from(range(80)),
      };
      const [counts] = wordsIn(rows.map((own) => own.join(' ')));
      const { usage, heldOut } = fitTracing(counts, labels, [0], wordsIn([])[0], new Int32Array());
      const shares = (own, without) =>
        range(40).map((author) => {
          const used = new Set(rows.filter((_, row) => row % 40 === author && row !== without).flat());
          return [...new Set(own)].filter((word) => used.has(word)).length / new Set(own).size;
        });
      expect([...trace(usage, wordsIn([asked.join(' ')]))[0]]).toEqual(near(shares(asked)));
      expect([...heldOut[0]]).toEqual(near(shares(rows[0], 0)));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('norms follow the length, and leave out authors who are no peers', () => {
  const trials = [32, 64, 128, 256].flatMap((words) =>
    range(60).map((at) => {
      const truth = at % 3;
      const scores = Float64Array.from(range(3), (own) =>
        own === truth ? Math.log2(words) : truth === 2 ? -9 : 1,
      );
      return { scores, truth, words };
    }),
  );
  const isPeer = [Uint8Array.of(0, 1, 0), Uint8Array.of(1, 0, 0), Uint8Array.of(1, 1, 0)];
  const { own, other } = normAt(normsOf(trials, isPeer, Int32Array.of(256)), 90);
  expect(own).toEqual(near(Array(3).fill(Math.log2(90)), 1));
  expect(other).toEqual(near([1, 1, 1]));
});

test('a network adds its hidden units to its direct connections, and keeps an input within its range', () => {
  const network = { inputs: { x: { range: [0, 1], weights: [2, 0.5] } }, biases: [1, 0.25], hidden: [[3]] };
  expect(outputsOf(network, { x: 7 })).toEqual(near([3 + 3 * Math.tanh(0.75)]));
  expect(() => outputsOf(network, {})).toThrow('"x"');
});

test('a fitted network finds a curve that a line cannot', () => {
  const examples = range(200).map((at) => {
    const x = at / 50 + 3;
    const loss = (outputs) => (outputs[0] -= (x - 5) ** 2) ** 2 / 2;
    return { inputs: { x }, weight: 1, loss };
  });
  const network = fitNetwork(examples, { outputs: 1, hidden: 4, penalty: 1e-6 });
  expect([3.5, 5, 6].map((x) => outputsOf(network, { x })[0])).toEqual(near([2.25, 0, 1], 0.5));
});

const CALIBRATION = {
  chance: 1 / 3,
  bins: [
    { words: 300, inverseTemperature: 10, lapse: 0, offsets: [], accuracy: 0.9, floor: 0, typical: 0.5 },
  ],
};
const AMOUNTS = Array(3).fill({ texts: 5, words: 1500 });
const constant = (biases) => ({ inputs: {}, biases, hidden: [] });

function verdictFor(shares, peers, caps = []) {
  const model = {
    drift: constant([40, -40]),
    outsider: constant(shares.map(Math.log)),
    thresholds: { fewPeers: 0.82, manyPeers: 0.72, outsider: 0.92 },
  };
  const conditions = {
    amounts: AMOUNTS,
    outsider: { peers: Math.log(peers), candidates: Math.log(3) },
    caps,
  };
  return judge(Float64Array.of(0, 1, 0), 300, CALIBRATION, conditions, model);
}

test.each([
  [[0.97, 0.01, 0.02], 2, 1, 'moderate', 1],
  [[0.97, 0.01, 0.02], 2, 0.9, 'weak', 1],
  [[0.97, 0.01, 0.02], 2, 0, 'inconclusive', null],
  [[0.78, 0.02, 0.2], 2, 1, 'inconclusive', null],
  [[0.78, 0.02, 0.2], 20, 1, 'weak', 1],
  [[0.1, 0.02, 0.88], 20, 1, 'inconclusive', null],
  [[0.02, 0.02, 0.96], 2, 1, 'none of these authors', 'outsider'],
  [[0.02, 0.02, 0.96], 2, 0, 'inconclusive', null],
])('shares of %j with %i peers and a cap of %d give "%s"', (shares, peers, most, verdict, named) => {
  const answer = verdictFor(shares, peers, [{ most, cause: '', advice: '' }]);
  expect(answer).toMatchObject({ verdict, named });
  if (named === 1) expect(answer.probability).toBeCloseTo(Math.min(most, shares[0]), 6);
});

test.each([
  [{ most: 0.9 }, 'resembles no candidate'],
  [{ most: 0, isUnlike: true }, 'resembles no candidate'],
  [{ most: 0 }, 'inconclusive'],
])('a low score under the cap %j gives "%s"', (cap, verdict) => {
  const caps = [{ ...cap, cause: '', advice: '' }];
  expect(judge(Float64Array.of(-2, -1, -2), 300, CALIBRATION, { caps }).verdict).toBe(verdict);
});

test('an open set never gives a candidate more than a closed one, and leaves the outsider’s share', () => {
  const share = fc.double({ min: 0.001, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.tuple(share, share, share), (shares) => {
      const { probabilities, closed, ofOutsider } = verdictFor(shares, 2);
      probabilities.forEach((own, at) => expect(own).toBeLessThanOrEqual(closed[at]));
      expect(sum(probabilities) + ofOutsider).toBeLessThanOrEqual(1 + 1e-12);
    }),
    { seed: 1 },
  );
});
