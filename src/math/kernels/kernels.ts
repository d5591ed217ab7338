// AssemblyScript, compiled to WebAssembly SIMD by build/kernels-plugin.ts. Arguments of type usize are addresses.
// WebAssembly rounds alike on every processor, so these give the same bits everywhere.

export { cholesky, invertTriangle, multiplyRows } from './dense';
export { countRuns } from './runs';
export { addPairs, fillPanel, transpose, multiplyPanel, scatterPanel } from './sparse';
