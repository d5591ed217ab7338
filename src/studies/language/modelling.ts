import { z } from 'zod';
import { advised } from '../../core/advice.ts';
import { counted } from '../../core/wording.ts';
import type { AuthorModels } from '../../methods/ngram/author-models.ts';
import { SMOOTHINGS } from '../../methods/ngram/language-model.ts';
import type { Account } from '../account.ts';
import { countOption } from '../common/options.ts';
import { CHEN } from '../common/references.ts';

export const modellingOptions = z.strictObject({
  unit: z.enum(['words', 'characters']).default('words').meta({
    title: 'Unit',
    description: 'Words are taken in lower case, and each punctuation mark counts as one.',
  }),
  order: countOption(3, 12).meta({
    title: 'Order',
    description: 'A model of order 3 predicts each token from the two before it.',
  }),
  smoothing: z.enum(SMOOTHINGS).default('kneser-ney').meta({
    title: 'Smoothing',
    description: 'How what was never seen gets a probability. Maximum likelihood gives it none.',
  }),
  alpha: z
    .number()
    .positive()
    .default(1)
    .meta({ title: 'Added count', description: 'What additive smoothing adds to every count.' }),
  leastCount: countOption(1).meta({
    title: 'Least count',
    description: 'A token that all the known texts together use less often is taken as the unknown token.',
  }),
  authors: z
    .array(z.string())
    .min(1, 'choose at least one author')
    .optional()
    .meta({ title: 'Authors', description: 'Model only these.' }),
});
export type ModellingOptions = z.infer<typeof modellingOptions>;

export function unequalWarnings({ all }: AuthorModels): string[] {
  const bySize = all.toSorted((a, b) => a.stream.length - b.stream.length);
  const [least, most] = [bySize[0], bySize[bySize.length - 1]];
  if (most.stream.length < 1.5 * least.stream.length) return [];
  return [
    `${most.author}’s model learned from ${counted(most.stream.length, 'token')} and ${least.author}’s from ${least.stream.length.toLocaleString('en')}, which alone changes how well they predict. To name an author, ${advised('perplexity')}, which evens this out.`,
  ];
}

/** A headline that names the best model, which may only be the one that read most, and is best whoever wrote the text. */
export function withCaution(headline: string, models: AuthorModels): string {
  const unequal = unequalWarnings(models).length
    ? ' That names no author: the models learned from unequal amounts of text.'
    : '';
  return `${headline}${unequal} The ranking is among these authors alone (closed set), and the writer may be someone else.`;
}

export function modellingAccount(question: string, { unit, order, smoothing }: ModellingOptions): Account {
  return {
    question: [question],
    method: [
      `For each author, a model of order ${order} over ${unit} was made from the known texts, with the smoothing “${smoothing}”. It gives the probability of each token from those before it in its sentence. All the models share one vocabulary, with a token for the end of a sentence and one for anything unknown.`,
    ],
    references: [CHEN],
    limitations: [
      'These figures describe texts. They depend on subject and on how much each author wrote, and are not calibrated evidence of authorship.',
    ],
  };
}
