import { range } from '../../math/lists.ts';
import { pileInputs } from '../../methods/similarity/pairs.ts';
import type { Similarities } from '../../methods/similarity/similarities.ts';
import { groupsOf } from '../../methods/unsupervised/b-cubed.ts';
import type { Inputs } from '../open-set/inputs.ts';
import { outputsOf } from '../open-set/network.ts';
import { logistic, logit, type LinkModel } from './model.ts';

/** Squares, with a row for each text that is asked about. */
export interface Links {
  /** The log10 likelihood ratio for one writer, within {@link MOST_LOG}. */
  readonly logs: readonly Float64Array[];
  readonly probabilities: readonly Float64Array[];
  /** Texts of one group have one number. */
  readonly groups: readonly number[];
  /** The probability that no two texts share a writer. */
  readonly doubt: number;
}

/** No corpus that the model learned from has enough writers to bear out more. */
export const MOST_LOG = 2;
/** With fewer texts to compare, nothing shows what is usual in their kind. */
export const LEAST_CONTEXT = 5;
/** In a pile of up to so many texts, the model of pairs has seen all-stranger piles too. */
export const FEW_TEXTS = 6;
/** The largest pile that was learned from. In a larger one, each pair is taken to be less likely in proportion. */
const MOST_LEARNED = 40;
/** However few the texts, that they were brought together is not taken as evidence that they share a writer. */
const MOST_PRIOR = 0.25;
/** To group strangers costs more than to part one writer's texts. From this doubt on, only probable pairs are joined. */
export const DOUBT = 0.4;
/** A group's links bear each other out, so for grouping each counts for more than it does alone. */
const INVERSE_TEMPERATURE = 1.3;

/**
 * What is taken from the log odds of a link. Those between short texts are so unsure that they would chain into groups,
 * and among few texts no other link bears one out.
 */
const warinessAt = (logWords: number, texts: number): number =>
  0.3 * Math.max(0, Math.min(1, Math.log(200) - logWords)) + 2 / texts;

export const sizeInputs = (texts: number): Inputs => ({ texts: Math.log(texts), fewTexts: 1 / texts });

export function linksIn(similarities: Similarities, asked: number, model: LinkModel): Links {
  const inputs = pileInputs(similarities, asked);
  const doubt = logistic(outputsOf(model.strangers, inputs.pile)[0]);
  const [prior] = outputsOf(model.prior, sizeInputs(asked));
  const dilution = Math.min(0, Math.log(MOST_LEARNED / asked), logit(MOST_PRIOR) - prior);
  const wariness = warinessAt(inputs.pile.meanWords, asked);
  const [logs, probabilities, affinities] = [0, 1, 1].map((own) =>
    range(asked).map(() => new Float64Array(asked).fill(own)),
  );
  for (let a = 1; a < asked; a++) {
    for (let b = 0; b < a; b++) {
      const [given] = outputsOf(model.pair, inputs.pair(a, b));
      const odds = logit(logistic(given) * (asked > FEW_TEXTS ? 1 - doubt : 1));
      const log = Math.max(-MOST_LOG, Math.min(MOST_LOG, (odds - prior) / Math.LN10));
      const probability = logistic(prior + log * Math.LN10 + dilution);
      logs[a][b] = logs[b][a] = log;
      probabilities[a][b] = probabilities[b][a] = probability;
      affinities[a][b] = affinities[b][a] =
        doubt < DOUBT
          ? logistic(INVERSE_TEMPERATURE * (given + dilution) - wariness)
          : probability > 0.5
            ? probability
            : 0;
    }
  }
  return { logs, probabilities, groups: groupsOf(affinities), doubt };
}
