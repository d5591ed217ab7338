import { mean, quantile, sum } from '../math/statistics.ts';

/** What cutting needs to know of one author's known texts. */
export interface KnownLengths {
  /** Of each text. */
  readonly words: readonly number[];
  /** How many of them are no copies of each other. */
  readonly distinct: number;
}

/** `npm run bench -- fit-recipe` scores these against their neighbours. */
export const CUTTING = {
  shortestSample: 25,
  /** Where no author has more texts than this, all are cut into `fewSamples`, to give rows enough to validate. */
  fewTexts: 2,
  fewSamples: 3,
  /** Among whole texts, an author's only one is just halved. Shorter samples would no longer resemble a whole text. */
  loneSamples: 2,
  /** Length alone parts two authors whose typical texts are this many times apart. */
  lengthGap: 1.5,
  /** A few odd authors among many are not worth cutting everyone else's texts for. */
  leastShortShare: 1 / 4,
};
export type Cutting = Readonly<typeof CUTTING>;
const MOST_EVEN_SAMPLES = 2000;

/**
 * Where the authors fall into those with short texts and those with long ones, the length of the short. A model would
 * otherwise take length for style, and no validation on the same texts could show it.
 */
function evenLength(lengths: readonly KnownLengths[], longestRow: number, cutting: Cutting): number {
  const typical = lengths
    .map(({ words }) => Math.min(longestRow, quantile(words, 0.5)))
    .sort((a, b) => a - b);
  const firstLong = typical.findIndex(
    (words, place) =>
      place >= cutting.leastShortShare * typical.length && words >= cutting.lengthGap * typical[place - 1],
  );
  if (firstLong < 0) return Infinity;
  const all = sum(lengths.map(({ words }) => sum(words)));
  return Math.max(mean(typical.slice(0, firstLong)), cutting.shortestSample, all / MOST_EVEN_SAMPLES);
}

/** Gives the number of samples that a known text is cut into, from its length and its author's others. */
export function sampleCounter(
  lengths: readonly KnownLengths[],
  longestRow = Infinity,
  cutting: Cutting = CUTTING,
  keepsLengths = false,
): (words: number, own: KnownLengths) => number {
  const areFew = lengths.every(({ distinct }) => distinct <= cutting.fewTexts);
  const even = keepsLengths ? Infinity : evenLength(lengths, longestRow, cutting);
  return (words, { distinct }) => {
    const forValidation = areFew ? cutting.fewSamples : distinct === 1 ? cutting.loneSamples : 1;
    return Math.max(
      1,
      Math.ceil(words / longestRow),
      Math.round(words / even),
      Math.min(forValidation, Math.floor(words / cutting.shortestSample)),
    );
  };
}
