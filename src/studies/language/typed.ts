import { z } from 'zod';
import { serial } from '../../core/compute.ts';
import { listed } from '../../core/wording.ts';
import { sentenceCounts, type AuthorModels } from '../../methods/ngram/author-models.ts';
import { UNKNOWN } from '../../methods/ngram/kneser-ney.ts';
import { sequenceOf } from '../../representation/term-matrix.ts';
import { normalise } from '../../text/normalise.ts';
import type { ModellingOptions } from './modelling.ts';

/** Words that the user types for the models to judge. */
export const typedOption = z.string().max(2000, 'give at most 2,000 characters').default('');

export const shownToken = (name: string): string => name.replace(' ', '␣');

/** With a token for the end of each sentence. */
export async function typedTokens(
  typed: string,
  { language }: AuthorModels,
  { unit }: ModellingOptions,
): Promise<string[]> {
  const matrix = await sentenceCounts([{ text: normalise(typed), language }], unit, serial);
  return Array.from(sequenceOf(matrix, 0), (column) => matrix.names[column]);
}

export const streamOf = (tokens: readonly string[], { numbers }: AuthorModels): Int32Array =>
  Int32Array.from(tokens, (token) => numbers.get(token) ?? UNKNOWN);

export function unknownWarnings(tokens: readonly string[], { numbers }: AuthorModels): string[] {
  const strange = [...new Set(tokens.filter((token) => !numbers.has(token)))].map((token) => `“${token}”`);
  return strange.length
    ? [`Outside the vocabulary, and so taken as the unknown token: ${listed(strange, 8)}.`]
    : [];
}
