import { shown } from '../../core/cell.ts';
import { counted } from '../../core/wording.ts';
import { batchesFor, questionsOf, type Batch } from '../../validation/verification/questions.ts';
import { ratioText } from '../../validation/verification/scale.ts';
import { defineStudy } from '../study.ts';
import { verificationAccount } from './account.ts';
import { caseTextsOf, takingPart } from './case-texts.ts';
import { INPUTS, verifyOptions } from './options.ts';
import { absenceWarnings, methodSummary, obstacleWarnings, recordOf, validationWarnings } from './record.ts';

function headlineOf(batches: readonly Batch[], passed: number): string {
  if (batches.length === 0) return 'The method cannot be validated on these texts.';
  if (batches.length > 1)
    return `The method passed its validation at ${passed} of ${batches.length} lengths.`;
  const { sizes, writers, validation } = batches[0].cohort;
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
  takingPart,
  account: verificationAccount,
  async run(documents, options, compute) {
    const caseTexts = caseTextsOf(documents, options);
    const questions = await questionsOf(caseTexts, compute);
    const batches = await batchesFor(questions, options, compute);
    const passed = batches.filter(({ obstacle }) => !obstacle).length;
    const refused = [
      ...questions,
      ...batches.flatMap(({ questions, obstacle }) => questions.map((own) => ({ ...own, obstacle }))),
    ].flatMap(({ obstacle, ...question }) => (obstacle ? { ...question, obstacle } : []));
    return {
      headline: headlineOf(batches, passed),
      summary: { ...methodSummary(options.method), validations: batches.length, passed },
      ...recordOf(caseTexts, batches),
      warnings: [
        ...obstacleWarnings(refused),
        ...absenceWarnings(caseTexts, batches),
        ...validationWarnings(batches),
        ...caseTexts.warnings,
      ],
    };
  },
});
