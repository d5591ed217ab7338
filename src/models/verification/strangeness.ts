import { mean } from '../../math/statistics.ts';
import { gramsOf, placeOf } from './grams.ts';
import type { Masked } from './masking.ts';

/** How far a text's tokens are from those of some samples taken together: the squared Hellinger distance, from 0 to 1. */
export function strangenessTo(samples: readonly Masked[]): (text: Masked) => number {
  const counted = samples.map(({ tokens }) => gramsOf(tokens, 1));
  const rates = new Map<number, number>();
  const rateOf = (key: number): number => {
    if (!rates.has(key))
      rates.set(key, mean(counted.map((own) => (own.counts[placeOf(own, key)] ?? 0) / own.total)));
    return rates.get(key)!;
  };
  return ({ tokens }) => {
    const { keys, counts, total } = gramsOf(tokens, 1);
    return keys.reduce((left, key, at) => left - Math.sqrt((rateOf(key) * counts[at]) / total), 1);
  };
}
