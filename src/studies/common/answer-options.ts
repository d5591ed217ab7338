import { z } from 'zod';
import { modelOptions } from '../../methods/attribution/settings.ts';
import { KNOWN, QUESTIONED, type Input } from '../study.ts';
import { assuming, assumptionOptions } from './assumption.ts';
import { labelOptions } from './options.ts';
import { questionedOptions } from './questioned.ts';
import { schemeOptions } from './scheme.ts';

export const ANSWER_INPUTS: readonly Input[] = [
  KNOWN,
  QUESTIONED,
  {
    flag: 'reference',
    role: 'reference',
    help: 'texts of the same kind by other people, which show what an outsider looks like',
    optional: true,
  },
];

export const answerOptions = modelOptions.extend({
  ...labelOptions,
  ...assumptionOptions('open set'),
  ...questionedOptions,
});
export type AnswerOptions = z.infer<typeof answerOptions>;

export const oneTextOptions = answerOptions.extend({
  text: z
    .string()
    .optional()
    .meta({ title: 'Text', description: 'The questioned text to look at, by name; the first if not given.' }),
});

export const evaluationOptions = assuming(
  'closed set',
  modelOptions.extend({
    ...labelOptions,
    ...assumptionOptions('closed set'),
    ...schemeOptions,
    across: z.string().trim().min(1).optional().meta({
      title: 'Test across',
      description:
        'A column of metadata, such as genre or year: also learn from each of its values and test on each other. Years are split into an earlier and a later half.',
    }),
    beta: z
      .number()
      .positive()
      .default(2)
      .meta({ title: 'Beta', description: 'How many times as much recall weighs as precision in F-beta.' }),
  }),
);
