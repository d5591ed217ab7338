import { defineTask } from '../../core/compute.ts';
import { Problem } from '../../core/problem.ts';
import { featureById } from '../../features/families.ts';
import type { FeatureChoice } from '../../features/feature.ts';
import { range } from '../../math/lists.ts';
import { seeded, shuffled } from '../../math/random.ts';
import type { TableOptions } from './options.ts';
import { Stream, Vocabulary, read, type Counted } from './stream.ts';

// A table names every item and ranks ties by name, so it is counted by name and not by key as a classifier's is.

export type Counting = Pick<
  TableOptions,
  'tokeniser' | 'lemmas' | 'sampling' | 'sampleSize' | 'samples' | 'seed'
> & {
  readonly feature: FeatureChoice;
  /** Words from the start of one sample to the start of the next. */
  readonly stride: number;
};

/** The items of one text or sample, and what their rates are a share of. */
export interface Bag {
  readonly items: Int32Array;
  readonly counts: Float64Array;
  readonly size: number;
}

/** For each length of run, the item that starts at each term. A run is named once, however often it occurs. */
function runsOf({ terms }: Stream, vocabulary: Vocabulary, { id, options }: FeatureChoice): Int32Array[] {
  const { names } = vocabulary;
  const [kinds, joiner] = [names.length, featureById(id).joiner ?? ' '];
  const runs = [terms];
  for (let length = 2; length <= Number(options.longest ?? 1); length++) {
    const known = new Map<number, number>();
    const longer = runs[length - 2].slice(0, -1).map((shorter, at) => {
      const last = terms[at + length - 1];
      let item = known.get(shorter * kinds + last);
      if (item === undefined)
        known.set(
          shorter * kinds + last,
          (item = vocabulary.numberOf(names[shorter] + joiner + names[last])),
        );
      return item;
    });
    runs.push(longer);
  }
  return runs.slice(Number(options.shortest ?? 1) - 1);
}

type Stretch = readonly [from: number, to: number];

/** Each sample as stretches of terms. An item belongs to the word in which, or after which, it starts. */
function samplesOf({ starts }: Stream, words: Int32Array, counting: Counting, key: string): Stretch[][] {
  const { sampling, sampleSize, stride, samples, seed } = counting;
  if (words.length < sampleSize) return [];
  let term = 0;
  const edges = [...words, Infinity].map((start, word) => {
    while (word > 0 && starts[term] < start) term++;
    return term;
  });
  if (sampling !== 'random') {
    const count = 1 + Math.floor((words.length - sampleSize) / stride);
    return range(count).map((at) => [[edges[at * stride], edges[at * stride + sampleSize]]]);
  }
  // Seeded by the text itself, so that its samples owe nothing to the other texts.
  const random = seeded(seed ^ parseInt(key.slice(0, 8), 16));
  return range(samples).map(() =>
    shuffled(range(words.length), random)
      .slice(0, sampleSize)
      .map((word) => [edges[word], edges[word + 1]]),
  );
}

function bagsOf(text: Counted, vocabulary: Vocabulary, counting: Counting): Bag[] {
  const feature = featureById(counting.feature.id);
  const stream = new Stream(vocabulary);
  const words = read(text, stream, counting);
  const isWhole = counting.sampling === 'whole';
  if (!isWhole && stream.measures.length > 0)
    throw new Problem(
      `${feature.label} describes whole texts. Take the texts whole, or count something else.`,
    );
  const measures = stream.measures.map(({ term, amount }) => [vocabulary.numberOf(term.name), amount]);
  const runs = runsOf(stream, vocabulary, counting.feature);
  const tally = new Float64Array(vocabulary.names.length);
  const samples: Stretch[][] = isWhole ? [[[0, Infinity]]] : samplesOf(stream, words, counting, text.key);
  return samples.map((stretches) => {
    const found: number[] = [];
    let total = 0;
    for (const items of runs) {
      for (const [from, to] of stretches) {
        for (let at = from, end = Math.min(to, items.length); at < end; at++, total++)
          if (tally[items[at]]++ === 0) found.push(items[at]);
      }
    }
    for (const [item, amount] of measures) tally[found[found.push(item) - 1]] = amount;
    const counts = new Float64Array(found.map((item) => tally[item]));
    for (const item of found) tally[item] = 0;
    const size = feature.per === 'item' ? total : isWhole ? words.length : counting.sampleSize;
    return { items: new Int32Array(found), counts, size };
  });
}

/** For each text its samples, whose items are places in `names`. */
export const countByName = defineTask(
  'explore.count',
  ({ texts, counting }: { texts: readonly Counted[]; counting: Counting }) => {
    const vocabulary = new Vocabulary();
    const bags = texts.map((text) => bagsOf(text, vocabulary, counting));
    return { names: vocabulary.names, bags };
  },
);
