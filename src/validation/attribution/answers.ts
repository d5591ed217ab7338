import type { Compute } from '../../core/compute.ts';
import { OUTSIDER, type Document } from '../../corpus/document.ts';
import { isByLabel, type LabelOptions } from '../../corpus/labels.ts';
import { settingsOf, type ModelOptions } from '../../methods/attribution/settings.ts';
import { shippedTerms } from '../../methods/similarity/shipped.ts';
import { validatedAccuracy } from '../calibration.ts';
import { REGISTERS } from '../register/shipped.ts';
import { judge, type Judgement } from '../verdict.ts';
import { groundsFor, type Grounded } from './grounds.ts';

export type AnswerSettings = ModelOptions & LabelOptions & { readonly closedSet?: boolean };

export interface Answer extends Judgement {
  readonly text: Document;
  /** The person named, {@link OUTSIDER} for none of the candidates, or nobody. */
  readonly author: string | null;
  /** The best candidate, whatever the verdict. */
  readonly nearest: string;
  readonly nearestProbability: number;
  /** The highest score, as the classifier gave it. */
  readonly best: number;
  /** Nothing where the known texts' accuracy does not vouch for this text. */
  readonly validatedAccuracy: number | null;
}

export interface Answered extends Omit<Grounded, 'grounds'> {
  readonly answers: readonly Answer[];
}

/**
 * The answer for each text, from the known and reference texts among `documents`. Whatever names an author for a
 * questioned text takes the name from here.
 */
export async function answersFor(
  documents: readonly Document[],
  texts: readonly Document[],
  options: AnswerSettings,
  compute: Compute,
): Promise<Answered> {
  const question = {
    settings: settingsOf(options),
    closedSet: options.closedSet === true,
    areTopics: isByLabel(options),
    registers: REGISTERS,
    terms: await shippedTerms(),
  };
  const { grounds, ...rest } = await groundsFor(documents, texts, question, compute);
  const { authors } = rest.trained.knownSet;
  const { calibration } = rest.trained.classifier;
  const answers = texts.map((text, at): Answer => {
    const judgement = judge(grounds[at].scores, text.words, calibration, grounds[at]);
    const { named, probabilities, ranking, verdict, caps } = judgement;
    const isUnlike =
      named === 'outsider' || verdict === 'resembles no candidate' || caps.some(({ most }) => most === 0);
    return {
      ...judgement,
      text,
      author: named === 'outsider' ? OUTSIDER : named === null ? null : authors[named],
      nearest: authors[ranking[0]],
      nearestProbability: probabilities[ranking[0]],
      best: Math.max(...grounds[at].scores),
      validatedAccuracy: isUnlike ? null : validatedAccuracy(calibration, text.words),
    };
  });
  return { ...rest, answers };
}
