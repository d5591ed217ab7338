/** 0, 1, ... up to `length`, which is not included. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < length; index++) numbers.push(index);
  return numbers;
}

/**
 * A large new array, for one that will be read before it is written, as a tally is. The system maps each untouched page
 * once for reading and again for writing, and the second time interrupts every other thread.
 */
export function touched<T extends Int32Array | Float64Array>(array: T): T {
  array.fill(0);
  return array;
}

/** `Map.groupBy`, which Node 20 lacks. Groups keep the order of their first members. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Consecutive runs of items, each closed as soon as its sizes reach `target`. */
export function runsOfSize<T>(items: readonly T[], sizeOf: (item: T) => number, target: number): T[][] {
  const runs: T[][] = [];
  let size = Infinity;
  for (const item of items) {
    if (size >= target) {
      runs.push([]);
      size = 0;
    }
    runs[runs.length - 1].push(item);
    size += sizeOf(item);
  }
  return runs;
}

/** Orders strings by code unit, which no locale can change. */
export function compareStrings(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** The distinct values with how often each occurs, the commonest first. */
export function byFrequency(values: readonly string[]): [value: string, count: number][] {
  return Array.from(groupBy(values, String), ([value, { length }]): [string, number] => [value, length]).sort(
    ([a, first], [b, second]) => second - first || compareStrings(a, b),
  );
}

export function allBut(rowCount: number, left: readonly number[]): number[] {
  const isLeft = new Set(left);
  return range(rowCount).filter((row) => !isLeft.has(row));
}

/** Each item as a group of its own. */
export const singly = <T>(items: readonly T[]): T[][] => items.map((item) => [item]);
