import { memoised } from '../../core/memoised.ts';
import { weightsFrom, type TermWeights } from './term-weights.ts';

/** `npm run bench -- fit-hands` makes `weights.json`. */
export const shippedTerms = memoised<void, Promise<TermWeights>>(async () =>
  weightsFrom((await import('./weights.json')).default),
);
