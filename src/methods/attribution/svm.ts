import { z } from 'zod';
import { range } from '../../math/lists.ts';
import { addScaled, rowOf, zeros, type Matrix, weightedSum } from '../../math/matrix.ts';
import { seeded, shuffled } from '../../math/random.ts';
import { gramOf } from '../../representation/vectors.ts';
import { chosenSpace, type Space } from '../../representation/view.ts';
import { foldBack, linear, type LinearModel } from './linear.ts';
import { type Chosen, rowWeights, type Method, type Training } from './method.ts';

export const options = {
  cost: z
    .number()
    .positive()
    .default(1)
    .meta({ title: 'Cost', description: 'How hard the SVM tries to fit every known text.' }),
};
export type Own = Chosen<typeof options>;

interface Gram {
  readonly space: Space;
  readonly gram: Matrix;
}

const TOLERANCE = 1e-3;
const MOST_PASSES = 200;

/**
 * Dual coordinate descent for the squared hinge loss (Hsieh et al. 2008), on the Gram matrix. Returns each row's
 * multiplier times its sign.
 */
function separate(gram: Matrix, own: number, training: Training<Own>, weights: Float64Array): Float64Array {
  const { classes, settings } = training;
  const coefficients = new Float64Array(gram.rows);
  const outputs = new Float32Array(gram.rows);
  const random = seeded(settings.seed);
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > TOLERANCE; pass++) {
    worst = 0;
    for (const row of shuffled(range(gram.rows), random)) {
      const sign = classes[row] === own ? 1 : -1;
      const softness = 1 / (2 * settings.cost * weights[row]);
      const multiplier = sign * coefficients[row];
      const slope = sign * outputs[row] - 1 + softness * multiplier;
      if (multiplier === 0 && slope >= 0) continue;
      worst = Math.max(worst, Math.abs(slope));
      const next = Math.max(0, multiplier - slope / (gram.values[row * gram.rows + row] + softness));
      addScaled(outputs, rowOf(gram, row), sign * (next - multiplier));
      coefficients[row] = sign * next;
    }
  }
  return coefficients;
}

/** One linear support vector machine for each author against the rest. */
export const supportVectors: Method<Gram, LinearModel, Own> = {
  id: 'svm',
  label: 'Linear SVM',
  help: 'Draws the widest boundary between each author and the rest.',
  options,
  defaults: { features: ['lexical.words'], values: 'root-rates', top: 1000 },
  mostRows: 6000,
  prepare(counts, training) {
    const space = chosenSpace(counts, training, {
      standardise: training.settings.values !== 'tf-idf',
      unit: true,
    });
    return { space, gram: gramOf(space) };
  },
  fit(parts, training) {
    const rows = training.classes.length;
    // Adding 1 to every product gives the boundary an intercept.
    const gram = zeros(rows, rows);
    gram.values.fill(1);
    for (const part of parts) addScaled(gram.values, part.gram.values, 1);
    const weights = rowWeights(training);
    const coefficients = zeros(rows, training.classCount);
    for (let own = 0; own < training.classCount; own++) {
      separate(gram, own, training, weights).forEach((value, row) => (rowOf(coefficients, row)[own] = value));
    }
    const bias = weightedSum(coefficients, new Float64Array(rows).fill(1));
    return { layers: parts.map(({ space }) => foldBack(space, coefficients, 1)), bias };
  },
  ...linear,
};
