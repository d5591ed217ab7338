import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/math/lists.ts';
import { sum } from '../../src/math/statistics.ts';
import {
  END,
  UNKNOWN,
  fitKneserNey,
  predictorOf,
  tokenProbabilities,
  topCounts,
} from '../../src/methods/ngram/kneser-ney.ts';

const nextProbabilities = (model, history) => range(model.vocabulary).map(predictorOf(model, history));

const [the, N, V, J, stop] = [2, 3, 4, 5, 6];
const worked = fitKneserNey([the, N, V, stop, END, the, J, N, V, the, N, stop, END], 3, 7);

test('gives the worked values', () => {
  expect(nextProbabilities(worked, [])[the]).toBeCloseTo(0.7779018, 7);
  expect(nextProbabilities(worked, [the, N])[V]).toBeCloseTo(0.4747024, 7);
  expect(nextProbabilities(worked, [the, N])[UNKNOWN]).toBeCloseTo(0.0267857, 7);
  expect(sum(tokenProbabilities(worked, [the, N, V, stop, END]).map(Math.log10))).toBeCloseTo(-1.3188766, 7);
  expect(topCounts(worked, [V, the, N], V)).toEqual({ count: 1, total: 2 });
  expect(topCounts(worked, [J, J], V)).toEqual({ count: 0, total: 0 });
});

/** The formula, followed to the letter. */
function byDefinition(sentences, order, size, history, token) {
  const padded = (tokens) => [...Array(order - 1).fill(-1), ...tokens];
  const grams = sentences.flatMap((tokens) =>
    [...tokens, END].map((_, at) => padded([...tokens, END]).slice(at, at + order)),
  );
  let probability = 1 / size;
  for (let n = 1; n <= order; n++) {
    const context = String(padded(history).slice(history.length + order - n));
    const matches = grams.filter((gram) => String(gram.slice(order - n, -1)) === context);
    const counts = Array.from({ length: size }, (_, next) => {
      const own = matches.filter((gram) => gram.at(-1) === next);
      return n === order ? own.length : new Set(own.map((gram) => gram[order - n - 1])).size;
    });
    if (sum(counts) > 0)
      probability =
        (Math.max(counts[token] - 0.75, 0) + 0.75 * counts.filter(Boolean).length * probability) /
        sum(counts);
  }
  return probability;
}

test('agrees with the formula and sums to 1, at any order, for seen and unseen contexts', () => {
  const sentences = fc.array(fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 12 }), { maxLength: 6 });
  const streamOf = (all) => all.flatMap((tokens) => [...tokens, END]);
  fc.assert(
    fc.property(sentences, sentences, fc.integer({ min: 1, max: 10 }), (trained, others, order) => {
      const model = fitKneserNey(streamOf(trained), order, 6);
      const asked = [...others, ...trained.slice(0, 1)];
      const found = tokenProbabilities(model, streamOf(asked));
      let place = 0;
      for (const tokens of asked) {
        [...tokens, END].forEach((token, at) => {
          const next = nextProbabilities(model, tokens.slice(0, at));
          expect(sum(next)).toBeCloseTo(1, 12);
          expect(next[token]).toBeCloseTo(byDefinition(trained, order, 6, tokens.slice(0, at), token), 12);
          expect(found[place++]).toBeCloseTo(next[token], 12);
        });
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('keeps its counts when it outgrows its first table', () => {
  const stream = Array.from({ length: 400_000 }, (_, at) => 2 + (at % 200_000));
  const model = fitKneserNey(stream, 3, 200_002);
  expect(topCounts(model, [7, 8], 9)).toEqual({ count: 2, total: 2 });
  expect(sum(nextProbabilities(model, [7, 8]))).toBeCloseTo(1, 9);
});
