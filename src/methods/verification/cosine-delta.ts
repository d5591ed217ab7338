import { pickCounts, type Counts } from '../../features/counts.ts';
import { groupBy, range } from '../../math/lists.ts';
import { rowOf } from '../../math/matrix.ts';
import { mean } from '../../math/statistics.ts';
import { documentFrequencies } from '../../representation/selection.ts';
import { cosines } from '../../representation/vectors.ts';
import { learnSpace, vectorise, type View } from '../../representation/view.ts';
import { countMasked, standing, type Ngrams, type Verifier } from './verifier.ts';
import tuning from './tuning.json' with { type: 'json' };

const TUNED = tuning['cosine-delta'];
const NGRAMS: readonly Ngrams[] = [
  ['characters', 2],
  ['characters', 4],
  ['tokens', 1],
  ['tokens', 2],
];
const LEAST_USERS = 2;

/** Z-scores of the n-grams that most samples have. A few dozen authors estimate a variance poorly, so each gains a share of the mean. */
function viewOf(samples: Counts, { shrinkage, mostFeatures }: typeof TUNED): View {
  const cut = { leastDocuments: LEAST_USERS, top: mostFeatures };
  const weighting = { values: 'root-rates', standardise: true } as const;
  return learnSpace(samples, documentFrequencies(samples), cut, weighting, (deviations) => {
    const floor = shrinkage * mean(deviations.map((own) => own ** 2));
    return deviations.map((own) => Math.sqrt(own ** 2 + floor));
  }).view;
}

export const cosineDelta: Verifier<typeof TUNED> = {
  id: 'cosine-delta',
  label: 'Cosine Delta',
  account:
    'Cosine Delta notes which words, pairs of words and runs of 2 and 4 characters the text uses more or less than is usual, and asks whether the candidate departs from the usual in the same way, more than the reference authors do.',
  source:
    'Smith, P. W. H. and Aldridge, W. (2011). Improving authorship attribution: optimizing Burrows’ Delta method. Journal of Quantitative Linguistics, 18(1), 63–88.',
  tuned: TUNED,
  score(comparison, settings = TUNED) {
    const { texts, samples, references, trials } = comparison;
    const scores = new Float64Array(trials.length);
    // A candidate's sample joins the reference's in setting the scale. Left outside, it would stand out for that alone.
    // A validation's samples are made of the reference authors' texts, which are there already.
    const byScale = groupBy(trials.keys(), (index) => {
      const { sample, writer } = trials[index];
      return writer === undefined ? Math.max(sample, references - 1) : references - 1;
    });
    for (const ngrams of NGRAMS) {
      const counts = countMasked([...samples, ...texts], ngrams);
      for (const [last, own] of byScale) {
        const byText = [...groupBy(own, (index) => trials[index].text)];
        const scaling = [...new Set([...range(references), last])];
        const members = [...new Set([...scaling, ...own.map((index) => trials[index].sample)])];
        const view = viewOf(pickCounts(counts, scaling), settings);
        const vectors = vectorise(view, [pickCounts(counts, members)]);
        const rows = byText.map(([text]) => samples.length + text);
        const similarity = cosines([{ view, vectors }], [pickCounts(counts, rows)]);
        byText.forEach(([, indexes], row) => {
          const of = rowOf(similarity, row);
          for (const index of indexes)
            scores[index] +=
              standing(comparison, trials[index], (sample) => of[members.indexOf(sample)]) / NGRAMS.length;
        });
      }
    }
    return scores;
  },
};
