import { listed } from '../../core/wording.ts';
import { answersFor } from '../../validation/attribution/answers.ts';
import { ANSWER_TASKS } from '../../validation/attribution/grounds.ts';
import { warningsOf } from '../../validation/attribution/known-set.ts';
import { ANSWER_INPUTS, answerOptions } from '../common/answer-options.ts';
import { answersTable, candidatesTable, capsTable, validationTable } from '../common/answer-tables.ts';
import { capWarnings, headlineOf } from '../common/answer-wording.ts';
import { assumedIn, assuming, assumptionOf } from '../common/assumption.ts';
import { nounsOf } from '../common/nouns.ts';
import { askedTexts, withChosenTexts } from '../common/questioned.ts';
import { defineStudy } from '../study.ts';
import { attributionAccount } from './attribution-account.ts';

export const attribute = defineStudy({
  name: 'attribute',
  title: 'Attribute',
  help: 'Say which known author wrote each questioned text, if any, and how sure one may be.',
  inputs: ANSWER_INPUTS,
  options: assuming('open set', answerOptions),
  tasks: ANSWER_TASKS,
  takingPart: withChosenTexts,
  account: attributionAccount,
  async run(documents, options, compute) {
    const texts = askedTexts(documents, options);
    const answered = await answersFor(documents, texts, options, compute);
    const { trained, referenceAuthors, answers } = answered;
    const { authors } = trained.knownSet;
    const assumption = assumptionOf(options);
    const strangers = answers
      .filter(({ verdict }) => verdict === 'resembles no candidate')
      .map(({ text }) => text.name);
    const warnings = [
      ...capWarnings(answers),
      ...answered.warnings,
      ...warningsOf(trained.knownSet, options),
      strangers.length > 0 &&
        `No candidate writes like ${listed(strangers)}. The author may be someone else, or the genre may differ from that of the known texts.`,
    ];
    return {
      headline: `${headlineOf(answers, nounsOf(options).many)} ${assumedIn(options)}`,
      summary: {
        method: trained.classifier.settings.method,
        texts: texts.length,
        authors: authors.length,
        assumption,
        referenceAuthors,
      },
      tables: [
        answersTable(answers, authors, assumption, nounsOf(options)),
        candidatesTable(answers, authors, assumption),
        capsTable(answers),
        validationTable(answers, trained),
      ],
      warnings,
    };
  },
});
