import { Problem } from '../../core/problem.ts';
import { percent } from '../../core/wording.ts';
import { maskedSentences, maskedShare } from '../../methods/verification/masking.ts';
import { defineStudy } from '../study.ts';
import { markAll } from './marking.ts';
import { INPUTS, caseOptions } from './options.ts';
import { panelOf } from './panel.ts';
import { partiesOf } from './parties.ts';
import { questionsOf } from './questions.ts';
import { FILE } from './record.ts';
import { stretch } from './sampling.ts';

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
    const parties = partiesOf(documents, options);
    const questions = await questionsOf(parties, compute);
    const { text, sizes, obstacle, reference } = questions.find((own) => own.sizes) ?? questions[0];
    if (!sizes) throw new Problem(`${text.name} cannot be verified yet. ${obstacle?.advice}`);
    const { marking, kept } = await panelOf(reference, sizes, options, compute);
    const [marked] = await markAll([stretch(text.texts, 0, WORDS)], marking, compute);
    const share = maskedShare(marked, kept);
    return {
      headline: `The topic is masked ${WAYS[marking.masking]}, which hides ${percent(share, 0)} of the words and marks in ${text.words > WORDS ? 'the opening of ' : ''}${text.name}.`,
      summary: { masking: marking.masking, maskedShare: share },
      tables: [
        {
          id: 'masking',
          title: 'Topic masking',
          note: 'The methods see only the masked form, of every text.',
          columns: [FILE, { key: 'written', label: 'As written' }, { key: 'masked', label: 'As compared' }],
          rows: maskedSentences(marked, kept).map(([written, masked]) => ({
            file: text.name,
            written,
            masked,
          })),
        },
      ],
      charts: [],
      warnings: parties.warnings,
    };
  },
});
