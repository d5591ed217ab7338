import type { Answer } from '../../validation/attribution/answers.ts';
import type { Column, Row, Table } from '../result.ts';
import { noteOf } from './answer-wording.ts';
import type { Assumption } from './assumption.ts';
import { FILE, WORDS } from './columns.ts';

export const PROBABILITY: Column = {
  key: 'probability',
  label: 'Probability',
  format: 'probability',
  help: 'How often such an answer is right, as far as held-out texts of this length can tell.',
};
export const AUTHOR: Column = { key: 'author', label: 'Author' };
export const VERDICT: Column = { key: 'verdict', label: 'Verdict', help: 'How far to trust the answer.' };
export const NEAREST: Column = {
  key: 'nearest',
  label: 'Nearest',
  help: 'Some candidate is always nearest, whoever wrote the text. That alone is no answer.',
};
export const NEAREST_PROBABILITY: Column = {
  key: 'nearest_probability',
  label: 'Their probability',
  format: 'probability',
};
export const ASSUMPTION: Column = {
  key: 'assumption',
  label: 'Assumption',
  help: 'An open set allows for someone who is not a candidate, and a closed set does not.',
};
export const NOTE: Column = { key: 'note', label: 'Note', help: 'What lowers the answer, or withholds it.' };

export const ANSWER_COLUMNS: readonly Column[] = [
  FILE,
  AUTHOR,
  PROBABILITY,
  VERDICT,
  { key: 'runner_up', label: 'Runner-up' },
  WORDS,
  {
    key: 'validated_accuracy',
    label: 'Validated accuracy',
    format: 'percent',
    help: 'How often the nearest candidate was the author, for held-out known texts of this length.',
  },
  NEAREST,
  NEAREST_PROBABILITY,
  ASSUMPTION,
  NOTE,
];

const MOST_CANDIDATES = 10;

/** An answer as every table gives it. */
export function cellsOf(answer: Answer, assumption: Assumption): Row {
  const { author, probability, verdict, nearest, nearestProbability, caps } = answer;
  const note = noteOf(caps);
  return { author, probability, verdict, nearest, nearest_probability: nearestProbability, assumption, note };
}

export function answersTable(
  answers: readonly Answer[],
  authors: readonly string[],
  assumption: Assumption,
): Table {
  return {
    id: 'answers',
    title: 'Answers',
    columns: ANSWER_COLUMNS,
    rows: answers.map((answer) => ({
      document: answer.text.id,
      file: answer.text.name,
      ...cellsOf(answer, assumption),
      runner_up: answer.probability === null ? null : authors[answer.ranking[1]],
      words: answer.text.words,
      validated_accuracy: answer.validatedAccuracy,
    })),
  };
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
  return {
    id: 'candidates',
    title: 'Ranked candidates',
    note: CANDIDATES_NOTES[assumption],
    columns: [
      FILE,
      { key: 'rank', label: 'Rank', format: 'integer' },
      { key: 'author', label: 'Candidate' },
      PROBABILITY,
      {
        key: 'score',
        label: 'Score',
        format: 'number',
        help: 'On the method’s own scale. Higher is likelier.',
      },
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
  };
}

/** Each text's caps, with their advice. */
export function capsTable(answers: readonly Answer[]): Table {
  return {
    id: 'caps',
    title: 'Limits, and what would lift them',
    columns: [
      FILE,
      { key: 'cause', label: 'Cause' },
      { key: 'most', label: 'At most', format: 'percent', help: 'The highest probability that this allows.' },
      { key: 'advice', label: 'What to do' },
    ],
    rows: answers.flatMap(({ text, caps }) =>
      caps.map(({ cause, most, advice }) => ({ document: text.id, file: text.name, cause, most, advice })),
    ),
  };
}
