import type { z } from 'zod';
import type { Compute } from '../../core/compute.ts';
import { OUTSIDER, type Document } from '../../corpus/document.ts';
import { validatedAccuracy } from '../../models/calibration.ts';
import { modelOptions, settingsOf } from '../../models/settings.ts';
import { REGISTERS } from '../../models/register/shipped.ts';
import { judge, type Judgement } from '../../models/verdict.ts';
import { isByLabel, labelOptions } from '../classification/labels.ts';
import { KNOWN, QUESTIONED, type Input } from '../study.ts';
import { assumptionOptions } from './assumption.ts';
import { groundsFor, type Grounded } from './grounds.ts';

export const ANSWER_INPUTS: readonly Input[] = [
  KNOWN,
  QUESTIONED,
  {
    flag: 'reference',
    role: 'reference',
    help: 'texts of the same kind by other people, which show what an outsider looks like',
    optional: true,
  },
];

export const answerOptions = modelOptions.extend({ ...labelOptions, ...assumptionOptions('open set') });
export type AnswerOptions = z.infer<typeof answerOptions>;

export interface Answer extends Judgement {
  readonly text: Document;
  /** The person named, {@link OUTSIDER} for none of the candidates, or nobody. */
  readonly author: string | null;
  /** The best candidate, whatever the verdict. */
  readonly nearest: string;
  readonly nearestProbability: number;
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
  options: AnswerOptions,
  compute: Compute,
): Promise<Answered> {
  const question = {
    settings: settingsOf(options),
    closedSet: options.closedSet === true,
    areTopics: isByLabel(options),
    registers: REGISTERS,
  };
  const { grounds, ...rest } = await groundsFor(documents, texts, question, compute);
  const { authors } = rest.trained.material;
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
      validatedAccuracy: isUnlike ? null : validatedAccuracy(calibration, text.words),
    };
  });
  return { ...rest, answers };
}
