import { z } from 'zod';
import { normalise } from '../../text/normalise.ts';
import { WORD_END, WORD_START, anyOf, choicesMatching, literally, type Choice } from './habit.ts';

/** The same length as before, so that places stay where they are. */
export const withStraightQuotes = (text: string): string =>
  text.replace(/[‘’]|(?<=\p{L})[´`ʼ′](?=\p{L})/gu, "'").replace(/[“”]/g, '"');

/** The variants of a habit that the analyst gives. */
export const typedVariants = z
  .array(
    z
      .string()
      .transform((typed) => withStraightQuotes(normalise(typed)).replaceAll('\n', ' '))
      .pipe(
        z.string().min(1, 'A variant cannot be empty.').max(100, 'A variant has at most 100 characters.'),
      ),
  )
  .min(2, 'A habit is a choice, so give at least two variants, such as “u” and “you”.')
  .max(20, 'A habit has at most 20 variants.')
  .refine((variants) => new Set(variants).size === variants.length, 'Give each variant once.');

export const nameOfTyped = (variants: readonly string[]): string => variants.join(' | ');

const isWordy = (character: string): boolean => /[\p{Ll}\p{Lu}\p{N}]/u.test(character);

/** Variants are found as whole words, in any case unless only that tells two of them apart. */
export function typedFinder(variants: readonly string[]): (text: string) => Choice[] {
  const byLowerCase = new Map(variants.map((variant) => [variant.toLowerCase(), variant]));
  const isCased = byLowerCase.size < variants.length;
  const source = (variant: string): string =>
    (isWordy(variant[0]) ? WORD_START : '') +
    literally(variant).replaceAll(' ', '\\s') +
    (isWordy(variant.slice(-1)) ? WORD_END : '');
  const pattern = new RegExp(anyOf(variants, source), isCased ? 'gu' : 'giu');
  const variantOf = (match: string): string => {
    const typed = match.replaceAll('\n', ' ');
    return isCased ? typed : (byLowerCase.get(typed.toLowerCase()) ?? typed);
  };
  const habit = { name: nameOfTyped(variants), kind: 'the analyst’s' } as const;
  return (text) => choicesMatching(text, pattern, habit, variantOf);
}
