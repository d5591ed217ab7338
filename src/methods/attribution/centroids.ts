import { z } from 'zod';
import type { Counts } from '../../features/counts.ts';
import { range } from '../../math/lists.ts';
import { denseRow } from '../../math/sparse.ts';
import { quantile, sum } from '../../math/statistics.ts';
import { classSizes } from '../../representation/dataset.ts';
import { chosenSpace, vectorise, type Space, type View } from '../../representation/view.ts';
import type { Chosen, Method, Training } from './method.ts';
import { DOUBLES, MISFIT, storedLayers, storedView } from './stored.ts';

// A view's shift cancels in every difference here, so rows are taken without it.

const options = {
  shrinkage: z.number().min(0).default(1).meta({
    title: 'Shrinkage',
    description: 'By how many standard errors shrunken centroids move each author towards the mean of all.',
  }),
};
type Own = Chosen<typeof options>;

interface Layer {
  readonly view: View;
  /** One for each class. */
  readonly centroids: readonly Float64Array[];
  readonly weights: Float64Array;
}

interface Centroids {
  readonly layers: readonly Layer[];
  readonly bias: Float64Array;
}

function classMeans({ vectors: { sparse } }: Space, training: Training): Float64Array[] {
  const sizes = classSizes(training);
  const means = range(training.classCount).map(() => new Float64Array(sparse.columns));
  training.classes.forEach((own, row) => {
    for (let entry = sparse.offsets[row]; entry < sparse.offsets[row + 1]; entry++)
      means[own][sparse.indices[entry]] += sparse.values[entry] / sizes[own];
  });
  return means;
}

/** A class scores its bias less the weighted sum of each column's `loss` from its centroid. */
function byLoss(
  loss: (gap: number) => number,
): Pick<Method<Space, Centroids>, 'stored' | 'score' | 'explain'> {
  return {
    stored(frame) {
      const centroids = z.array(DOUBLES).length(frame.classCount);
      const layer = z
        .object({ view: storedView(frame), centroids, weights: DOUBLES })
        .refine(
          (own) => [...own.centroids, own.weights].every(({ length }) => length === own.view.scale.length),
          MISFIT,
        );
      return storedLayers(frame, layer);
    },
    score({ layers, bias }: Centroids, counts: readonly Counts[]) {
      const scores = Array.from(counts[0].sizes, () => bias.slice());
      for (const { view, centroids, weights } of layers) {
        const { sparse } = vectorise(view, counts);
        scores.forEach((row, text) => {
          const values = denseRow(sparse, text);
          centroids.forEach((centroid, own) => {
            for (let k = 0; k < values.length; k++) row[own] -= weights[k] * loss(values[k] - centroid[k]);
          });
        });
      }
      return scores;
    },
    explain: ({ layers, bias }, counts, a, b) => ({
      shares: layers.map(({ view, centroids, weights }) => ({
        view,
        amounts: denseRow(vectorise(view, counts).sparse, 0).map(
          (value, k) => weights[k] * (loss(value - centroids[b][k]) - loss(value - centroids[a][k])),
        ),
      })),
      constant: bias[a] - bias[b],
    }),
  };
}

/** Burrows' Delta from a text to the mean z-scores of each author's texts. */
export const centroidDelta: Method<Space, Centroids> = {
  ...byLoss(Math.abs),
  id: 'centroid-delta',
  label: 'Centroid Delta',
  help: 'Burrows’ Delta to each author’s average profile, and not to the nearest single text.',
  defaults: { features: ['lexical.words'], values: 'rates', top: 300 },
  prepare: (counts, training) => chosenSpace(counts, training, { standardise: true }),
  fit(spaces, training) {
    const varying = Math.max(
      1,
      sum(spaces.map(({ view }) => view.scale.filter((scale) => scale > 0).length)),
    );
    const layers = spaces.map((space) => ({
      view: space.view,
      centroids: classMeans(space, training),
      weights: new Float64Array(space.view.scale.length).fill(1 / varying),
    }));
    return { layers, bias: new Float64Array(training.classCount) };
  },
};

/** Each column's standard deviation about the means of the rows' groups. */
function pooledDeviations(
  { vectors: { sparse } }: Space,
  meanOf: (row: number) => Float64Array,
  groups: number,
): Float64Array {
  const squares = new Float64Array(sparse.columns);
  for (let row = 0; row < sparse.rows; row++) {
    const [values, mean] = [denseRow(sparse, row), meanOf(row)];
    for (let k = 0; k < squares.length; k++) squares[k] += (values[k] - mean[k]) ** 2;
  }
  return squares.map((square) => Math.sqrt(square / Math.max(1, sparse.rows - groups)));
}

function shrunken(space: Space, training: Training<Own>): Layer {
  const { classes, classCount, settings } = training;
  const [sizes, means] = [classSizes(training), classMeans(space, training)];
  const overall = means[0].map(
    (_, k) => sum(means.map((mean, own) => mean[k] * sizes[own])) / classes.length,
  );
  const within = pooledDeviations(space, (row) => means[classes[row]], classCount);
  // With one text for each author nothing varies within them, and the spread of all the texts has to do.
  const deviations = within.some((value) => value > 0) ? within : pooledDeviations(space, () => overall, 1);
  const middle = quantile(deviations, 0.5);
  const spreads = deviations.map((deviation) => deviation + middle);
  const centroids = means.map((mean, own) => {
    const reach = settings.shrinkage * Math.sqrt(1 / sizes[own] - 1 / classes.length);
    return overall.map((centre, k) => {
      const gap = mean[k] - centre;
      return centre + Math.sign(gap) * Math.max(0, Math.abs(gap) - reach * spreads[k]);
    });
  });
  return { view: space.view, centroids, weights: spreads.map((spread) => spread && 0.5 / spread ** 2) };
}

/**
 * Tibshirani, Hastie, Narasimhan and Chu (2002). Each author's mean moves towards the overall mean by `shrinkage`
 * standard errors, sqrt(1/n_k - 1/n) (s + s0), where s is the deviation within authors and s0 its median.
 */
export const shrunkenCentroids: Method<Space, Centroids, Own> = {
  ...byLoss((gap) => gap * gap),
  id: 'nsc',
  label: 'Nearest shrunken centroids',
  help: 'Compares a text with each author’s average, after dropping the differences that are too small to trust.',
  options,
  defaults: { features: ['lexical.words'], values: 'rates', top: 300 },
  prepare: (counts, training) => chosenSpace(counts, training, {}),
  fit: (spaces, training) => ({
    layers: spaces.map((space) => shrunken(space, training)),
    bias: Float64Array.from(classSizes(training), (size) =>
      training.settings.prior === 'equal' ? 0 : Math.log(size / training.classes.length),
    ),
  }),
};
