import binary from 'virtual:kernels';

type Kernel = (...addressesAndSizes: number[]) => void;

/** The functions of `kernels/kernels.ts`. */
interface Kernels {
  readonly countRuns: (...addressesAndSizes: number[]) => number;
  readonly transpose: Kernel;
  readonly addPairs: Kernel;
  readonly fillPanel: Kernel;
  readonly multiplyPanel: Kernel;
  readonly scatterPanel: Kernel;
  readonly cholesky: Kernel;
  readonly invertTriangle: Kernel;
  readonly multiplyRows: Kernel;
}

const PAGE = 65536;
/** In 4-byte cells: a cache line. */
const ALIGNMENT = 16;
/** A memory never shrinks, so one larger than this is let go after use. */
const MOST_KEPT_BYTES = 256 << 20;
let compiled: WebAssembly.Module | undefined;
let kept: Instance | undefined;

interface Instance {
  readonly kernels: Kernels;
  readonly buffer: ArrayBuffer;
}

/** A memory is never grown: that detaches its buffer, after which V8 slows every typed array in the thread. */
function instanceWith(bytes: number): Instance {
  compiled ??= new WebAssembly.Module(binary);
  // Pages cost nothing until they are used.
  const memory = new WebAssembly.Memory({ initial: Math.ceil(Math.max(bytes, MOST_KEPT_BYTES) / PAGE) });
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } });
  return { kernels: exports as unknown as Kernels, buffer: memory.buffer };
}

/**
 * The kernels, with scratch arrays of the given lengths in their memory. An array's `byteOffset` is its address.
 * The arrays hold leftovers, and are good until the next call.
 */
export function workspace(...lengths: number[]): { kernels: Kernels; arrays: Float32Array[] } {
  let cells = ALIGNMENT;
  const starts = lengths.map((length) => {
    const start = cells;
    cells += Math.ceil(length / ALIGNMENT) * ALIGNMENT;
    return start;
  });
  const { kernels, buffer } =
    cells * 4 > MOST_KEPT_BYTES ? instanceWith(cells * 4) : (kept ??= instanceWith(0));
  return { kernels, arrays: lengths.map((length, i) => new Float32Array(buffer, starts[i] * 4, length)) };
}

export function asIntegers(array: Float32Array): Int32Array {
  return new Int32Array(array.buffer, array.byteOffset, array.length);
}
