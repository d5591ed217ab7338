import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const MODULE = 'virtual:kernels';
const SOURCE = fileURLToPath(new URL('../src/math/kernels/kernels.ts', import.meta.url));

/** Compiles the AssemblyScript kernels and embeds them, so that no WebAssembly file has to be found at run time. */
export function kernels(): Plugin {
  return {
    name: 'publius:kernels',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { main } = await import('assemblyscript/asc');
      let binary: Uint8Array = new Uint8Array();
      const flags = [
        '-O3',
        '--enable',
        'simd',
        '--runtime',
        'stub',
        '--importMemory',
        '--noAssert',
        '-o',
        'kernels.wasm',
      ];
      const { error } = await main([SOURCE, ...flags], {
        stderr: process.stderr,
        writeFile: (_name, contents) => void (binary = contents as Uint8Array),
      });
      if (error) this.error(error);
      return `export default new Uint8Array([${binary.join(',')}]);`;
    },
  };
}
