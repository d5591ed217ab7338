import { rowProducts } from '../../math/dense.ts';
import { groupBy, range } from '../../math/lists.ts';
import { rowOf, zeros, type Matrix } from '../../math/matrix.ts';
import { dot } from '../../math/statistics.ts';
import { gramsOf, placeOf, tally, type Grams } from './grams.ts';
import type { Masked } from './masking.ts';
import { once, standing, type Verifier } from './verifier.ts';

const VIEWS: readonly (readonly [keyof Masked, number])[] = [
  ['characters', 2],
  ['characters', 4],
  ['tokens', 1],
  ['tokens', 2],
];
const MOST_FEATURES = 3000;
/** This share of the mean variance is added to each feature's, which a few dozen samples estimate poorly. */
const SHRINKAGE = 0.3;

/** The features that the most samples have, and at least two. */
function commonest(samples: readonly Grams[]): Grams {
  const all = new Int32Array(samples.reduce((sum, { keys }) => sum + keys.length, 0));
  samples.reduce((at, { keys }) => (all.set(keys, at), at + keys.length), 0);
  const { keys, counts } = tally(all);
  const ranked = range(keys.length)
    .filter((index) => counts[index] > 1)
    .sort((a, b) => counts[b] - counts[a] || keys[a] - keys[b]);
  return tally(Int32Array.from(ranked.slice(0, MOST_FEATURES), (index) => keys[index]));
}

function rootRates(all: readonly Grams[], features: Grams): Matrix {
  const matrix = zeros(all.length, features.keys.length);
  all.forEach(({ keys, counts, total }, row) => {
    const rates = rowOf(matrix, row);
    for (let index = 0; index < keys.length; index++) {
      const column = placeOf(features, keys[index]);
      if (column >= 0) rates[column] = Math.sqrt(counts[index] / total);
    }
  });
  return matrix;
}

/** The cosine between each text and each sample, on rates that are z-scored over the samples. */
function cosines(texts: readonly Grams[], samples: readonly Grams[]): Matrix {
  const features = commonest(samples);
  const [left, right] = [rootRates(texts, features), rootRates(samples, features)];
  const { rows, columns, values } = right;
  if (columns === 0) return zeros(texts.length, rows);
  const [centres, variances] = [new Float64Array(columns), new Float64Array(columns)];
  for (let at = 0; at < values.length; at++) centres[at % columns] += values[at] / rows;
  for (let at = 0; at < values.length; at++)
    variances[at % columns] += (values[at] - centres[at % columns]) ** 2;
  const floor = (SHRINKAGE * variances.reduce((sum, variance) => sum + variance)) / columns + 1e-12;
  const weights = variances.map((variance) => 1 / Math.sqrt(variance + floor));
  for (const matrix of [left, right]) {
    for (let row = 0; row < matrix.rows; row++) {
      const own = rowOf(matrix, row);
      for (let at = 0; at < columns; at++) own[at] = (own[at] - centres[at]) * weights[at];
      const length = Math.sqrt(dot(own, own)) || 1;
      for (let at = 0; at < columns; at++) own[at] /= length;
    }
  }
  return rowProducts(left, right);
}

export const cosineDelta: Verifier = {
  id: 'cosine-delta',
  label: 'Cosine Delta',
  account:
    'Cosine Delta notes which words, pairs of words and runs of 2 and 4 characters the text uses more or less than is usual, and asks whether the candidate departs from the usual in the same way, more than the reference authors do.',
  source: 'Smith and Aldridge (2011), for Cosine Delta.',
  score(comparison) {
    const { texts, samples, references, trials } = comparison;
    const scores = new Float64Array(trials.length);
    // A candidate's sample joins the reference's in setting the scale. Left outside, it would stand out for that alone.
    const lineUps = groupBy(trials.keys(), (index) => Math.max(trials[index].sample, references - 1));
    for (const [part, n] of VIEWS) {
      const textAt = once((text) => gramsOf(texts[text][part], n));
      const sampleAt = once((sample) => gramsOf(samples[sample][part], n));
      for (const [last, own] of lineUps) {
        const byText = [...groupBy(own, (index) => trials[index].text)];
        const likeness = cosines(
          byText.map(([text]) => textAt(text)),
          [...new Set([...range(references), last])].map(sampleAt),
        );
        byText.forEach(([, indexes], row) => {
          const of = rowOf(likeness, row);
          for (const index of indexes)
            scores[index] +=
              standing(comparison, trials[index], (sample) => of[Math.min(sample, references)]) /
              VIEWS.length;
        });
      }
    }
    return scores;
  },
};
