import { z } from 'zod';
import { chooseFeatures, featureNames, optionValues } from '../../features/choices.ts';
import type { FeatureChoice } from '../../features/feature.ts';
import { RANKINGS } from '../../representation/selection.ts';
import { VALUES } from '../../representation/view.ts';
import type { Settings } from './method.ts';
import { METHODS, METHOD_OPTIONS, methodById } from './methods.ts';

/** How many are kept when the user asks for a ranking but names no number. */
const RANKED_TOP = 1000;

/** What the preset "topic" brings, where the user has not chosen otherwise. */
export const TOPIC = {
  method: 'topic-svm',
  features: ['lexical.content-words', 'lexical.opening', 'lexical.names'],
};

export const seedOption = z
  .int()
  .min(0)
  .max(2 ** 31)
  .default(1)
  .meta({ title: 'Seed', description: 'Fixes every random choice, such as the folds.' });

/** The options of every study that trains a classifier. Where one is not given, the method's own default applies. */
export const modelOptions = z.strictObject({
  method: z
    .enum(METHODS.map(({ id }) => id))
    .default('auto')
    .meta({ title: 'Method', description: 'How counts become an answer.' }),
  preset: z.enum(['topic']).optional().meta({
    title: 'Preset',
    description:
      'Topic goes by what texts are about: it counts content words and names, and makes the automatic method the topic SVM.',
  }),
  features: featureNames.optional().meta({
    title: 'Features',
    description:
      'Families (stylistic, lexical, pos, char, emoticons) or single features, such as lexical.words.',
  }),
  set: optionValues.default({}).meta({
    title: 'Feature options',
    description: 'A feature’s option, such as char.ngrams.longest=5. May be repeated.',
  }),
  values: z.enum(VALUES).optional().meta({ title: 'Values', description: 'What a count is turned into.' }),
  select: z.enum(RANKINGS).default('frequency').meta({
    title: 'Select by',
    description: 'How the items of a feature are ranked, so that the best are kept.',
  }),
  top: z.int().min(1).optional().meta({
    title: 'Items kept',
    description: 'How many items of each feature to keep, such as the 300 most frequent words.',
  }),
  minShare: z.number().min(0).max(1).default(0).meta({
    title: 'Least share of texts',
    description: 'Keep only items found in at least this share of the known texts, from 0 to 1.',
  }),
  prior: z
    .enum(['equal', 'documents'])
    .default('equal')
    .meta({ title: 'Prior', description: 'Whether authors start level, or in proportion to their texts.' }),
  ...METHOD_OPTIONS,
  seed: seedOption,
});

export type ModelOptions = z.infer<typeof modelOptions>;

/** Whether a class must gain nothing from having more text. A common topic rightly does. */
export const hasEqualPriors = ({ prior, method }: Settings): boolean =>
  prior === 'equal' && method !== TOPIC.method;

function asSequence({ id, options }: FeatureChoice): FeatureChoice {
  return {
    id,
    options: 'longest' in options ? { ...options, shortest: 1, longest: 1 } : options,
    isSequence: true,
  };
}

/** Takes any options that include the model's, and leaves the rest behind. */
export function settingsOf(options: ModelOptions): Settings {
  const { features, set, ...rest } = z.object(modelOptions.shape).parse(options);
  const topic = rest.preset === 'topic' ? TOPIC : undefined;
  const method = topic && rest.method === 'auto' ? topic.method : rest.method;
  const { defaults, readsSequences } = methodById(method);
  const chosen = chooseFeatures(features ?? topic?.features ?? defaults.features, set);
  return {
    ...rest,
    method,
    features: readsSequences ? chosen.map(asSequence) : chosen,
    values: rest.values ?? defaults.values,
    top: rest.top ?? defaults.top ?? (rest.select === 'frequency' ? undefined : RANKED_TOP),
  };
}

/** The options that give these settings again, whatever the defaults have become. */
export function optionsOf({ features, ...rest }: Settings): object {
  const set = features.flatMap(({ id, options }) =>
    Object.entries(options).map(([name, value]) => [`${id}.${name}`, value] as const),
  );
  return { ...rest, features: features.map(({ id }) => id), set: Object.fromEntries(set) };
}
