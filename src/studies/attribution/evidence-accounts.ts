import { shown } from '../../core/cell.ts';
import { namesCandidate } from '../../validation/verdict.ts';
import type { Account } from '../account.ts';
import type { AnswerOptions } from '../common/answer-options.ts';
import { classifierAccount } from '../common/classifier-account.ts';
import { nounsOf, ofWriters } from '../common/nouns.ts';
import type { Result, Table } from '../result.ts';
import { TOPIC, assumptionText } from './accounts.ts';

// How a report describes the grounds of one answer.

/** The text and the rival are named in the question, and a case knows the text only by its number. */
const NAMED = ['text', 'against'];

/** A reader needs a feature's name, and to know where an item speaks by being absent. */
function worded(table: Table): Table {
  return {
    ...table,
    rows: table.rows.map((row) => ({
      ...row,
      feature: row.kind,
      item: row.rate_text === 0 ? `${row.item} (absent)` : row.item,
    })),
  };
}

export function evidenceAccount(options: AnswerOptions, { summary, tables }: Result): Account {
  const nouns = nounsOf(options);
  const { method, references, idle = [] } = classifierAccount(options, nouns);
  const [file, winner, rival, verdict] = ['file', 'winner', 'rival', 'verdict'].map((key) =>
    shown(summary[key]),
  );
  return {
    idle: [...idle, ...NAMED],
    question: [
      `What in ${file} speaks for ${winner} over ${rival}, and what against?`,
      ...(namesCandidate(verdict)
        ? []
        : [
            `The verdict on this text is “${verdict}”. What follows only compares two candidates with each other, and is not an answer.`,
          ]),
    ],
    assumptions: [assumptionText(options, nouns)],
    method: [
      ...method,
      'The lead of one candidate over the other is a sum, with a term for each item that was counted. The tables give these very terms, as natural logs of the odds: a total of 0.7 means odds of 2 to 1, and one of 2.3 odds of 10 to 1. In the coloured text each term is spread over the places where its item occurs. An absent item has no place there.',
    ],
    references,
    colours: { positive: winner, negative: rival },
    tables: tables.filter(({ id }) => id === 'evidence').map(worded),
    limitations: ofWriters(
      nouns,
      'The items were picked for being the strongest among many, and they overlap: a word, its letters and its phrases all count. No single one identifies a writer.',
      TOPIC,
    ),
  };
}

export function agreementAccount(options: AnswerOptions, { summary }: Result): Account {
  const nouns = nounsOf(options);
  const { method, references, idle = [] } = classifierAccount(options, nouns);
  return {
    idle: [...idle, ...NAMED],
    question: [
      `Do the classic methods rank the same candidate first for ${shown(summary.file)} as the chosen method does?`,
    ],
    assumptions: [assumptionText(options, nouns)],
    method: [
      ...method,
      'Each classic method was then fitted to the same known texts, with its usual settings. It only ranks the candidates, and gives no verdict of its own.',
    ],
    references,
    limitations: [
      'Every method ranks some candidate first, however little the text says. Methods that agree on the nearest candidate do not show that this candidate, and not someone else, wrote the text.',
    ],
  };
}
