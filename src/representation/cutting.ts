import { mean, quantile, sum } from '../math/statistics.ts';

/** What cutting needs to know of one author's known texts. */
export interface KnownLengths {
  /** Of each text. */
  readonly words: readonly number[];
  /** How many of them are no copies of each other. */
  readonly distinct: number;
}

const SHORTEST_SAMPLE = 25;
/** Where no author has more texts than this, all are cut into {@link FEW_SAMPLES}, to give rows enough to validate. */
const FEW_TEXTS = 2;
const FEW_SAMPLES = 3;
/** Among whole texts, an author's only one is just halved. Shorter samples would no longer resemble a whole text. */
const LONE_SAMPLES = 2;
/** Length alone parts two authors whose typical texts are this many times apart. */
const LENGTH_GAP = 1.5;
/** A few odd authors among many are not worth cutting everyone else's texts for. */
const LEAST_SHORT_SHARE = 1 / 4;
const MOST_EVEN_SAMPLES = 2000;

/**
 * Where the authors fall into those with short texts and those with long ones, the length of the short. A model would
 * otherwise take length for style, and no validation on the same texts could show it.
 */
function evenLength(lengths: readonly KnownLengths[], longestRow: number): number {
  const typical = lengths
    .map(({ words }) => Math.min(longestRow, quantile(words, 0.5)))
    .sort((a, b) => a - b);
  const firstLong = typical.findIndex(
    (words, place) => place >= LEAST_SHORT_SHARE * typical.length && words >= LENGTH_GAP * typical[place - 1],
  );
  if (firstLong < 0) return Infinity;
  const all = sum(lengths.map(({ words }) => sum(words)));
  return Math.max(mean(typical.slice(0, firstLong)), SHORTEST_SAMPLE, all / MOST_EVEN_SAMPLES);
}

/** Gives the number of samples that a known text is cut into, from its length and its author's others. */
export function sampleCounter(
  lengths: readonly KnownLengths[],
  longestRow = Infinity,
): (words: number, own: KnownLengths) => number {
  const areFew = lengths.every(({ distinct }) => distinct <= FEW_TEXTS);
  // A method that learns from whole texts, as published, keeps them whole.
  const even = longestRow < Infinity ? evenLength(lengths, longestRow) : Infinity;
  return (words, { distinct }) => {
    const forValidation = areFew ? FEW_SAMPLES : distinct === 1 ? LONE_SAMPLES : 1;
    return Math.max(
      1,
      Math.ceil(words / longestRow),
      Math.round(words / even),
      Math.min(forValidation, Math.floor(words / SHORTEST_SAMPLE)),
    );
  };
}
