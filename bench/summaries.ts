import { corpus } from './places.ts';
import { publius } from './process.ts';
import type { Suite } from './suite.ts';

type Scores = Record<'precision' | 'rouge1' | 'rouge2', number> &
  Partial<Record<'method' | 'features', string>>;

export const summaries: Suite = {
  name: 'summaries',
  async *run() {
    const pairs = corpus('summaries', 'scisummnet.jsonl');
    const { output } = await publius('evaluate-summaries', '--pairs', pairs, '--format', 'json');
    const { scores, ablation } = (JSON.parse(output) as { tables: Record<string, Scores[]> }).tables;
    for (const { method, features, precision, rouge1, rouge2 } of [...scores, ...ablation.slice(1)]) {
      yield {
        what: method ?? features ?? '',
        measured: `precision ${precision.toFixed(3)}, ROUGE-1 ${rouge1.toFixed(3)}, ROUGE-2 ${rouge2.toFixed(3)}`,
        target: method === scores[0].method ? 'above the first sentences' : undefined,
      };
    }
  },
};
