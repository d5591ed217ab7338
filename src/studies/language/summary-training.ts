import { counted } from '../../core/wording.ts';
import { fitWeights } from '../../methods/summaries/extractor.ts';
import { modelFile } from '../model-file.ts';
import { defineStudy } from '../study.ts';
import { SUMMARISER } from './summariser-file.ts';
import { weightsTable, AUTOMATIC, PAIRS, pairOptions, pairsOf } from './summary-pairs.ts';

export const trainSummariser = defineStudy({
  name: 'train-summariser',
  title: 'Train the summariser',
  help: 'Train the summariser on your own texts and summaries, and save it for "summarise --weights".',
  inputs: [PAIRS],
  options: pairOptions,
  isLookup: true,
  isExploratory: true,
  saves: 'the file for the weights',
  async run(documents, { summaryColumn }) {
    const { pairs, warnings } = pairsOf(documents, summaryColumn);
    const weights = fitWeights(pairs);
    return {
      headline: `The summariser has learned from ${counted(pairs.length, 'text')}. ${AUTOMATIC}`,
      summary: { pairs: pairs.length },
      tables: [weightsTable(weights)],
      files: [modelFile(SUMMARISER, weights)],
      warnings,
    };
  },
});
