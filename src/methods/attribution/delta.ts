import type { Counts } from '../../features/counts.ts';
import { rowOf } from '../../math/matrix.ts';
import { denseRow } from '../../math/sparse.ts';
import { sum } from '../../math/statistics.ts';
import { cosines } from '../../representation/vectors.ts';
import { chosenSpace, vectorise, type Space } from '../../representation/view.ts';
import type { Method, Training } from './method.ts';
import { explainCosines, memorise, storedMemory, type Memory } from './similarity.ts';

/** For each class, its known text with the highest similarity. */
function nearest(similarity: ArrayLike<number>, { classes, classCount }: Memory['training']): Int32Array {
  const best = new Int32Array(classCount).fill(-1);
  for (let row = 0; row < classes.length; row++) {
    const own = classes[row];
    if (best[own] < 0 || similarity[row] > similarity[best[own]]) best[own] = row;
  }
  return best;
}

function varyingColumns({ spaces }: Memory): number {
  return Math.max(1, sum(spaces.map(({ view }) => view.scale.filter((scale) => scale > 0).length)));
}

/** For each text, minus its Delta to each known text. The shift cancels in a difference, so rows stay sparse. */
function negativeDeltas(model: Memory, counts: readonly Counts[]): Float64Array[] {
  const texts = model.spaces.map(({ view }) => vectorise(view, counts).sparse);
  const columns = varyingColumns(model);
  return Array.from(counts[0].sizes, (_, text) => {
    const distances = new Float64Array(model.training.classes.length);
    model.spaces.forEach(({ vectors: { sparse } }, number) => {
      const { offsets, indices, values } = sparse;
      const own = denseRow(texts[number], text);
      const toEmpty = sum(own);
      for (let row = 0; row < sparse.rows; row++) {
        let distance = toEmpty;
        for (let entry = offsets[row], end = offsets[row + 1]; entry < end; entry++) {
          const value = own[indices[entry]];
          distance += Math.abs(value - values[entry]) - value;
        }
        distances[row] -= distance / columns;
      }
    });
    return distances;
  });
}

const zScores = {
  prepare: (counts: Counts, training: Training): Space =>
    chosenSpace(counts, training, { standardise: true }),
  fit: memorise,
  stored: storedMemory,
};

/** Burrows (2002): the mean absolute difference of z-scores. An author scores minus that to their nearest text. */
export const delta: Method<Space, Memory> = {
  ...zScores,
  id: 'delta',
  label: 'Burrows’ Delta',
  help: 'Finds the known text whose frequent words have the most similar rates.',
  defaults: { features: ['lexical.words'], values: 'rates', top: 300 },
  score: (model, counts) =>
    negativeDeltas(model, counts).map((row) =>
      Float64Array.from(nearest(row, model.training), (best) => row[best]),
    ),
  explain(model, counts, a, b) {
    const best = nearest(negativeDeltas(model, counts)[0], model.training);
    const columns = varyingColumns(model);
    const shares = model.spaces.map(({ view, vectors }) => {
      const [first, second] = [a, b].map((own) => denseRow(vectors.sparse, best[own]));
      const amounts = denseRow(vectorise(view, counts).sparse, 0).map(
        (value, column) => (Math.abs(value - second[column]) - Math.abs(value - first[column])) / columns,
      );
      return { view, amounts };
    });
    return { shares, constant: 0 };
  },
};

/** Smith and Aldridge (2011): one less the cosine of z-scores. An author scores minus that to their nearest text. */
export const cosineDelta: Method<Space, Memory> = {
  ...zScores,
  id: 'cosine-delta',
  label: 'Cosine Delta',
  help: 'Delta by the angle between profiles, which is steadier when many words are used.',
  defaults: { features: ['lexical.words'], values: 'rates', top: 1000 },
  score(model, counts) {
    const similarity = cosines(model.spaces, counts);
    return Array.from(counts[0].sizes, (_, text) => {
      const row = rowOf(similarity, text);
      return Float64Array.from(nearest(row, model.training), (best) => row[best] - 1);
    });
  },
  explain(model, counts, a, b) {
    const best = nearest(cosines(model.spaces, counts).values, model.training);
    return explainCosines(model, counts, [
      [best[a], 1],
      [best[b], -1],
    ]);
  },
};
