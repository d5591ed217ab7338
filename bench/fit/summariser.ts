import { read } from '../../src/library.ts';
import { fitWeights } from '../../src/methods/summaries/extractor.ts';
import { pairsOf } from '../../src/studies/language/summary-pairs.ts';
import { corpus } from '../places.ts';
import type { Suite } from '../suite.ts';
import { saveWeights } from './save.ts';

export const fitSummariser: Suite = {
  name: 'fit-summariser',
  async *run() {
    const { pairs } = pairsOf((await read(corpus('summaries', 'scisummnet.jsonl'), 'known')).documents);
    await saveWeights('src/methods/summaries/weights.json', fitWeights(pairs));
    yield { what: 'papers with their abstracts', measured: String(pairs.length) };
  },
};
