import type { Cell } from '../../core/cell.ts';
import type { Answer } from '../../validation/attribution/answers.ts';
import { heldOutAmong } from '../../validation/error-rates.ts';
import type { Validated } from '../../validation/training.ts';
import { tableOf, type Column, type Table } from '../result.ts';
import { noteOf } from './answer-wording.ts';
import type { Assumption } from './assumption.ts';
import { FILE, INTERVAL, RANK, WORDS, decimal, estimate, integer, nominal, share } from './columns.ts';
import type { Nouns } from './nouns.ts';

export const PROBABILITY = estimate(
  'probability',
  'Probability',
  'An estimate of how often such an answer is right, from tests on held-out texts.',
);
export const VERDICT = nominal('verdict', 'Verdict', 'How far to trust the answer.');
export const NEAREST = nominal(
  'nearest',
  'Nearest',
  'Some candidate is always nearest, whoever wrote the text. That alone is no answer.',
);
export const NEAREST_PROBABILITY = estimate('nearest_probability', 'Their probability');
export const ASSUMPTION = nominal(
  'assumption',
  'Assumption',
  'An open set allows for someone who is not a candidate, and a closed set does not.',
);
export const NOTE = nominal('note', 'Note', 'What lowers the answer, or withholds it.');

type AnswerKey =
  'author' | 'probability' | 'verdict' | 'nearest' | 'nearest_probability' | 'assumption' | 'note';
type TextKey = 'file' | 'runner_up' | 'words' | 'validated_accuracy';

export const answerColumns = ({ one, One }: Nouns): Column<AnswerKey | TextKey>[] => [
  FILE,
  nominal('author', One),
  PROBABILITY,
  VERDICT,
  nominal('runner_up', 'Runner-up'),
  WORDS,
  share(
    'validated_accuracy',
    'Validated accuracy',
    `How often the nearest candidate was the ${one}, for held-out known texts of this length.`,
  ),
  NEAREST,
  NEAREST_PROBABILITY,
  ASSUMPTION,
  NOTE,
];

const MOST_CANDIDATES = 10;

/** An answer as every table gives it. */
export function cellsOf(answer: Answer, assumption: Assumption): Record<AnswerKey, Cell> {
  const { author, probability, verdict, nearest, nearestProbability, caps } = answer;
  const note = noteOf(caps);
  return { author, probability, verdict, nearest, nearest_probability: nearestProbability, assumption, note };
}

export function answersTable(
  answers: readonly Answer[],
  authors: readonly string[],
  assumption: Assumption,
  nouns: Nouns,
): Table {
  return tableOf('answers', 'Answers', {
    columns: answerColumns(nouns),
    rows: answers.map((answer) => ({
      document: answer.text.id,
      file: answer.text.name,
      ...cellsOf(answer, assumption),
      runner_up: answer.probability === null ? null : authors[answer.ranking[1]],
      words: answer.text.words,
      validated_accuracy: answer.validatedAccuracy,
    })),
  });
}

export const CANDIDATES_NOTES: Readonly<Record<Assumption, string>> = {
  'open set':
    'A ranking is no answer. What a text’s probabilities leave of 100% is that of someone else, or of candidates not listed.',
  'closed set':
    'A ranking is no answer. These probabilities assume that one of the candidates wrote the text.',
};

export function candidatesTable(
  answers: readonly Answer[],
  authors: readonly string[],
  assumption: Assumption,
): Table {
  return tableOf('candidates', 'Ranked candidates', {
    note: CANDIDATES_NOTES[assumption],
    columns: [
      FILE,
      RANK,
      nominal('author', 'Candidate'),
      PROBABILITY,
      decimal('score', 'Score', 'On the method’s own scale. Higher is likelier.'),
    ],
    rows: answers.flatMap(({ text, ranking, probabilities, scores }) =>
      ranking.slice(0, MOST_CANDIDATES).map((own, place) => ({
        document: text.id,
        file: text.name,
        rank: ranking.findIndex((other, at) => at === place || scores[other] === scores[own]) + 1,
        author: authors[own],
        probability: probabilities[own],
        score: scores[own],
      })),
    ),
  });
}

export function validationTable(answers: readonly Answer[], { trials, classifier }: Validated): Table {
  const heldOutNear = heldOutAmong(trials, classifier.calibration);
  return tableOf('validation', 'Accuracy at the length of each questioned text', {
    columns: [
      FILE,
      WORDS,
      share('validated_accuracy', 'Validated accuracy'),
      ...INTERVAL,
      integer('tested', 'Known texts tested'),
      nominal('range', 'Validated range', 'Where the text’s best score stands to those of the texts tested.'),
    ],
    rows: answers.map(({ text, best, validatedAccuracy: accuracy }) => {
      const { words } = text;
      const own = accuracy === null ? undefined : heldOutNear({ words, best, accuracy });
      const [low = null, high = null] = own?.interval ?? [];
      const tested = own?.texts ?? null;
      return {
        document: text.id,
        file: text.name,
        words,
        validated_accuracy: accuracy,
        low,
        high,
        tested,
        range: own?.range ?? 'untested',
      };
    }),
  });
}

/** Each text's caps, with their advice. */
export function capsTable(answers: readonly Answer[]): Table {
  return tableOf('caps', 'Limits, and what would lift them', {
    columns: [
      FILE,
      nominal('cause', 'Cause'),
      share('most', 'At most', 'The highest probability that this allows.'),
      nominal('advice', 'What to do'),
    ],
    rows: answers.flatMap(({ text, caps }) =>
      caps.map(({ cause, most, advice }) => ({ document: text.id, file: text.name, cause, most, advice })),
    ),
  });
}
