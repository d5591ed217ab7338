import { listed } from '../../core/wording.ts';
import { byFrequency } from '../../math/lists.ts';
import { sum } from '../../math/statistics.ts';

const MOST_NAMED = 3;

/**
 * The values that most often occur, each worded with its count, and then all the rest in one phrase. `rest` is given
 * how many of the values are left, and how many kinds.
 */
export function commonest(
  values: readonly string[],
  worded: (value: string, count: number) => string,
  rest: (count: number, kinds: number) => string,
): string {
  const kinds = byFrequency(values);
  const others = kinds.length > MOST_NAMED + 1 ? kinds.splice(MOST_NAMED) : [];
  return listed([
    ...kinds.map(([value, count]) => worded(value, count)),
    ...(others.length > 0 ? [rest(sum(others.map(([, count]) => count)), others.length)] : []),
  ]);
}
