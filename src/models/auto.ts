import { addScaled, zeros, type Matrix } from '../math/matrix.ts';
import { mean } from '../math/statistics.ts';
import { explainLinear, foldBack, scoreLinear, type LinearModel } from './linear.ts';
import type { Method, Training } from './method.ts';
import { lensesOf } from './recipe.ts';
import { fitRidge, heldOutProbes, heldOutRows, uncentred, type Ridge } from './ridge.ts';
import { takeCensus } from './selection.ts';
import { dotProducts } from './vectors.ts';
import { learnSpace, vectorise, type Space } from './view.ts';

interface Part {
  readonly spaces: readonly (Space & { readonly factor: number })[];
  /** How alike each two training rows are in this feature, and each probe and row. */
  readonly kernel: Matrix;
  readonly probes: Matrix;
}

/** Below this the texts hardly differ in a view, and scaling it up would only magnify rounding error. */
const LEAST_SPREAD = 1e-3;

function total(matrices: readonly Matrix[]): Matrix {
  const sums = zeros(matrices[0].rows, matrices[0].columns);
  for (const { values } of matrices) addScaled(sums.values, values, 1);
  return sums;
}

function solve(parts: readonly Part[], training: Training): { ridge: Ridge; model: LinearModel } {
  const ridge = fitRidge(total(parts.map(({ kernel }) => kernel)), training);
  const { coefficients, bias } = uncentred(ridge);
  const layers = parts.flatMap(({ spaces }) =>
    spaces.map((space) => foldBack(space, coefficients, space.factor)),
  );
  return { ridge, model: { layers, bias } };
}

/** Kernel ridge regression on the sum of several views' likenesses. `docs/auto.md` gives the reasons. */
export const auto: Method<Part, LinearModel> = {
  id: 'auto',
  label: 'Automatic',
  help: 'Weighs all five families of features together. It needs no tuning, and is the most accurate.',
  defaults: { features: ['stylistic', 'lexical', 'pos', 'char', 'emoticons'] },
  mostRows: 3000,
  longestRow: 8000,
  prepare(counts, training, probeCounts) {
    const { values, top, minShare } = training.settings;
    const census = takeCensus(counts, training);
    const kernel = zeros(census.rows, census.rows);
    const probes = zeros(probeCounts?.table.rows ?? 0, census.rows);
    const spaces = lensesOf(counts.feature).flatMap(({ cut, weighting, weight }) => {
      const ownCut = {
        ...cut,
        top: Math.min(top ?? Infinity, cut.top ?? Infinity),
        leastShare: Math.max(minShare, cut.leastShare ?? 0),
      };
      const space = learnSpace(counts, census, ownCut, { ...weighting, values: values ?? weighting.values });
      if (space.view.scale.length === 0) return [];
      const sets = probeCounts ? [space.vectors, vectorise(space.view, [probeCounts])] : [space.vectors];
      const products = dotProducts(space, sets);
      const spread = mean(space.vectors.squares) - mean(products[0].values);
      if (spread < LEAST_SPREAD) return [];
      const factor = weight / spread;
      products.forEach((product, set) => addScaled([kernel, probes][set].values, product.values, factor));
      return [{ ...space, factor }];
    });
    return { spaces, kernel, probes };
  },
  fit: (parts, training) => solve(parts, training).model,
  fitAndHoldOut(parts, training, parents) {
    const { ridge, model } = solve(parts, training);
    const probes = heldOutProbes(ridge, training, total(parts.map((part) => part.probes)), parents);
    return { model, heldOut: { rows: heldOutRows(ridge, training), probes } };
  },
  score: scoreLinear,
  explain: explainLinear,
};
