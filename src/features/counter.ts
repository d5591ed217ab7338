import type { Sparse } from '../math/sparse.ts';
import { extendHigh, extendLow } from './keys.ts';
import type { Tally } from './tally.ts';

/** A slot holds a key's two halves, its column plus one, and the place of its latest entry. */
const SLOT = 4;

function enlarged<T extends Int32Array | Float32Array>(array: T, length: number): T {
  const larger = new (array.constructor as new (length: number) => T)(length);
  larger.set(array);
  return larger;
}

/** Turns one tally after another into the rows of a table. This is the innermost loop of counting. */
export class Counter {
  private slots = new Int32Array(SLOT << 8);
  private columns = 0;
  private indices = new Int32Array(1 << 10);
  private values = new Float32Array(1 << 10);
  private size = 0;
  private readonly offsets = [0];

  /** Adds a row with the tally's measures and its runs of terms, and returns the number of runs. */
  addRow(tally: Tally, shortest: number, longest: number): number {
    const { keys, length } = tally;
    const rowStart = this.size;
    let runs = 0;
    for (let first = 0; first < length; first++) {
      this.makeRoom(longest);
      let high = 0;
      let low = 0;
      for (let n = 1, place = 2 * first; n <= longest && first + n <= length; n++, place += 2) {
        high = extendHigh(high, keys[place]);
        low = extendLow(low, keys[place + 1]);
        if (n < shortest) continue;
        this.add(high, low, 1, rowStart);
        runs++;
      }
    }
    for (const { term, amount } of tally.measures) {
      this.makeRoom(1);
      this.add(term.high, term.low, amount, rowStart);
    }
    this.offsets.push(this.size);
    return runs;
  }

  finish(): { keys: Int32Array; table: Sparse } {
    const { slots, columns, size } = this;
    const keys = new Int32Array(2 * columns);
    for (let slot = 0; slot < slots.length; slot += SLOT) {
      if (slots[slot + 2] === 0) continue;
      keys[2 * slots[slot + 2] - 2] = slots[slot];
      keys[2 * slots[slot + 2] - 1] = slots[slot + 1];
    }
    const offsets = Int32Array.from(this.offsets);
    const [indices, values] = [this.indices.subarray(0, size), this.values.subarray(0, size)];
    return { keys, table: { rows: offsets.length - 1, columns, offsets, indices, values } };
  }

  private add(high: number, low: number, amount: number, rowStart: number): void {
    const { slots } = this;
    const slot = this.find(high, low);
    if (slots[slot + 2] === 0) {
      slots[slot] = high;
      slots[slot + 1] = low;
      slots[slot + 2] = ++this.columns;
      slots[slot + 3] = -1;
    }
    // Whether the item is new to this row is unpredictable, so it is worked out without a branch.
    const latest = slots[slot + 3];
    const isNew = (latest - rowStart) >> 31;
    const entry = (this.size & isNew) | (latest & ~isNew);
    this.size -= isNew;
    slots[slot + 3] = entry;
    this.indices[entry] = slots[slot + 2] - 1;
    this.values[entry] += amount;
  }

  private find(high: number, low: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (high << 2) & mask;
    while ((slots[slot] !== high || slots[slot + 1] !== low) && slots[slot + 2] !== 0)
      slot = (slot + SLOT) & mask;
    return slot;
  }

  private makeRoom(items: number): void {
    if (this.size + items > this.indices.length) {
      this.indices = enlarged(this.indices, 4 * this.indices.length);
      this.values = enlarged(this.values, this.indices.length);
    }
    if (2 * SLOT * (this.columns + items) > this.slots.length) this.rehash();
  }

  private rehash(): void {
    const old = this.slots;
    this.slots = new Int32Array(4 * old.length);
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] === 0) continue;
      const to = this.find(old[from], old[from + 1]);
      for (let i = 0; i < SLOT; i++) this.slots[to + i] = old[from + i];
    }
  }
}
