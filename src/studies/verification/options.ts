import { z } from 'zod';
import { scoringOptions } from '../../methods/verification/options.ts';
import { questionedOptions } from '../common/questioned.ts';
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

export const caseOptions = z.strictObject({
  candidate: z
    .string()
    .optional()
    .meta({ title: 'Candidate', description: 'The known author to test; each in turn if not given.' }),
  ...questionedOptions,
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
