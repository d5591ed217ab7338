/** The distinct n-grams of a sequence, as 32-bit hashes in the order in which they first occur, with their counts. */
export interface Grams {
  readonly keys: Int32Array;
  readonly counts: Int32Array;
  readonly total: number;
  /** An open-addressing table of indexes into `keys`, counted from 1. */
  readonly slots: Int32Array;
}

function slotOf(keys: Int32Array, slots: Int32Array, key: number): number {
  const mask = slots.length - 1;
  let slot = key & mask;
  while (slots[slot] !== 0 && keys[slots[slot] - 1] !== key) slot = (slot + 1) & mask;
  return slot;
}

/** Counts keys that are well mixed already. */
export function tally(all: Int32Array): Grams {
  const [keys, counts] = [new Int32Array(all.length), new Int32Array(all.length)];
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(1.5 * all.length + 2)));
  let size = 0;
  for (const key of all) {
    const slot = slotOf(keys, slots, key);
    if (slots[slot] === 0) {
      keys[size] = key;
      slots[slot] = ++size;
    }
    counts[slots[slot] - 1]++;
  }
  return { keys: keys.slice(0, size), counts: counts.slice(0, size), total: all.length, slots };
}

export function gramsOf(values: Int32Array, n: number): Grams {
  const all = new Int32Array(Math.max(0, values.length - n + 1));
  for (let start = 0; start < all.length; start++) {
    let key = n;
    for (let index = start; index < start + n; index++) {
      key = Math.imul(key ^ values[index], 0x9e3779b1);
      key ^= key >>> 15;
    }
    all[start] = key;
  }
  return tally(all);
}

/** Each key, with the number of the counts that have it. */
export function keysIn(all: readonly Grams[]): Grams {
  const joined = new Int32Array(all.reduce((sum, { keys }) => sum + keys.length, 0));
  all.reduce((at, { keys }) => (joined.set(keys, at), at + keys.length), 0);
  return tally(joined);
}

/** The place of a key in `keys`, or -1. */
export function placeOf({ keys, slots }: Grams, key: number): number {
  return slots[slotOf(keys, slots, key)] - 1;
}

/** The share of the distinct n-grams of `own` that `other` has too. */
export function overlap(own: Grams, other: Grams): number {
  let found = 0;
  for (const key of own.keys) if (placeOf(other, key) >= 0) found++;
  return found / Math.max(1, own.keys.length);
}
