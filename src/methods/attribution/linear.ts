import { z } from 'zod';
import type { Counts } from '../../features/counts.ts';
import { weightedSum, rowOf, type Matrix } from '../../math/matrix.ts';
import { sparseTimesDense, transposeTimesDense } from '../../math/panels.ts';
import { denseVector } from '../../representation/vectors.ts';
import { vectorise, type Space, type View } from '../../representation/view.ts';
import type { Explanation, Frame, Scores } from './method.ts';
import { MISFIT, SINGLES, rebuilt, storedLayers, storedView } from './stored.ts';

/** A weight for each column of a view and each class. */
export interface Weights {
  readonly view: View;
  readonly weights: Matrix;
  /** What the view's shift scores for each class. */
  readonly shiftScores: Float64Array;
}

/** A class's score is its bias plus the sum of value times weight. */
export interface LinearModel {
  readonly layers: readonly Weights[];
  readonly bias: Float64Array;
}

/** Turns a coefficient for each training row into a weight for each column, so that scoring needs no training rows. */
export function foldBack({ view, vectors }: Space, coefficients: Matrix, factor: number): Weights {
  const scaled = { ...coefficients, values: coefficients.values.map((value) => value * factor) };
  const weights = transposeTimesDense(vectors.sparse, scaled);
  if (view.shiftSquare === 0) return { view, weights, shiftScores: new Float64Array(weights.columns) };
  // Taken off here and not at scoring, where single precision would lose a view that hardly varies.
  const shifted = weightedSum(scaled, vectors.shifts);
  for (let row = 0, cell = 0; row < weights.rows; row++) {
    for (let own = 0; own < weights.columns; own++) weights.values[cell++] -= view.shift[row] * shifted[own];
  }
  return { view, weights, shiftScores: weightedSum(weights, view.shift) };
}

export function scoreLinear({ layers, bias }: LinearModel, counts: readonly Counts[]): Scores {
  const scores = Array.from(counts[0].sizes, () => bias.slice());
  for (const { view, weights, shiftScores } of layers) {
    const { sparse, shifts } = vectorise(view, counts);
    const products = sparseTimesDense(sparse, weights);
    scores.forEach((row, text) => {
      const own = rowOf(products, text);
      for (let i = 0; i < row.length; i++) row[i] += own[i] - shifts[text] * shiftScores[i];
    });
  }
  return scores;
}

function explainLinear(
  { layers, bias }: LinearModel,
  counts: readonly Counts[],
  a: number,
  b: number,
): Explanation {
  const shares = layers.map(({ view, weights: { values, columns } }) => ({
    view,
    amounts: denseVector(view, vectorise(view, counts), 0).map(
      (value, column) => value * (values[column * columns + a] - values[column * columns + b]),
    ),
  }));
  return { shares, constant: bias[a] - bias[b] };
}

function stored(frame: Frame): z.ZodType<LinearModel> {
  const layer = rebuilt(
    z
      .object({ view: storedView(frame), weights: SINGLES })
      .refine(({ view, weights }) => weights.length === view.scale.length * frame.classCount, MISFIT),
    ({ view, weights: values }): Weights => {
      const weights = { rows: view.scale.length, columns: frame.classCount, values };
      return { view, weights, shiftScores: weightedSum(weights, view.shift) };
    },
    ({ view, weights }) => ({ view, weights: weights.values }),
  );
  return storedLayers(frame, layer);
}

/** What all methods with a linear model share. */
export const linear = { stored, score: scoreLinear, explain: explainLinear };
