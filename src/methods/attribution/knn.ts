import { z } from 'zod';
import { rowOf } from '../../math/matrix.ts';
import { classSizes } from '../../representation/dataset.ts';
import { cosines } from '../../representation/vectors.ts';
import { chosenSpace, type Space } from '../../representation/view.ts';
import type { Chosen, Method } from './method.ts';
import { explainCosines, memorise, storedMemory, type Memory } from './similarity.ts';

const options = {
  neighbours: z
    .int()
    .min(1)
    .max(100)
    .default(3)
    .meta({ title: 'Neighbours', description: 'How many known texts vote in nearest neighbours.' }),
};
type Own = Chosen<typeof options>;

/**
 * The nearest known texts, each with the weight of its vote. Under the equal prior an author with fewer texts than
 * there are neighbours could never fill the vote, so theirs count for more.
 */
function voters(
  similarity: Float32Array,
  training: Memory<Own>['training'],
  sizes: Int32Array,
): [row: number, weight: number][] {
  const { neighbours, prior } = training.settings;
  const rows: number[] = [];
  for (let row = 0; row < similarity.length; row++) {
    if (rows.length === neighbours && similarity[row] <= similarity[rows[neighbours - 1]]) continue;
    const place = rows.findIndex((other) => similarity[other] < similarity[row]);
    rows.splice(place < 0 ? rows.length : place, 0, row);
    rows.length = Math.min(rows.length, neighbours);
  }
  return rows.map((row) => [
    row,
    1 / Math.min(neighbours, prior === 'equal' ? sizes[training.classes[row]] : Infinity),
  ]);
}

/** An author scores the cosines of their texts among the k nearest, over k. */
export const nearestNeighbours: Method<Space, Memory<Own>, Own> = {
  id: 'knn',
  label: 'Nearest neighbours',
  help: 'Lets the most similar known texts vote.',
  options,
  defaults: { features: ['lexical.words'], values: 'root-rates', top: 1000 },
  prepare: (counts, training) =>
    chosenSpace(counts, training, { standardise: training.settings.values !== 'tf-idf', unit: true }),
  fit: memorise,
  stored: storedMemory,
  score(model, counts) {
    const { training } = model;
    const [similarity, sizes] = [cosines(model.spaces, counts), classSizes(training)];
    return Array.from(counts[0].sizes, (_, text) => {
      const [own, votes] = [rowOf(similarity, text), new Float64Array(training.classCount)];
      for (const [row, weight] of voters(own, training, sizes))
        votes[training.classes[row]] += weight * own[row];
      return votes;
    });
  },
  explain(model, counts, a, b) {
    const { training } = model;
    const sign = (row: number): number =>
      Number(training.classes[row] === a) - Number(training.classes[row] === b);
    const all = voters(cosines(model.spaces, counts).values, training, classSizes(training));
    return explainCosines(
      model,
      counts,
      all.map(([row, weight]) => [row, weight * sign(row)]),
    );
  },
};
