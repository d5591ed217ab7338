import type { Compute } from '../../core/compute.ts';
import { groupBy } from '../../math/lists.ts';
import { bounded } from '../../validation/verification/validation.ts';
import {
  WEAK,
  lowestOf,
  rivalCeilings,
  validationCeilings,
  type Ceiling,
  type Obstacle,
} from './ceilings.ts';
import type { CaseOptions } from './options.ts';
import type { Hearing, Question } from './questions.ts';
import { weigh, type Weighed } from './weighing.ts';

/** A ratio as it is reported. */
export interface Ruled extends Weighed {
  /** The ceiling that lowered it, or one so low that the reader must know of it anyway. */
  readonly limit?: Ceiling;
}

/** A question with its ratio, or with the reason why it has none. */
export type Answer = (Ruled | (Question & { readonly obstacle: Obstacle })) & { readonly hearing?: Hearing };

export const isWeighed = (answer: Answer): answer is Ruled => 'log' in answer;

function under(answer: Answer, ceilingsOf: (answer: Ruled) => readonly Ceiling[]): Answer {
  if (!isWeighed(answer)) return answer;
  const limit = lowestOf(ceilingsOf(answer).filter(({ isOneWay }) => !isOneWay || answer.log < 0));
  if (!limit || limit.most >= Math.max(WEAK, Math.abs(answer.log))) return answer;
  return { ...answer, limit, log: bounded(answer.log, [-limit.most, limit.most]) };
}

/** The one place where a ratio is settled. Every screen, export and report prints what this gives. */
export async function answersTo(
  questions: readonly Question[],
  hearings: readonly Hearing[],
  options: CaseOptions,
  compute: Compute,
): Promise<Answer[]> {
  const heard = new Map<Question, Answer>();
  for (const hearing of hearings) {
    const { obstacle, questions: own } = hearing;
    const answers = obstacle
      ? own.map((one) => ({ ...one, obstacle }))
      : await weigh(hearing, options, compute);
    own.forEach((question, at) => heard.set(question, { ...answers[at], hearing }));
  }
  const answers = questions.map((question) =>
    under(heard.get(question) ?? (question as Answer), ({ ceilings, panel }) => [
      ...ceilings,
      ...validationCeilings(panel),
    ]),
  );
  const byText = groupBy(answers.filter(isWeighed), ({ text }) => text);
  return answers.map((answer) =>
    under(answer, (own) =>
      rivalCeilings(
        own.log,
        byText.get(own.text)!.flatMap((other) => (other === own ? [] : other.log)),
      ),
    ),
  );
}
