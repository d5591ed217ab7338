import { scoreTrials } from '../../methods/verification/verifiers.ts';
import type { Plot } from '../result.ts';
import { defineStudy } from '../study.ts';
import { verificationAccount } from './account.ts';
import { answersTable, headlineOf, priorsTable, scoresTable } from './answers.ts';
import { evidenceOf } from './evidence.ts';
import { scoreMatches } from './line-ups.ts';
import { markBatch } from './marking.ts';
import { INPUTS, verifyOptions } from './options.ts';
import { partiesOf } from './parties.ts';
import { hearingsOf, questionsOf } from './questions.ts';
import {
  fitWarnings,
  loweringWarnings,
  methodSummary,
  obstacleWarnings,
  recordOf,
  validationWarnings,
} from './record.ts';
import { answersTo, isWeighed } from './rulings.ts';

/** A run with more ratios than this is a survey, and gives no details of each. */
const MOST_DETAILED = 16;
const MOST_MARKED = 4;

export const verify = defineStudy({
  name: 'verify',
  title: 'Verify',
  help: 'Weigh whether a candidate wrote each questioned text, as a validated likelihood ratio.',
  inputs: INPUTS,
  options: verifyOptions,
  tasks: [markBatch, scoreTrials, scoreMatches],
  account: verificationAccount,
  async run(documents, options, compute) {
    const parties = partiesOf(documents, options);
    const questions = await questionsOf(parties, compute);
    const hearings = await hearingsOf(questions, options, compute);
    const answers = await answersTo(questions, hearings, options, compute);
    const weighed = answers.filter(isWeighed);
    const isDetailed = weighed.length > 0 && weighed.length <= MOST_DETAILED;
    const isOneCandidate = parties.candidates.length === 1;
    const evidence = isDetailed && isOneCandidate ? await evidenceOf(weighed, parties, compute) : undefined;
    const record = recordOf(parties, hearings, ({ panel }): Plot['marks'] => {
      const own = weighed.filter((answer) => answer.panel === panel);
      if (own.length > MOST_MARKED) return [];
      return own.map(({ log, text, candidate }) => ({
        x: log,
        label: isOneCandidate ? text.name : `${text.name}, ${candidate.name}`,
      }));
    });
    const refused = answers.flatMap((answer) => (isWeighed(answer) ? [] : answer));
    return {
      headline: headlineOf(answers),
      summary: {
        ...methodSummary(options.method),
        texts: parties.questioned.length,
        candidates: parties.candidates.length,
        referenceAuthors: parties.reference.length,
        pooled: options.pool ? parties.questioned[0].texts.length : null,
      },
      tables: [
        answersTable(answers),
        ...(isDetailed ? [priorsTable(weighed), scoresTable(weighed, options.method)] : []),
        ...(evidence?.tables ?? []),
        ...record.tables,
      ],
      charts: record.charts,
      colourings: evidence?.colourings,
      warnings: [
        ...(answers.length > 1 ? obstacleWarnings(refused) : []),
        ...(answers.length > 1 ? loweringWarnings(weighed) : []),
        ...fitWarnings(hearings, parties),
        ...validationWarnings(hearings),
        ...parties.warnings,
      ],
    };
  },
});
