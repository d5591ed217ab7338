import { LRUCache } from 'lru-cache';
import type { Compute } from '../core/compute.ts';

/** Entries that grow after they are made are not weighed again, so their number is bounded too. */
const MOST_ENTRIES = 24;
/** So many are kept however large, since one job may need them all. */
const LEAST_ENTRIES = 3;

/** The bytes in the typed arrays that a value holds, which are nearly all of a large result. */
function bytesIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  const inner: unknown[] = value instanceof Map ? [...value.values()] : Object.values(value);
  return inner.reduce((total: number, each) => total + bytesIn(each), 0);
}

/** Keeps results up to about `room` bytes. The least recently used go first. A failure is not kept. */
export function recentResults(room: number): Compute['remember'] {
  const held = new LRUCache<string, { value: unknown }>({
    max: MOST_ENTRIES,
    maxSize: Math.ceil(room),
    sizeCalculation: ({ value }) => Math.max(1, Math.min(bytesIn(value), Math.floor(room / LEAST_ENTRIES))),
  });
  return async <T>(key: string, make: () => Promise<T>): Promise<T> => {
    let entry = held.get(key);
    if (!entry) held.set(key, (entry = { value: await make() }));
    return entry.value as T;
  };
}
