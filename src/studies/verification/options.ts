import { z } from 'zod';
import { VERIFIERS } from '../../methods/verification/verifiers.ts';
import { KNOWN, QUESTIONED, type Input } from '../study.ts';

export const INPUTS: readonly Input[] = [
  { ...KNOWN, help: 'texts by the candidate or, in a folder for each, by several' },
  QUESTIONED,
  {
    flag: 'reference',
    role: 'reference',
    help: 'texts of the same kind by other people, in a folder for each',
  },
];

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

export const caseOptions = z.strictObject({
  candidate: z
    .string()
    .optional()
    .meta({ title: 'Candidate', description: 'The known author to test; each in turn if not given.' }),
  texts: z.array(z.string()).min(1).optional().meta({
    title: 'Questioned texts',
    description: 'The questioned texts to test, by name; all if not given.',
  }),
  pool: z.boolean().default(false).meta({
    title: 'Pool as one text',
    description: 'Treat the questioned texts as one, and record the assumption that they have one author.',
  }),
  without: z.array(z.string()).default([]).meta({
    title: 'Authors left out',
    description: 'Reference authors who do not belong to the population.',
  }),
  otherKnown: z.boolean().default(true).meta({
    title: 'Add the other known authors',
    description:
      'Where one candidate is chosen, the other known authors count as reference authors, unless this is turned off.',
  }),
  ...scoringOptions.shape,
});
export type CaseOptions = z.infer<typeof caseOptions>;

export const verifyOptions = caseOptions.extend({
  sameAuthor: z.string().trim().max(1000).optional().meta({
    title: 'First proposition',
    description: 'That the candidate wrote the text, in your words. It is recorded, and changes no number.',
  }),
  differentAuthor: z.string().trim().max(1000).optional().meta({
    title: 'Second proposition',
    description: 'That someone else did, and from what population. It is recorded, and changes no number.',
  }),
});
export type VerifyOptions = z.infer<typeof verifyOptions>;
