import type { Compute } from '../../core/compute.ts';
import { groupBy } from '../../math/lists.ts';
import type { ScoringOptions } from '../../methods/verification/options.ts';
import {
  WEAK,
  lowestOf,
  rivalCeilings,
  validationCeilings,
  type Ceiling,
  type Obstacle,
} from './ceilings.ts';
import type { Batch, Question } from './questions.ts';
import { bounded } from './validation.ts';
import { weigh, type Weighed } from './weighing.ts';

/** A ratio as it is reported. */
export interface Reported extends Weighed {
  /** The ceiling that lowered it, or one so low that the reader must know of it anyway. */
  readonly limit?: Ceiling;
}

/** A question with its ratio, or with the reason why it has none. */
export type Answer = (Reported | (Question & { readonly obstacle: Obstacle })) & { readonly batch?: Batch };

export const isWeighed = (answer: Answer): answer is Reported => 'log' in answer;

function under(answer: Answer, ceilingsOf: (answer: Reported) => readonly Ceiling[]): Answer {
  if (!isWeighed(answer)) return answer;
  const limit = lowestOf(ceilingsOf(answer).filter(({ isOneWay }) => !isOneWay || answer.log < 0));
  if (!limit || limit.most >= Math.max(WEAK, Math.abs(answer.log))) return answer;
  return { ...answer, limit, log: bounded(answer.log, [-limit.most, limit.most]) };
}

/** The one place where a ratio is settled. Every screen, export and report prints what this gives. */
export async function answersTo(
  questions: readonly Question[],
  batches: readonly Batch[],
  options: ScoringOptions,
  compute: Compute,
): Promise<Answer[]> {
  const answered = new Map<Question, Answer>();
  await Promise.all(
    batches.map(async (batch) => {
      const { obstacle, questions: own } = batch;
      const answers = obstacle
        ? own.map((one) => ({ ...one, obstacle }))
        : await weigh(batch, options, compute);
      own.forEach((question, at) => answered.set(question, { ...answers[at], batch }));
    }),
  );
  const answers = questions.map((question) => answered.get(question) ?? (question as Answer));
  // A ceiling lowers what may be claimed of a candidate, who is no less a rival for it.
  const byText = groupBy(answers.filter(isWeighed), ({ text }) => text);
  return answers.map((answer) => {
    const alone = under(answer, ({ ceilings, cohort }) => [...ceilings, ...validationCeilings(cohort)]);
    return under(alone, ({ text, log }) =>
      rivalCeilings(
        log,
        byText.get(text)!.flatMap((other) => (other === answer ? [] : other.log)),
      ),
    );
  });
}
