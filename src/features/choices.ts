import { z } from 'zod';
import { PLAINLY } from '../core/invalid.ts';
import { FAMILIES, FEATURES, expandFeatures, featureById } from './families.ts';
import type { FeatureChoice } from './feature.ts';

/** Values for features' options, each under a name such as `char.ngrams.longest`. */
export type OptionValues = Readonly<Record<string, number | boolean>>;

function ownValues(id: string, values: OptionValues): OptionValues {
  const own = Object.entries(values).filter(([name]) => name.startsWith(`${id}.`));
  return Object.fromEntries(own.map(([name, value]) => [name.slice(id.length + 1), value]));
}

export const featureNames = z
  .array(z.enum([...FAMILIES, ...FEATURES].map(({ id }) => id)))
  .min(1, 'choose at least one feature');

export const optionValues = z
  .record(z.string(), z.union([z.number(), z.boolean()]))
  .superRefine((values, context) => {
    for (const name of Object.keys(values)) {
      if (!FEATURES.some(({ id }) => name.startsWith(`${id}.`)))
        context.addIssue(`"${name}" is no feature's option`);
    }
    for (const { id, label, options } of FEATURES) {
      for (const { path, message } of options.safeParse(ownValues(id, values), PLAINLY).error?.issues ?? []) {
        const own = (options.shape[String(path.at(0))] as z.ZodType | undefined)?.meta()?.title;
        const params = { title: own ? `${label}: ${own}` : label };
        context.addIssue({ code: 'custom', path: [[id, ...path.map(String)].join('.')], message, params });
      }
    }
  });

/** The features that some families and single features name, each with all its options. */
export function chooseFeatures(names: readonly string[], values: OptionValues = {}): FeatureChoice[] {
  return expandFeatures(names).map((id) => ({
    id,
    options: featureById(id).options.parse(ownValues(id, values)),
  }));
}
