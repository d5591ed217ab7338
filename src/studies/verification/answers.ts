import { counted } from '../../core/wording.ts';
import { verifiersOf } from '../../methods/verification/verifiers.ts';
import { SCALE } from '../../validation/verbal-scale.ts';
import { isWeighed, type Answer, type Reported } from '../../validation/verification/answers.ts';
import { shareOf } from '../../validation/verification/measures.ts';
import type { Question } from '../../validation/verification/questions.ts';
import {
  INCONCLUSIVE,
  posteriorOf,
  ratioText,
  statementOf,
  timesOf,
  verdictOf,
} from '../../validation/verification/scale.ts';
import { sidesOf } from '../../validation/verification/validation.ts';
import { FILE, decimal, estimate, integer, nominal, share } from '../common/columns.ts';
import { tableOf, type Table } from '../result.ts';
import { CANDIDATE, CLLR, VALIDATION } from './record.ts';

const PRIORS = [1000, 100, 10, 2, 10 / 9];

const isBounded = ({ log, unbounded }: Reported): boolean => log !== unbounded;

function statement(answer: Answer): string {
  const { text, candidate } = answer;
  if (!isWeighed(answer))
    return `For ${text.name} and ${candidate.name}, the result is inconclusive. ${answer.obstacle.advice}`;
  const { log, limit } = answer;
  const finding = statementOf(text.name, candidate.name, log, !limit && isBounded(answer));
  const outside = answer.range !== 'within' && `The score is ${answer.range} any that the validation tested.`;
  return [finding, outside, limit && `The ratio is limited. ${limit.advice}`].filter(Boolean).join(' ');
}

/** Of the trials in which the ratio would have pointed the wrong way, those that went as far as this one. */
function asMisleading({ cohort: { validation }, log }: Reported): string {
  const { same, different } = sidesOf(validation.trials, validation.ratios);
  const others = log > 0 ? different : same;
  const reached = others.filter((own) => (log > 0 ? own >= log : own <= log));
  return `${reached.length.toLocaleString('en')} of ${others.length.toLocaleString('en')}`;
}

const about = ({
  text,
  candidate,
}: Question): Record<'document' | 'question' | 'file' | 'author', string> => ({
  document: text.texts[0].id,
  question: text.texts[0].id,
  file: text.name,
  author: candidate.name,
});

export function answersTable(answers: readonly Answer[]): Table {
  return tableOf('answers', 'Likelihood ratios', {
    note: SCALE,
    columns: [
      FILE,
      CANDIDATE,
      decimal(
        'log10_lr',
        'log10 ratio',
        'Above 0 supports the same author, and below 0 a different one. Each step of 1 is ten times stronger.',
      ),
      nominal('verdict', 'Verdict'),
      nominal('note', 'Note', 'What bounded or limited the ratio, or why there is none.'),
      integer('words', 'Words'),
      CLLR,
      VALIDATION,
      nominal('range', 'Validated range', 'Where the score stands to those of the validation’s trials.'),
    ],
    rows: answers.map((answer) => ({
      ...about(answer),
      ...(isWeighed(answer)
        ? {
            log10_lr: answer.log,
            ratio: ratioText(answer.log),
            verdict: verdictOf(answer.log),
            range: answer.range,
            as_misleading: asMisleading(answer),
            note: answer.limit ? `limited: ${answer.limit.cause}` : isBounded(answer) ? 'bounded' : '',
          }
        : { log10_lr: null, verdict: INCONCLUSIVE, range: null, note: answer.obstacle.cause }),
      words: answer.text.words,
      cllr: answer.batch?.cohort.validation.cllr ?? null,
      validation: answer.batch?.number ?? null,
      statement: statement(answer),
    })),
  });
}

export function priorsTable(answers: readonly Reported[]): Table {
  return tableOf('priors', 'What the ratio does to a prior', {
    note: 'The prior is how probable the candidate’s authorship is on all other grounds. It is for the court to judge, and not for the analyst.',
    columns: [FILE, CANDIDATE, share('prior', 'Prior'), estimate('posterior', 'With these findings')],
    rows: answers.flatMap((answer) =>
      PRIORS.map((among) => ({
        ...about(answer),
        prior: 1 / among,
        posterior: posteriorOf(1 / among, answer.log),
      })),
    ),
  });
}

export function scoresTable(answers: readonly Reported[], method: string): Table {
  return tableOf('scores', 'By method', {
    note: 'Where each method’s score stands among the validation’s trials. A method with no weight added nothing to the others there.',
    columns: [
      FILE,
      CANDIDATE,
      nominal('method', 'Method'),
      decimal('score', 'Score', 'On the method’s own scale.'),
      decimal('weight', 'Weight', 'What one unit of score adds to the log10 ratio.'),
      share('same_below', 'Same-author trials as low'),
      share('different_above', 'Different-author trials as high'),
    ],
    rows: answers.flatMap((answer) =>
      verifiersOf(method).map(({ label }, at) => {
        const { trials, calibration } = answer.cohort.validation;
        const { same, different } = sidesOf(
          trials,
          trials.map(({ scores }) => scores[at]),
        );
        const score = answer.scores[at];
        return {
          ...about(answer),
          method: label,
          score,
          weight: calibration.weights[at],
          same_below: shareOf(same, (other) => other <= score),
          different_above: shareOf(different, (other) => other >= score),
        };
      }),
    ),
  });
}

export function headlineOf(answers: readonly Answer[]): string {
  if (answers.length === 1) return statement(answers[0]);
  const count = (sign: number): number =>
    answers.filter((answer) => isWeighed(answer) && timesOf(answer.log) > 1 && Math.sign(answer.log) === sign)
      .length;
  const rest = answers.length - count(1) - count(-1);
  return `Of ${counted(answers.length, 'comparison')}, ${counted(count(1), 'supports', 'support')} the same author and ${count(-1)} a different one.${rest ? ` ${counted(rest, 'is', 'are')} inconclusive or neutral.` : ''}`;
}
