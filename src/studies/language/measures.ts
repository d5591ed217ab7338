import { advised } from '../../core/advice.ts';
import { listed } from '../../core/wording.ts';
import { decimal, integer } from '../common/columns.ts';

export const PERPLEXITY = decimal(
  'perplexity',
  'Perplexity',
  'As if the model chose among this many equally likely tokens at each step. Lower is less surprised.',
);
export const CROSS_ENTROPY = decimal(
  'cross_entropy',
  'Cross-entropy',
  'How much a token surprises the model on average, in bits. One bit more is twice the perplexity.',
);
export const TOKENS = integer(
  'tokens',
  'Tokens',
  'Words and punctuation marks, or else characters, and the end of each sentence.',
);

/** The models that share first place, with the verb that suits their number. */
export function modelsOf(tied: readonly { author: string }[], one: string, several: string): string {
  const authors = tied.map(({ author }) => author);
  return authors.length === 1
    ? `${authors[0]}’s model ${one}`
    : `The models of ${listed(authors, 5)} ${several}`;
}

/** JSON has no infinity. */
export const finite = (value: number): number | null => (Number.isFinite(value) ? value : null);

export function infinityWarnings(values: readonly (number | null)[]): string[] {
  return values.includes(null)
    ? [
        `An empty cell is infinite: maximum likelihood gives no probability to what it has not seen. ${advised('smoothing')}.`,
      ]
    : [];
}
