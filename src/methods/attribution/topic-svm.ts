import { zeros } from '../../math/matrix.ts';
import { chosenSpace, type Space } from '../../representation/view.ts';
import { linear, type LinearModel } from './linear.ts';
import type { Method, Settings } from './method.ts';
import { againstRest, descend, options, type Own, type Question } from './svm.ts';

const TOLERANCE = 0.01;
/** These repeat what the content words say, and have a smaller part in how alike two texts are. */
const SAY: Partial<Record<string, number>> = { 'lexical.opening': 0.4, 'lexical.names': 0.15 };

/** The descent with the weights written out, which needs no Gram matrix. */
function separate(
  spaces: readonly Space[],
  question: Question,
  settings: Settings & Own,
): { weights: Float64Array[]; bias: number } {
  const tables = spaces.map(({ vectors }) => vectors.sparse);
  const says = spaces.map(({ view }) => SAY[view.feature] ?? 1);
  const weights = tables.map(({ columns }) => new Float64Array(columns));
  let bias = 0;
  function output(row: number): number {
    let total = bias;
    for (let part = 0; part < tables.length; part++) {
      const { offsets, indices, values } = tables[part];
      const own = weights[part];
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
        total += own[indices[entry]] * values[entry];
    }
    return total;
  }
  function add(row: number, change: number): void {
    bias += change;
    for (let part = 0; part < tables.length; part++) {
      const { offsets, indices, values } = tables[part];
      const [own, step] = [weights[part], change * says[part]];
      for (let entry = offsets[row]; entry < offsets[row + 1]; entry++)
        own[indices[entry]] += step * values[entry];
    }
  }
  const square = (row: number): number =>
    spaces.reduce((total, { vectors }, part) => total + says[part] * vectors.squares[row], 1);
  const boundary = { rows: tables[0].rows, tolerance: TOLERANCE, output, square, add };
  const { farthest } = descend(boundary, question, settings);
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
  fit: (spaces, training) => fitQuestions(spaces, againstRest(training), training.settings),
  ...linear,
};
