import { z } from 'zod';
import { VERIFIERS } from './verifiers.ts';

/** All that a score depends on, beside the texts. */
export const scoringOptions = z.object({
  method: z
    .enum(['auto', ...VERIFIERS.map(({ id }) => id)])
    .default('auto')
    .meta({ title: 'Method', description: 'Auto fuses several methods. Choose before you see a result.' }),
  masking: z.enum(['auto', 'tagger', 'frequent-words', 'none']).default('auto').meta({
    title: 'Topic masking',
    description: 'Auto uses the tagger for English, and frequent words for any other language.',
  }),
  frequentWords: z.int().min(0).max(5000).default(300).meta({
    title: 'Frequent words',
    description: 'How many of the words that most reference authors use are left unmasked.',
  }),
  seed: z.int().default(1).meta({ title: 'Seed', description: 'Decides which samples are drawn.' }),
});
export type ScoringOptions = z.infer<typeof scoringOptions>;
