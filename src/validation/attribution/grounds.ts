import type { Compute, Task } from '../../core/compute.ts';
import type { Document } from '../../corpus/document.ts';
import { knownTexts } from '../../corpus/selection.ts';
import type { Settings } from '../../methods/attribution/method.ts';
import type { TermWeights } from '../../methods/similarity/term-weights.ts';
import { checkedCaps } from '../checks/caps.ts';
import type { RegisterModel } from '../register/register.ts';
import { tieCaps } from '../ties.ts';
import { ranked, type Conditions } from '../verdict.ts';
import { fitCaps, fitOf, placeBatch, registersOf } from './fit.ts';
import { outsiderInputs, traceBatch } from './outsiders.ts';
import { TRAINING_TASKS, scoresOf, trainedOn, type Trained } from './trained.ts';

/** What the known and reference texts say of one questioned text. */
export interface Grounds extends Conditions {
  readonly scores: Float64Array;
}

export interface Grounded {
  readonly trained: Trained;
  /** How many reference authors had a part. */
  readonly referenceAuthors: number;
  readonly grounds: readonly Grounds[];
  readonly warnings: readonly string[];
}

export interface Question {
  readonly settings: Settings;
  readonly closedSet: boolean;
  /** Topics, unlike authors, may rightly differ in kind of text and share wording. */
  readonly areTopics: boolean;
  readonly registers: RegisterModel;
  readonly terms: TermWeights;
}

export async function groundsFor(
  documents: readonly Document[],
  texts: readonly Document[],
  { settings, closedSet, areTopics, registers, terms }: Question,
  compute: Compute,
): Promise<Grounded> {
  const known = knownTexts(documents);
  const trained = await trainedOn(known, settings, compute);
  const { authors, amounts } = trained.knownSet;
  // Other threads place the texts while this one checks the known ones.
  const [placed, capsOf, fit] = await Promise.all([
    areTopics ? [] : registersOf(texts, registers, compute),
    checkedCaps(documents, texts, compute, areTopics),
    fitOf(known, closedSet ? [] : documents, registers, areTopics, compute),
  ]);
  const inputsOf = closedSet ? undefined : await outsiderInputs(fit, texts, settings.seed, terms, compute);
  // This comes last, since looking for outsiders may have scored the texts already.
  const allScores = await scoresOf(trained, texts, compute);
  const grounds = allScores.map((scores, at): Grounds => {
    const order = ranked(scores, texts[at].words, trained.classifier.calibration);
    const [nearest] = order.ranking;
    const checked = capsOf(texts[at], authors[nearest]);
    // A copy, or a text in another language, has been given its reason.
    const isSettled = areTopics || checked.some(({ most }) => most === 0);
    return {
      scores,
      caps: [
        ...checked,
        ...(isSettled ? [] : fitCaps(fit, placed[at], nearest, registers)),
        ...tieCaps(order, authors),
      ],
      amounts: areTopics && closedSet ? undefined : amounts,
      outsider: inputsOf?.(at, nearest),
    };
  });
  return { trained, referenceAuthors: fit.authors.length - fit.candidates, grounds, warnings: fit.warnings };
}

export const ANSWER_TASKS: readonly Task[] = [...TRAINING_TASKS, placeBatch, traceBatch];
