import { z } from 'zod';
import { nearestLanguage } from '../text/function-words.ts';
import type { Text } from '../text/text.ts';
import type { Token } from '../text/token.ts';
import type { Tally } from './tally.ts';

export type FeatureOptions = Readonly<Record<string, number | boolean>>;

/** Something countable in a text. One `count` function serves counting, naming, concordances and colouring. */
export interface Feature<Options extends FeatureOptions = FeatureOptions> {
  /** `family.name`. */
  readonly id: string;
  readonly label: string;
  readonly help: string;
  /** Options `shortest` and `longest`, from {@link ngramOptions}, make n-grams of its terms the items. */
  readonly options: z.ZodObject & z.ZodType<Options>;
  /** What stands between the terms of a run in its name; a space if not given. */
  readonly joiner?: string;
  /** What a rate is a share of: the text's words, or all the items that the feature counts in it. */
  readonly per: 'word' | 'item';
  /** What those items are, if not n-grams. */
  readonly unit?: string;
  /** True where it speaks of the subject. Naming its family then leaves it out. */
  readonly isTopical?: boolean;
  count(text: Text, tally: Tally, options: Options): void;
}

export interface Family {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly features: readonly Feature[];
}

/** A feature as the user has set it. Plain data, so that it can cross threads and be stored. */
export interface FeatureChoice {
  readonly id: string;
  readonly options: FeatureOptions;
  /** True where the order of the terms is wanted too. The items must then be single terms. */
  readonly isSequence?: boolean;
}

/** Infers the type of a feature's options from its schema. */
export function defineFeature<Options extends FeatureOptions>(feature: Feature<Options>): Feature<Options> {
  return feature;
}

export const noOptions = z.strictObject({});

type WholeNumber = z.ZodDefault<z.ZodInt>;

export function wholeNumber(title: string, least: number, most: number, usual: number): WholeNumber {
  return z.int().min(least).max(most).default(usual).meta({ title });
}

export function ngramOptions(
  shortest: number,
  longest: number,
): z.ZodObject<{ shortest: WholeNumber; longest: WholeNumber }, z.core.$strict> {
  return z
    .strictObject({
      shortest: wholeNumber('Shortest n-gram', 1, 9, shortest),
      longest: wholeNumber('Longest n-gram', 1, 9, longest),
    })
    .refine((run) => run.shortest <= run.longest, 'the shortest n-gram must not be longer than the longest');
}

/** Counts, in lower case, the tokens that pass a test of the text's own language. */
export function tokensOfKind(testFor: (language?: string) => (token: Token) => boolean): Feature['count'] {
  return (text, tally) => {
    const isWanted = testFor(nearestLanguage(text));
    text.tokens.forEach((token, index) => {
      if (isWanted(token)) tally.addAt(token.lower, text, index);
    });
  };
}
