import binary from 'virtual:kernels';

type Kernel = (...addressesAndSizes: number[]) => void;

/** The functions of `kernels/kernels.ts`. */
interface Kernels {
  readonly memory: WebAssembly.Memory;
  readonly multiplyPanel: Kernel;
  readonly scatterPanel: Kernel;
  readonly cholesky: Kernel;
  readonly invertTriangle: Kernel;
  readonly multiplyRows: Kernel;
}

const PAGE = 65536;
/** In 4-byte cells: a cache line. */
const ALIGNMENT = 16;
/** A memory never shrinks, so one that has grown past this is let go after use. */
const MOST_KEPT_BYTES = 256 << 20;
let compiled: WebAssembly.Module | undefined;
let kept: Kernels | undefined;

/**
 * The kernels, with scratch arrays of the given lengths in their memory. An array's `byteOffset` is its address.
 * The arrays hold leftovers, and are good until the next call.
 */
export function workspace(...lengths: number[]): { kernels: Kernels; arrays: Float32Array[] } {
  compiled ??= new WebAssembly.Module(binary);
  const kernels = kept ?? (new WebAssembly.Instance(compiled).exports as unknown as Kernels);
  let cells = ALIGNMENT;
  const starts = lengths.map((length) => {
    const start = cells;
    cells += Math.ceil(length / ALIGNMENT) * ALIGNMENT;
    return start;
  });
  const missing = cells * 4 - kernels.memory.buffer.byteLength;
  if (missing > 0) kernels.memory.grow(Math.ceil(missing / PAGE));
  kept = cells * 4 > MOST_KEPT_BYTES ? undefined : kernels;
  const { buffer } = kernels.memory;
  return { kernels, arrays: lengths.map((length, i) => new Float32Array(buffer, starts[i] * 4, length)) };
}

export function asIntegers(array: Float32Array): Int32Array {
  return new Int32Array(array.buffer, array.byteOffset, array.length);
}
