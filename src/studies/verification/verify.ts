import { prepareBatch } from '../../methods/verification/preparation.ts';
import { scoreTrials } from '../../methods/verification/verifiers.ts';
import { answersTo, isWeighed } from '../../validation/verification/answers.ts';
import { scoreMatches } from '../../validation/verification/line-ups.ts';
import { batchesFor, questionsOf } from '../../validation/verification/questions.ts';
import type { Plot } from '../result.ts';
import { defineStudy } from '../study.ts';
import { verificationAccount } from './account.ts';
import { answersTable, headlineOf, priorsTable, scoresTable } from './answers.ts';
import { caseTextsOf, takingPart } from './case-texts.ts';
import { evidenceOf } from './evidence.ts';
import { INPUTS, verifyOptions } from './options.ts';
import {
  absenceWarnings,
  loweringWarnings,
  methodSummary,
  obstacleWarnings,
  recordOf,
  validationWarnings,
} from './record.ts';

/** A run with more ratios than this is a survey, and gives no details of each. */
const MOST_DETAILED = 16;
const MOST_MARKED = 4;

export const verify = defineStudy({
  name: 'verify',
  title: 'Verify',
  help: 'Weigh whether a candidate wrote each questioned text, as a validated likelihood ratio.',
  inputs: INPUTS,
  options: verifyOptions,
  tasks: [prepareBatch, scoreTrials, scoreMatches],
  takingPart,
  account: verificationAccount,
  async run(documents, options, compute) {
    const caseTexts = caseTextsOf(documents, options);
    const questions = await questionsOf(caseTexts, compute);
    const batches = await batchesFor(questions, options, compute);
    const answers = await answersTo(questions, batches, options, compute);
    const weighed = answers.filter(isWeighed);
    const isDetailed = weighed.length > 0 && weighed.length <= MOST_DETAILED;
    const isOneCandidate = caseTexts.candidates.length === 1;
    const evidence = isDetailed && isOneCandidate ? await evidenceOf(weighed, caseTexts, compute) : undefined;
    const record = recordOf(caseTexts, batches, ({ cohort }): Plot['marks'] => {
      const own = weighed.filter((answer) => answer.cohort === cohort);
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
        texts: caseTexts.questioned.length,
        candidates: caseTexts.candidates.length,
        referenceAuthors: caseTexts.reference.length,
        pooled: options.pool ? caseTexts.questioned[0].texts.length : null,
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
        ...absenceWarnings(caseTexts, batches),
        ...validationWarnings(batches),
        ...caseTexts.warnings,
      ],
    };
  },
});
