import { touched } from '../math/lists.ts';

/**
 * Items are known by 64-bit keys, held as pairs in an Int32Array. Among ten million different items, the chance
 * that any two share a key is about three in a million.
 */

/**
 * With {@link extendLow}, turns the key of a run into that of the run one term longer. The empty run is 0, 0.
 * The counting kernel does the same.
 */
export function extendHigh(run: number, term: number): number {
  const mixed = Math.imul(run, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + term) | 0;
}

export function extendLow(run: number, term: number): number {
  const mixed = Math.imul(run, 0x85ebca77);
  return ((mixed ^ (mixed >>> 13)) + term) | 0;
}

/** A key as a string, for use outside typed arrays. */
export function keyText(high: number, low: number): string {
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}

/** Keys, and an open-addressing table from a key to its position among them. */
export interface KeyIndex {
  readonly keys: Int32Array;
  /** Position plus one; 0 is free. */
  readonly slots: Int32Array;
}

function emptyIndex(room: number): KeyIndex {
  return {
    keys: new Int32Array(2 * room),
    slots: touched(new Int32Array(2 ** Math.ceil(Math.log2(2 * room + 2)))),
  };
}

function slotOf({ keys, slots }: KeyIndex, high: number, low: number): number {
  const mask = slots.length - 1;
  let slot = high & mask;
  while (slots[slot] !== 0 && (keys[2 * slots[slot] - 2] !== high || keys[2 * slots[slot] - 1] !== low)) {
    slot = (slot + 1) & mask;
  }
  return slot;
}

/** The distinct keys of several lists, in order of first appearance, and where each list's keys went. */
export function unite(lists: readonly Int32Array[]): { index: KeyIndex; positions: Int32Array[] } {
  const index = emptyIndex(lists.reduce((room, list) => room + list.length / 2, 0));
  const { keys, slots } = index;
  let size = 0;
  const positions = lists.map((list) => {
    const found = new Int32Array(list.length / 2);
    for (let i = 0; i < found.length; i++) {
      const slot = slotOf(index, list[2 * i], list[2 * i + 1]);
      if (slots[slot] === 0) {
        keys[2 * size] = list[2 * i];
        keys[2 * size + 1] = list[2 * i + 1];
        slots[slot] = ++size;
      }
      found[i] = slots[slot] - 1;
    }
    return found;
  });
  return { index: { keys: keys.subarray(0, 2 * size), slots }, positions };
}

/** The position of a key in the index, or -1. */
export const positionOf = (index: KeyIndex, high: number, low: number): number =>
  index.slots[slotOf(index, high, low)] - 1;

export function positionsIn(index: KeyIndex, keys: Int32Array): Int32Array {
  const positions = new Int32Array(keys.length / 2);
  for (let i = 0; i < positions.length; i++) positions[i] = positionOf(index, keys[2 * i], keys[2 * i + 1]);
  return positions;
}

export function pickKeys(keys: Int32Array, positions: ArrayLike<number>): Int32Array {
  const picked = new Int32Array(2 * positions.length);
  for (let i = 0; i < positions.length; i++) {
    picked[2 * i] = keys[2 * positions[i]];
    picked[2 * i + 1] = keys[2 * positions[i] + 1];
  }
  return picked;
}
