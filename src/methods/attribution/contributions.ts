import { locate } from '../../features/count.ts';
import type { Counts } from '../../features/counts.ts';
import type { FeatureChoice } from '../../features/feature.ts';
import { keyText, unite } from '../../features/keys.ts';
import { groupBy, range } from '../../math/lists.ts';
import { endOf, type Text } from '../../text/text.ts';
import type { Explanation } from './method.ts';

/** What each item of one feature adds to the log odds, over all the views that it is part of. */
export interface Contributions {
  readonly feature: Counts['feature'];
  readonly keys: Int32Array;
  readonly amounts: Float64Array;
}

export function contributionsOf({ shares }: Explanation, factor: number): Contributions[] {
  return [...groupBy(shares, ({ view }) => view.feature)].map(([feature, own]) => {
    const { index, positions } = unite(own.map(({ view }) => view.index.keys));
    const amounts = new Float64Array(index.keys.length / 2);
    own.forEach((share, number) =>
      share.amounts.forEach((amount, column) => (amounts[positions[number][column]] += factor * amount)),
    );
    return { feature, keys: index.keys, amounts };
  });
}

/**
 * Spreads each item's amount evenly over the places where it occurs, and gathers the amounts by token. What an item
 * adds by being absent has no place, and is not in the colouring.
 */
export function colour(
  text: Text,
  all: readonly Contributions[],
  choices: readonly FeatureChoice[],
): [start: number, end: number, weight: number][] {
  const steps = new Float64Array(text.value.length + 1);
  for (const { feature, keys, amounts } of all) {
    const sightings = locate(text, choices.find(({ id }) => id === feature) as FeatureChoice);
    amounts.forEach((amount, item) => {
      const places = sightings.get(keyText(keys[2 * item], keys[2 * item + 1]))?.places ?? [];
      for (const { start, end } of places) {
        const each = amount / places.length / Math.max(end - start, 1);
        steps[start] += each;
        steps[Math.max(end, start + 1)] -= each;
      }
    });
  }
  let [position, level] = [0, 0];
  return Array.from(text.starts, (start, token) => {
    let weight = 0;
    // The space before a token goes with it.
    for (const end = endOf(text, token); position < end; position++) weight += level += steps[position];
    return [start, position, weight];
  });
}

interface Contribution {
  readonly feature: string;
  readonly key: Int32Array;
  readonly amount: number;
}

/** The strongest items on one side, where `sign` is 1 for the winner and -1 for the rival. */
export function strongest(all: readonly Contributions[], sign: number, most: number): Contribution[] {
  const picks = all.flatMap(({ feature, keys, amounts }) =>
    range(amounts.length)
      .filter((item) => sign * amounts[item] > 0)
      .sort((a, b) => sign * (amounts[b] - amounts[a]))
      .slice(0, most)
      .map((item) => ({ feature, key: keys.subarray(2 * item, 2 * item + 2), amount: amounts[item] })),
  );
  return picks.sort((a, b) => sign * (b.amount - a.amount)).slice(0, most);
}
