import { defineTask, type Compute } from '../../core/compute.ts';
import { memoised } from '../../core/memoised.ts';
import { compareContents, type Document } from '../../corpus/document.ts';
import { byFrequency, range } from '../../math/lists.ts';
import { seeded, shuffled } from '../../math/random.ts';
import { mean } from '../../math/statistics.ts';
import { UNMASKING, degradationCurve, type Chunk } from '../../methods/verification/unmasking.ts';
import { tokenise, wordsOf } from '../../text/text.ts';

/** Every curve of a comparison has as many chunks on each side: the most of these that the texts allow. */
const SIZES = [80, 40, 20, 10];
export const LEAST_WORDS = SIZES[SIZES.length - 1] * UNMASKING.chunkWords;
/** A stranger's curve falls below so many others at most one time in twenty. */
export const LEAST_CURVES = { different: 19, same: 5 };
const MOST_CURVES = { different: 40, same: 15 };

/** A work against all that someone else wrote, or the rest of what its own author did. */
export interface Comparison {
  readonly work: Document;
  readonly author: string;
  readonly texts: readonly Document[];
}

export interface Curve extends Comparison {
  readonly size: number;
  readonly accuracies: readonly number[];
  readonly mean: number;
}

export const unmaskPair = defineTask('unmask', ([first, second]: Chunk[][]) =>
  degradationCurve(first, second),
);

const chunkCount = (texts: readonly Document[]): number =>
  texts.reduce((count, { words }) => count + Math.floor(words / UNMASKING.chunkWords), 0);

export const sizeFor = ({ work, texts }: Comparison): number | undefined =>
  SIZES.find((size) => size <= Math.min(chunkCount([work]), chunkCount(texts)));

/** Makes the function that gives curves. It cuts each text once. */
export function unmasker(
  compute: Compute,
): (comparisons: readonly Comparison[], size: number) => Promise<Curve[]> {
  const chunksOf = memoised((text: Document): Chunk[] => {
    const words = wordsOf(tokenise(text));
    const count = chunkCount([text]);
    return range(count).map(
      (at) => new Map(byFrequency(words.slice((at * words.length) / count).slice(0, UNMASKING.chunkWords))),
    );
  });
  function spread(texts: readonly Document[], size: number): Chunk[] {
    const all = texts.toSorted(compareContents).flatMap(chunksOf);
    return range(size).map((at) => all[Math.floor(((at + 0.5) * all.length) / size)]);
  }
  return async (comparisons, size) => {
    const orders = comparisons.map(({ work, texts }) => [spread([work], size), spread(texts, size)]);
    const curves = await compute.map(unmaskPair, orders, 'Unmasking');
    return curves.map((accuracies, at) => ({ ...comparisons[at], size, accuracies, mean: mean(accuracies) }));
  };
}

/** Comparisons whose answers are known, among the works that are long enough. */
export function knownComparisons(
  writers: ReadonlyMap<string, readonly Document[]>,
  size: number,
  seed: number,
): Record<'same' | 'different', Comparison[]> {
  const all = [...writers.values()]
    .flat()
    .sort(compareContents)
    .flatMap((work) =>
      [...writers].map(([author, texts]) => ({ work, author, texts: texts.filter((text) => text !== work) })),
    )
    .filter((own) => (sizeFor(own) ?? 0) >= size);
  const [same, different] = (['same', 'different'] as const).map((side) =>
    shuffled(
      all.filter(({ work, author }) => (work.author === author) === (side === 'same')),
      seeded(seed),
    ).slice(0, MOST_CURVES[side]),
  );
  return { same, different };
}
