import { z } from 'zod';
import { featureNames } from '../../features/choices.ts';
import { METHODS } from '../../methods/attribution/methods.ts';
import { modelOptions } from '../../methods/attribution/settings.ts';
import { authorsOption } from '../common/options.ts';
import { foldsOption, schemeOptions } from '../common/scheme.ts';

export const MOST_SETTINGS = 500;
const TOP_ADVICE = 'Give whole numbers above zero, such as 100, 500, 1000.';

const featureSet = z
  .string()
  .toLowerCase()
  .refine((set) => featureNames.safeParse(set.split('+')).success, {
    error: ({ input }) =>
      `"${String(input)}" is no family or feature. Give names such as char or lexical.words, with + to join some`,
  });

/** Three lists to cross, and the model's other options, which hold for every setting. */
export const sweepOptions = modelOptions.omit({ method: true, features: true, top: true }).extend({
  features: z.array(featureSet).min(1).default(['lexical.words', 'char.ngrams']).meta({
    title: 'Features',
    description: 'Families or single features to try in turn; + joins some, as in lexical.words,char+pos.',
  }),
  methods: z
    .array(z.enum(METHODS.map(({ id }) => id)))
    .min(1)
    .default(['delta', 'cosine-delta', 'svm'])
    .meta({ title: 'Methods', description: 'The methods to try, such as delta,svm.' }),
  top: z.array(z.int(TOP_ADVICE).min(1, TOP_ADVICE)).min(1).default([50, 100, 200, 500, 1000]).meta({
    title: 'Numbers of items',
    description: 'How many MFW (most frequent words), or other items, to keep in turn, such as 100,200,500.',
  }),
  groupBy: schemeOptions.groupBy,
  folds: foldsOption.unwrap().default(5).meta({
    title: 'Folds',
    description:
      'Each setting is cross-validated on the known texts in this many folds, or “loo” to leave one out.',
  }),
  authors: authorsOption,
});
export type SweepOptions = z.infer<typeof sweepOptions>;
