import { rowProducts } from '../../math/dense.ts';
import { groupBy, range } from '../../math/lists.ts';
import { rowOf, type Matrix } from '../../math/matrix.ts';
import { dot } from '../../math/statistics.ts';
import { gramsOf, type Grams } from './grams.ts';
import { VIEWS, commonest, rootRates, weightsOf } from './rates.ts';
import { once, standing, type Verifier } from './verifier.ts';

const LEAST_USERS = 2;

/** The cosine between each text and each sample, on rates that are z-scored over the first `rows` samples. */
function cosines(texts: readonly Grams[], samples: readonly Grams[], rows: number): Matrix {
  const features = commonest(samples.slice(0, rows), LEAST_USERS);
  const [left, right] = [rootRates(texts, features), rootRates(samples, features)];
  const { columns } = right;
  const values = right.values.subarray(0, rows * columns);
  const [centres, variances] = [new Float64Array(columns), new Float64Array(columns)];
  for (let at = 0; at < values.length; at++) centres[at % columns] += values[at] / rows;
  for (let at = 0; at < values.length; at++)
    variances[at % columns] += (values[at] - centres[at % columns]) ** 2;
  const weights = weightsOf(variances);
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
  source:
    'Smith, P. W. H. and Aldridge, W. (2011). Improving authorship attribution: optimizing Burrows’ Delta method. Journal of Quantitative Linguistics, 18(1), 63–88.',
  score(comparison) {
    const { texts, samples, references, trials } = comparison;
    const scores = new Float64Array(trials.length);
    // A candidate's sample joins the reference's in setting the scale. Left outside, it would stand out for that alone.
    // A validation's samples are made of the reference authors' texts, which are there already.
    const lineUps = groupBy(trials.keys(), (index) => {
      const { sample, writer } = trials[index];
      return writer === undefined ? Math.max(sample, references - 1) : references - 1;
    });
    for (const [part, n] of VIEWS) {
      const textAt = once((text) => gramsOf(texts[text][part], n));
      const sampleAt = once((sample) => gramsOf(samples[sample][part], n));
      for (const [last, own] of lineUps) {
        const byText = [...groupBy(own, (index) => trials[index].text)];
        const scaling = [...new Set([...range(references), last])];
        const members = [...new Set([...scaling, ...own.map((index) => trials[index].sample)])];
        const similarity = cosines(
          byText.map(([text]) => textAt(text)),
          members.map(sampleAt),
          scaling.length,
        );
        byText.forEach(([, indexes], row) => {
          const of = rowOf(similarity, row);
          for (const index of indexes)
            scores[index] +=
              standing(comparison, trials[index], (sample) => of[members.indexOf(sample)]) / VIEWS.length;
        });
      }
    }
    return scores;
  },
};
