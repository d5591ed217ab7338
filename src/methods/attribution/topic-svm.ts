import { range } from '../../math/lists.ts';
import { zeros } from '../../math/matrix.ts';
import { seeded, shuffled } from '../../math/random.ts';
import { chosenSpace, type Space } from '../../representation/view.ts';
import { linear, type LinearModel } from './linear.ts';
import { rowWeights, type Method, type Settings } from './method.ts';
import { options, type Own } from './svm.ts';

const TOLERANCE = 0.01;
const MOST_PASSES = 200;
/** These repeat what the content words say, and have a smaller part in how alike two texts are. */
const SAY: Partial<Record<string, number>> = { 'lexical.opening': 0.4, 'lexical.names': 0.15 };

/** One yes-or-no question: which rows are to score above 0, and how much each row's error costs. */
export interface Question {
  readonly isMember: (row: number) => boolean;
  readonly weights?: Float64Array;
}

/** Dual coordinate descent for the squared hinge loss (Hsieh et al. 2008), with the weights written out. */
function separate(
  spaces: readonly Space[],
  { isMember, weights: costs }: Question,
  { cost, seed }: Settings & Own,
): { weights: Float64Array[]; bias: number } {
  const tables = spaces.map(({ vectors }) => vectors.sparse);
  const says = spaces.map(({ view }) => SAY[view.feature] ?? 1);
  const weights = tables.map(({ columns }) => new Float64Array(columns));
  const multipliers = new Float64Array(tables[0].rows);
  const random = seeded(seed);
  let [bias, farthest] = [0, 0];
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > TOLERANCE; pass++) {
    [worst, farthest] = [0, 0];
    for (const row of shuffled(range(multipliers.length), random)) {
      const sign = isMember(row) ? 1 : -1;
      const softness = 1 / (2 * cost * (costs?.[row] ?? 1));
      let [output, square] = [bias, 1];
      for (let part = 0; part < tables.length; part++) {
        const { offsets, indices, values } = tables[part];
        const own = weights[part];
        for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
          output += own[indices[entry]] * values[entry];
        square += says[part] * spaces[part].vectors.squares[row];
      }
      farthest = Math.max(farthest, Math.abs(output));
      const slope = sign * output - 1 + softness * multipliers[row];
      if (multipliers[row] === 0 && slope >= 0) continue;
      worst = Math.max(worst, Math.abs(slope));
      const change = Math.max(-multipliers[row], -slope / (square + softness));
      multipliers[row] += change;
      bias += sign * change;
      for (let part = 0; part < tables.length; part++) {
        const { offsets, indices, values } = tables[part];
        const [own, step] = [weights[part], sign * change * says[part]];
        for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
          own[indices[entry]] += step * values[entry];
      }
    }
  }
  // Where the sides cannot be parted, all that is left is the solver's error, which calibration would magnify.
  if (farthest < 10 * TOLERANCE) return { weights: weights.map((own) => own.fill(0)), bias: 0 };
  return { weights, bias };
}

/** A model with a score for each question. The spaces must not be standardised. */
export function fitQuestions(
  spaces: readonly Space[],
  questions: readonly Question[],
  settings: Settings & Own,
): LinearModel {
  const count = questions.length;
  const bias = new Float64Array(count);
  const layers = spaces.map(({ view }) => ({
    view,
    weights: zeros(view.scale.length, count),
    shiftScores: new Float64Array(count),
  }));
  questions.forEach((question, own) => {
    const found = separate(spaces, question, settings);
    bias[own] = found.bias;
    layers.forEach(({ weights: { values } }, part) =>
      found.weights[part].forEach((weight, column) => (values[column * count + own] = weight)),
    );
  });
  return { layers, bias };
}

/** One linear SVM for each class against the rest. Its time grows in step with the texts, so none is pooled. */
export const topicSvm: Method<Space, LinearModel, Own> = {
  id: 'topic-svm',
  label: 'Topic SVM',
  help: 'A linear SVM on all the words, rare ones too. It suits topics, and many thousands of texts.',
  options,
  defaults: { features: ['lexical.words'], values: 'tf-idf' },
  prepare: (counts, training) => chosenSpace(counts, training, { unit: true }),
  fit(spaces, training) {
    const weights = rowWeights(training);
    const questions = range(training.classCount).map((own) => ({
      isMember: (row: number) => training.classes[row] === own,
      weights,
    }));
    return fitQuestions(spaces, questions, training.settings);
  },
  ...linear,
};
