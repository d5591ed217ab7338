import { z } from 'zod';
import { statement } from '../case/statement.ts';
import { FAMILIES } from '../features/families.ts';
import type { Method } from '../methods/attribution/method.ts';
import { METHODS, idleOptions } from '../methods/attribution/methods.ts';
import { TOPIC } from '../methods/attribution/settings.ts';
import { STUDIES } from '../studies/studies.ts';

/** One option, as much of JSON Schema as a form needs. */
export interface OptionSchema {
  readonly type?: string;
  readonly title?: string;
  readonly description?: string;
  readonly default?: string | number | boolean | readonly (string | number)[];
  readonly enum?: readonly string[];
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
}
export type OptionSchemas = Readonly<Record<string, OptionSchema>>;

interface Described {
  readonly id: string;
  readonly label: string;
  readonly help: string;
}

export interface Catalogue {
  readonly families: readonly (Described & {
    features: readonly (Described & { options: OptionSchemas; isTopical?: boolean })[];
  })[];
  readonly topic: typeof TOPIC;
  readonly statement: OptionSchemas;
  readonly methods: readonly (Described & { defaults: Method['defaults']; idle: readonly string[] })[];
  readonly studies: readonly (Described & { options: OptionSchemas })[];
}

function described(options: z.ZodObject): OptionSchemas {
  return (z.toJSONSchema(options, { io: 'input' }).properties ?? {}) as OptionSchemas;
}

/** Everything that can be chosen, with its help, so that the screens declare none of it again. */
export function catalogue(): Catalogue {
  return {
    families: FAMILIES.map(({ id, label, help, features }) => ({
      id,
      label,
      help,
      features: features.map(({ id, label, help, options, isTopical }) => ({
        id,
        isTopical,
        label,
        help,
        options: described(options),
      })),
    })),
    topic: TOPIC,
    statement: described(statement),
    methods: METHODS.map((method) => {
      const { id, label, help, defaults } = method;
      return { id, label, help, defaults, idle: idleOptions(method) };
    }),
    studies: STUDIES.map(({ name, title, help, options }) => ({
      id: name,
      label: title,
      help,
      options: described(options),
    })),
  };
}
