import { z } from 'zod';
import { isByLabel, type LabelOptions } from '../../corpus/labels.ts';

export type Assumption = 'open set' | 'closed set';

export interface AssumptionOptions {
  readonly closedSet?: boolean;
  readonly openSet?: boolean;
}

export const assumptionOf = ({ closedSet }: AssumptionOptions): Assumption =>
  closedSet ? 'closed set' : 'open set';

/** Each assumption as an answer states it. */
export const ASSUMED: Readonly<Record<Assumption, string>> = {
  'open set': 'An author outside the candidates was allowed for (open set).',
  'closed set': 'This assumes that one of the candidates is the author (closed set).',
};

/** The same where the candidates are topics or other classes. */
export const ASSUMED_OF_CLASSES: Readonly<Record<Assumption, string>> = {
  'open set': 'A text of none of the classes was allowed for (open set).',
  'closed set': 'This assumes that each text is of one of the classes (closed set).',
};

/** Topics and other classes are the user's own division of the texts, so the set of them is closed. */
const hasClasses = (options: LabelOptions): boolean =>
  isByLabel(options) || options.oneAgainstRest !== undefined;

export function assumedIn(options: AssumptionOptions & LabelOptions): string {
  return (hasClasses(options) ? ASSUMED_OF_CLASSES : ASSUMED)[assumptionOf(options)];
}

/** The two flags, for a study whose default is `usual`. Its schema must then go through {@link assuming}. */
export function assumptionOptions(
  usual: Assumption,
): Record<keyof AssumptionOptions, z.ZodOptional<z.ZodBoolean>> {
  const isOpen = usual === 'open set';
  return {
    closedSet: z
      .boolean()
      .optional()
      .meta({
        title: 'Closed set',
        description: `Take it as given that one of the candidates wrote each text. This is the default${isOpen ? ' only for topics and labels' : ''}.`,
      }),
    openSet: z
      .boolean()
      .optional()
      .meta({
        title: 'Open set',
        description: `Allow that someone who is not a candidate wrote a text.${isOpen ? ' This is the default.' : ''}`,
      }),
  };
}

/** Settles the two flags and the default into `closedSet`, which is all that a study reads and a run records. */
export function assuming<Schema extends z.ZodObject & z.ZodType<AssumptionOptions>>(
  usual: Assumption,
  schema: Schema,
): Schema {
  return schema
    .refine(
      ({ closedSet, openSet }: AssumptionOptions) => closedSet === undefined || closedSet !== openSet,
      'Choose a closed set or an open one, not both.',
    )
    .overwrite((options) => {
      const { openSet, closedSet, ...rest }: AssumptionOptions & LabelOptions = options;
      const byDefault = usual === 'closed set' || hasClasses(rest);
      return {
        ...rest,
        closedSet: closedSet ?? (openSet === undefined ? byDefault : !openSet),
      } as typeof options;
    });
}
