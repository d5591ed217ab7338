import { shown } from '../../core/cell.ts';
import { counted } from '../../core/wording.ts';
import { defineStudy } from '../study.ts';
import { verificationAccount } from './account.ts';
import { INPUTS, verifyOptions } from './options.ts';
import { partiesOf } from './parties.ts';
import { hearingsOf, questionsOf, type Hearing } from './questions.ts';
import { fitWarnings, methodSummary, obstacleWarnings, recordOf, validationWarnings } from './record.ts';
import { ratioText } from './scale.ts';

function headlineOf(hearings: readonly Hearing[], passed: number): string {
  if (hearings.length === 0) return 'The method cannot be validated on these texts.';
  if (hearings.length > 1)
    return `The method passed its validation at ${passed} of ${hearings.length} lengths.`;
  const { sizes, writers, validation } = hearings[0].panel;
  const [lowest, highest] = validation.bounds.map(ratioText);
  const outcome = `The method ${passed ? 'passed' : 'failed'} its validation on ${writers.length} reference authors at ${counted(sizes.text, 'word')}, with a Cllr of ${shown(validation.cllr, 'number')}.`;
  return passed ? `${outcome} It can support ratios from ${lowest} to ${highest}.` : outcome;
}

export const validate = defineStudy({
  name: 'validate',
  title: 'Validate',
  help: 'Test a verification on the reference authors, at the case’s lengths, without showing its result.',
  inputs: INPUTS,
  options: verifyOptions,
  account: verificationAccount,
  async run(documents, options, compute) {
    const parties = partiesOf(documents, options);
    const questions = await questionsOf(parties, compute);
    const hearings = await hearingsOf(questions, options, compute);
    const passed = hearings.filter(({ obstacle }) => !obstacle).length;
    const refused = [
      ...questions,
      ...hearings.flatMap(({ questions, obstacle }) => questions.map((own) => ({ ...own, obstacle }))),
    ].flatMap(({ obstacle, ...question }) => (obstacle ? { ...question, obstacle } : []));
    return {
      headline: headlineOf(hearings, passed),
      summary: { ...methodSummary(options.method), validations: hearings.length, passed },
      ...recordOf(parties, hearings),
      warnings: [
        ...obstacleWarnings(refused),
        ...fitWarnings(hearings, parties),
        ...validationWarnings(hearings),
        ...parties.warnings,
      ],
    };
  },
});
