import { z } from 'zod';
import type { Counts } from '../../features/counts.ts';
import { positionsIn } from '../../features/keys.ts';
import { range } from '../../math/lists.ts';
import type { Sparse } from '../../math/sparse.ts';
import { mean, sum } from '../../math/statistics.ts';
import { chosenSpace, type View } from '../../representation/view.ts';
import {
  END,
  UNKNOWN,
  fitKneserNey,
  fromNgrams,
  ngramsOf,
  tokenProbabilities,
  type KneserNey,
} from '../ngram/kneser-ney.ts';
import type { Chosen, Method } from './method.ts';
import { INTEGERS, rebuilt, storedView } from './stored.ts';

const options = {
  order: z.int().min(1).max(12).default(4).meta({
    title: 'Order',
    description: 'For lowest perplexity: a model of order 4 predicts each item from the three before it.',
  }),
};
type Own = Chosen<typeof options>;

/** A model for each class, over the view's columns as one shared vocabulary. */
interface ClassModels {
  readonly view: View;
  readonly models: readonly KneserNey[];
  /** Taken off the log probability of each token. */
  readonly baselines: readonly number[];
}

const FIRST_ITEM = UNKNOWN + 1;
const BASELINE_TOKENS = 200_000;

/** Each row as one sentence of tokens. */
function streamsOf(view: View, all: readonly Counts[]): Int32Array[] {
  const { keys, sequence } = all.find(({ feature }) => feature === view.feature) as Counts;
  const { rows, offsets, indices } = sequence as Sparse;
  const tokens = positionsIn(view.index, keys).map((column) => (column < 0 ? UNKNOWN : column + FIRST_ITEM));
  return range(rows).map((row) => {
    const stream = new Int32Array(offsets[row + 1] - offsets[row] + 1).fill(END);
    for (let place = 0; place < stream.length - 1; place++)
      stream[place] = tokens[indices[offsets[row] + place]];
    return stream;
  });
}

const lengthOf = (streams: readonly Int32Array[]): number => sum(streams.map(({ length }) => length));

/** Rows end to end, each cut by the same share so that they come to about `most` tokens. */
function joined(streams: readonly Int32Array[], most = Infinity): Int32Array {
  const share = Math.min(1, most / lengthOf(streams));
  const cut = streams.map((stream) => stream.subarray(0, Math.ceil(share * stream.length)));
  const all = new Int32Array(lengthOf(cut));
  let end = 0;
  for (const stream of cut) {
    all.set(stream, end);
    all[(end += stream.length) - 1] = END;
  }
  return all;
}

function logProbability(model: KneserNey, stream: Int32Array): number {
  return tokenProbabilities(model, stream).reduce((total, probability) => total + Math.log(probability), 0);
}

/**
 * More text, or more varied text, makes a model less surprised by anything. So each is measured by its mean log
 * probability of the other authors' writing, the same amount of each.
 */
function baselinesOf(models: readonly KneserNey[], byClass: readonly (readonly Int32Array[])[]): number[] {
  const samples = byClass.map((own) => joined(own, BASELINE_TOKENS / byClass.length));
  return models.map((model, own) =>
    mean(
      samples
        .filter((_, other) => other !== own)
        .map((sample) => logProbability(model, sample) / sample.length),
    ),
  );
}

/** A score is minus the natural log of a text's perplexity, less the model's baseline. */
export const lowestPerplexity: Method<ClassModels, { layers: readonly ClassModels[] }, Own> = {
  id: 'perplexity',
  label: 'Lowest perplexity',
  help: 'Trains a Kneser-Ney language model for each author, and asks which is least surprised by the text.',
  options,
  defaults: { features: ['char.ngrams'] },
  readsSequences: true,
  prepare(counts, training) {
    const { view } = chosenSpace(counts, training, {});
    const { classes, classCount, settings } = training;
    const streams = streamsOf(view, [counts]);
    const byClass = range(classCount).map((own) => streams.filter((_, row) => classes[row] === own));
    const models = byClass.map((own) =>
      fitKneserNey(joined(own), settings.order, view.scale.length + FIRST_ITEM),
    );
    return {
      view,
      models,
      baselines: settings.prior === 'equal' ? baselinesOf(models, byClass) : models.map(() => 0),
    };
  },
  fit: (layers) => ({ layers }),
  stored(frame) {
    const ngrams = INTEGERS.refine(
      (all) =>
        all.length % 3 === 0 &&
        all.every((cell, at) => at % 3 === 1 || (cell >= 0 && (at % 3 === 2 || cell <= at / 3))),
      'an n-gram must follow its parent, and have a count of 0 or more',
    );
    const layer = rebuilt(
      z.object({
        view: storedView(frame),
        models: z
          .array(z.object({ discount: z.number().positive().max(1), ngrams }))
          .length(frame.classCount),
        baselines: z.array(z.number()).length(frame.classCount),
      }),
      ({ view, models, baselines }): ClassModels => ({
        view,
        baselines,
        models: models.map((own) =>
          fromNgrams(own.ngrams, frame.settings.order, view.scale.length + FIRST_ITEM, own.discount),
        ),
      }),
      ({ view, models, baselines }) => ({
        view,
        baselines: [...baselines],
        models: models.map((own) => ({ ...own, ngrams: ngramsOf(own) })),
      }),
    );
    return z.object({ layers: z.array(layer).min(1) });
  },
  score({ layers: parts }, counts) {
    const streams = parts.map(({ view }) => streamsOf(view, counts));
    const scores = streams[0].map(() => new Float64Array(parts[0].models.length));
    // Model by model, so that each stays in the processor's cache.
    parts.forEach(({ models, baselines }, part) =>
      models.forEach((model, own) =>
        streams[part].forEach(
          (stream, row) =>
            (scores[row][own] += logProbability(model, stream) - baselines[own] * stream.length),
        ),
      ),
    );
    return scores.map((own, row) => own.map((score) => score / lengthOf(streams.map((all) => all[row]))));
  },
  explain({ layers: parts }, counts, a, b) {
    const streams = parts.map(({ view }) => streamsOf(view, counts)[0]);
    const length = lengthOf(streams);
    let constant = 0;
    const shares = parts.map(({ view, models, baselines }, part) => {
      const [first, second] = [a, b].map((own) => tokenProbabilities(models[own], streams[part]));
      constant -= ((baselines[a] - baselines[b]) * streams[part].length) / length;
      const amounts = new Float64Array(view.scale.length);
      streams[part].forEach((token, place) => {
        const amount = Math.log(first[place] / second[place]) / length;
        if (token < FIRST_ITEM) constant += amount;
        else amounts[token - FIRST_ITEM] += amount;
      });
      return { view, amounts };
    });
    return { shares, constant };
  },
};
