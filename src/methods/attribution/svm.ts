import { z } from 'zod';
import { range } from '../../math/lists.ts';
import { addScaled, rowOf, zeros, type Matrix, weightedSum } from '../../math/matrix.ts';
import { seeded, shuffled } from '../../math/random.ts';
import { gramOf } from '../../representation/vectors.ts';
import { chosenSpace, type Space } from '../../representation/view.ts';
import { foldBack, linear, type LinearModel } from './linear.ts';
import { type Chosen, rowWeights, type Method, type Settings, type Training } from './method.ts';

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

/** One yes-or-no question: which rows are to score above 0, and how much each row's error costs. */
export interface Question {
  readonly isMember: (row: number) => boolean;
  readonly weights?: Float64Array;
}

/** The boundary as it is being moved: a row's score, its squared length, and a step along it. */
interface Boundary {
  readonly rows: number;
  readonly tolerance: number;
  output(row: number): number;
  square(row: number): number;
  add(row: number, step: number): void;
}

export function againstRest(training: Training): Question[] {
  const weights = rowWeights(training);
  return range(training.classCount).map((own) => ({
    isMember: (row) => training.classes[row] === own,
    weights,
  }));
}

/**
 * Dual coordinate descent for the squared hinge loss (Hsieh et al. 2008). Returns each row's multiplier times its sign,
 * and the largest score, up or down, of the last pass.
 */
export function descend(
  boundary: Boundary,
  { isMember, weights }: Question,
  { cost, seed }: Pick<Settings, 'seed'> & Own,
): { coefficients: Float64Array; farthest: number } {
  const coefficients = new Float64Array(boundary.rows);
  const random = seeded(seed);
  let farthest = 0;
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > boundary.tolerance; pass++) {
    worst = farthest = 0;
    for (const row of shuffled(range(boundary.rows), random)) {
      const sign = isMember(row) ? 1 : -1;
      const softness = 1 / (2 * cost * (weights?.[row] ?? 1));
      const multiplier = sign * coefficients[row];
      const output = boundary.output(row);
      farthest = Math.max(farthest, Math.abs(output));
      const slope = sign * output - 1 + softness * multiplier;
      if (multiplier === 0 && slope >= 0) continue;
      worst = Math.max(worst, Math.abs(slope));
      const next = Math.max(0, multiplier - slope / (boundary.square(row) + softness));
      boundary.add(row, sign * (next - multiplier));
      coefficients[row] = sign * next;
    }
  }
  return { coefficients, farthest };
}

export function onGram(gram: Matrix): Boundary {
  const outputs = new Float32Array(gram.rows);
  return {
    rows: gram.rows,
    tolerance: TOLERANCE,
    output: (row) => outputs[row],
    square: (row) => gram.values[row * gram.rows + row],
    add: (row, step) => addScaled(outputs, rowOf(gram, row), step),
  };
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
    const coefficients = zeros(rows, training.classCount);
    againstRest(training).forEach((question, own) => {
      const found = descend(onGram(gram), question, training.settings);
      found.coefficients.forEach((value, row) => (rowOf(coefficients, row)[own] = value));
    });
    const bias = weightedSum(coefficients, new Float64Array(rows).fill(1));
    return { layers: parts.map(({ space }) => foldBack(space, coefficients, 1)), bias };
  },
  ...linear,
};
