import { Problem } from '../../core/problem.ts';
import { percent } from '../../core/wording.ts';
import { prepareAll } from '../../methods/verification/preparation.ts';
import { stretch } from '../../representation/writers.ts';
import { maskedSentences, maskedShare } from '../../text/maskable.ts';
import { cohortOf } from '../../validation/verification/cohort.ts';
import { questionsOf } from '../../validation/verification/questions.ts';
import { sizesFor } from '../../validation/verification/sampling.ts';
import { FILE, nominal } from '../common/columns.ts';
import { tableOf } from '../result.ts';
import { defineStudy } from '../study.ts';
import { caseTextsOf } from './case-texts.ts';
import { INPUTS, caseOptions } from './options.ts';

const WORDS = 1000;
const WAYS = { tagger: 'by word class', 'frequent-words': 'by frequent words', none: 'not at all' };

export const maskPreview = defineStudy({
  name: 'mask',
  title: 'Topic masking',
  help: 'Show the opening of a questioned text as verification will see it, with its topic masked.',
  inputs: INPUTS,
  options: caseOptions,
  isLookup: true,
  async run(documents, options, compute) {
    const caseTexts = caseTextsOf(documents, options);
    const questions = await questionsOf(caseTexts, compute);
    const question = questions.find((own) => own.sizes) ?? questions[0];
    const { text, candidate, obstacle, reference, ceilings } = question;
    // A reference that does not fit withholds the ratio, and can still show the masking.
    const sizes = ceilings.length > 0 ? sizesFor(text.words, candidate.words, reference) : question.sizes;
    if (!sizes) throw new Problem(`${text.name} cannot be verified yet. ${obstacle?.advice}`);
    const { rule, kept } = await cohortOf(reference, sizes, options, compute);
    const [maskable] = await prepareAll([stretch(text.texts, 0, WORDS)], rule, compute);
    const share = maskedShare(maskable, kept);
    return {
      headline: `The topic is masked ${WAYS[rule.masking]}, which hides ${percent(share, 0)} of the words and marks in ${text.words > WORDS ? 'the opening of ' : ''}${text.name}.`,
      summary: { masking: rule.masking, maskedShare: share },
      tables: [
        tableOf('masking', 'Topic masking', {
          note: 'The methods see only the masked form, of every text.',
          columns: [FILE, nominal('written', 'As written'), nominal('masked', 'As compared')],
          rows: maskedSentences(maskable, kept).map(([written, masked]) => ({
            file: text.name,
            written,
            masked,
          })),
        }),
      ],
      warnings: caseTexts.warnings,
    };
  },
});
