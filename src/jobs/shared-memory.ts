import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

type Numbers = Int32Array | Float32Array | Float64Array;

/** A smaller array is quicker to copy than to share. */
const LEAST_SHARED_BYTES = 16_384;
const COLLECT_AFTER_BYTES = 48 << 20;
const copies = new WeakMap<Numbers, Numbers>();
let uncollected = 0;
let residentAfter = 0;
let collect: (() => void) | undefined;

function isNumbers(value: unknown): value is Numbers {
  return value instanceof Int32Array || value instanceof Float32Array || value instanceof Float64Array;
}

function sharedArray(array: Numbers): Numbers {
  if (array.buffer instanceof SharedArrayBuffer) {
    uncollected += array.byteLength / 4;
    return array;
  }
  // A view is sent with all of its buffer.
  if (array.byteLength < LEAST_SHARED_BYTES)
    return array.buffer.byteLength > array.byteLength ? array.slice() : array;
  let copy = copies.get(array);
  if (!copy) {
    copy = new (array.constructor as new (buffer: SharedArrayBuffer) => Numbers)(
      new SharedArrayBuffer(array.byteLength),
    );
    copy.set(array);
    copies.set(array, copy);
    uncollected += array.byteLength;
  }
  return copy;
}

/** The same data with its large arrays of numbers in shared memory, so that sending it to a thread copies little. */
export function shared<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (isNumbers(value)) return sharedArray(value) as T;
  const isList = Array.isArray(value);
  if (!isList && Object.getPrototypeOf(value) !== Object.prototype) return value;
  let copy: T | undefined;
  for (const key of (isList ? value.keys() : Object.keys(value)) as Iterable<keyof T>) {
    const inner = shared(value[key]);
    if (inner !== value[key]) (copy ??= (isList ? [...value] : { ...value }) as T)[key] = inner;
  }
  return copy ?? value;
}

/**
 * V8 does not count shared memory when it decides to collect garbage, so a thread that handles much must ask. It does
 * so only while the process grows, since the same arrays may be sent to it many times.
 */
export function releaseShared(): void {
  if (uncollected < COLLECT_AFTER_BYTES) return;
  const resident = process.memoryUsage.rss();
  residentAfter = Math.min(residentAfter, resident);
  if (resident < residentAfter + COLLECT_AFTER_BYTES) return;
  if (!collect) setFlagsFromString('--expose-gc');
  collect ??= runInNewContext('gc') as () => void;
  collect();
  [uncollected, residentAfter] = [0, process.memoryUsage.rss()];
}
