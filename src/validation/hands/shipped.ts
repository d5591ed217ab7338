import { memoised } from '../../core/memoised.ts';
import { shippedTerms } from '../../methods/similarity/shipped.ts';
import type { TermWeights } from '../../methods/similarity/term-weights.ts';
import type { ChangeModel, LinkModel } from './model.ts';

export interface Hands {
  readonly terms: TermWeights;
  readonly links: LinkModel;
  readonly changes: ChangeModel;
}

/** `npm run bench -- fit-hands` makes `weights.json`. */
export const shippedHands = memoised<void, Promise<Hands>>(async () => {
  const { default: stored } = await import('./weights.json');
  return { ...stored, terms: await shippedTerms() };
});
