import type { Random } from '../../math/random.ts';
import {
  END,
  UNKNOWN,
  fitKneserNey,
  predictorOf,
  tokenProbabilities,
  topCounts,
  type KneserNey,
} from './kneser-ney.ts';

export const SMOOTHINGS = ['kneser-ney', 'additive', 'maximum-likelihood'] as const;
export type Smoothing = (typeof SMOOTHINGS)[number];

/** An n-gram model over a stream of sentences, as in `kneser-ney.ts`, whose counts every smoothing reads. */
export interface LanguageModel {
  readonly counts: KneserNey;
  readonly smoothing: Smoothing;
  /** What additive smoothing adds. */
  readonly alpha: number;
}

export function fitLanguageModel(
  stream: ArrayLike<number>,
  vocabulary: number,
  { order, smoothing, alpha }: { order: number; smoothing: Smoothing; alpha: number },
): LanguageModel {
  return { counts: fitKneserNey(stream, order, vocabulary), smoothing, alpha };
}

/**
 * P(token | the sentence so far). Additive smoothing is (count + alpha) / (total + alpha V), and maximum likelihood the
 * same with alpha 0. After a context that was never seen both give 1 / V, so that they always sum to 1.
 */
export function predictor(
  { counts, smoothing, alpha }: LanguageModel,
  history: ArrayLike<number>,
): (token: number) => number {
  if (smoothing === 'kneser-ney') return predictorOf(counts, history);
  const added = smoothing === 'additive' ? alpha : 0;
  return (token) => {
    const { count, total } = topCounts(counts, history, token);
    return total === 0 ? 1 / counts.vocabulary : (count + added) / (total + added * counts.vocabulary);
  };
}

export function distributionAfter(model: LanguageModel, history: ArrayLike<number>): Float64Array {
  const probabilityOf = predictor(model, history);
  return new Float64Array(model.counts.vocabulary).map((_, token) => probabilityOf(token));
}

/** What a model of this order can see of the sentence before a place in a stream. */
export function historyAt(stream: Int32Array, place: number, order: number): Int32Array {
  let from = place;
  while (from > 0 && place - from < order - 1 && stream[from - 1] !== END) from--;
  return stream.subarray(from, place);
}

export function streamProbabilities(model: LanguageModel, stream: Int32Array): Float64Array {
  if (model.smoothing === 'kneser-ney') return tokenProbabilities(model.counts, stream);
  return Float64Array.from(stream, (token, place) =>
    predictor(model, historyAt(stream, place, model.counts.order))(token),
  );
}

/** The mean of -log2 P, in bits a token. Perplexity is 2 to this power. */
export function crossEntropy(probabilities: Float64Array): number {
  return probabilities.reduce((bits, probability) => bits - Math.log2(probability), 0) / probabilities.length;
}

/** Draws a sentence of at most `longest` tokens, with its end if it reaches one. The unknown token is never drawn. */
export function sampleSentence(model: LanguageModel, longest: number, random: Random): number[] {
  const tokens: number[] = [];
  while (tokens.length < longest && tokens.at(-1) !== END) {
    const chances = distributionAfter(model, tokens);
    let left = random() * (1 - chances[UNKNOWN]);
    chances[UNKNOWN] = 0;
    tokens.push(
      Math.max(
        END,
        chances.findIndex((chance) => (left -= chance) < 0),
      ),
    );
  }
  return tokens;
}
