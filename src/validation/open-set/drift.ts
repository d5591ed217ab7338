import { mean } from '../../math/statistics.ts';
import type { Amount } from '../../representation/items.ts';
import type { LengthBin } from '../calibration.ts';
import type { Scale } from '../scale.ts';
import { damped, type Inputs } from './inputs.ts';

/**
 * Held-out known texts share their topics and their dates with the rest, so the probabilities that they calibrate are
 * too high for a text on something new. These are the signs of how far that is so.
 *
 * @param best The text's best score.
 * @param highest Its highest probability.
 */
export function driftInputs(
  best: number,
  highest: number,
  words: number,
  { typical, floor, accuracy }: LengthBin,
  amounts: readonly Amount[],
): Inputs {
  const chance = 1 / amounts.length;
  const typicality = typical > floor ? damped((best - typical) / (typical - floor)) : 0;
  return {
    typicality,
    shortfall: Math.min(0, typicality),
    confidence: Math.log((highest + 1e-3) / (1 - highest + 1e-3)),
    validated: (accuracy - chance) / (1 - chance),
    words: Math.log(Math.max(words, 1)),
    candidates: Math.log(amounts.length),
    knownWords: mean(amounts.map((own) => Math.log(own.words + 1))),
    knownTexts: mean(amounts.map(({ texts }) => Math.log(texts))),
    fewTexts: mean(amounts.map(({ texts }) => 1 / texts)),
    loneTexts: mean(amounts.map(({ texts }) => Number(texts === 1))),
  };
}

/** Where the two start from, so that a fit's penalty draws them towards no correction. */
const USUAL_LOGITS = { power: 3, lapse: -5 };
const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The power is below 1: sharpening would suit messages, and claim too much after a change of subject. */
export const driftScale = ([power, lapse]: Iterable<number>): Scale => ({
  inverseTemperature: logistic(power + USUAL_LOGITS.power),
  lapse: logistic(lapse + USUAL_LOGITS.lapse),
});
