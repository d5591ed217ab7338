import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFileSync } from 'atomically';
import type { Plugin } from 'vite';
import manifest from '../package.json' with { type: 'json' };

const MODULE = 'virtual:kernels';
const FOLDER = fileURLToPath(new URL('../src/math/kernels', import.meta.url));
const FLAGS = '-O3 --enable simd --runtime stub --importMemory --noAssert -o kernels.wasm'.split(' ');

/** Names the sources, the flags and the compiler. */
function fingerprint(): string {
  const sources = readdirSync(FOLDER).map((file) => readFileSync(join(FOLDER, file), 'utf8'));
  const all = JSON.stringify([sources, FLAGS, manifest.devDependencies.assemblyscript]);
  return createHash('sha256').update(all).digest('hex');
}

async function compile(target: string): Promise<void> {
  const { main } = await import('assemblyscript/asc');
  const { error } = await main([join(FOLDER, 'kernels.ts'), ...FLAGS], {
    stderr: process.stderr,
    writeFile: (_name, contents) => writeFileSync(target, contents),
  });
  if (error) throw error;
}

/** Compiles the AssemblyScript kernels and embeds them, so that no WebAssembly file has to be found at run time. */
export function kernels(): Plugin {
  let cache = '';
  return {
    name: 'publius:kernels',
    configResolved: ({ root }) => void (cache = join(root, 'node_modules', '.cache', 'kernels')),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      // Compiling takes seconds, and every build and test run needs the result.
      const binary = join(cache, `${fingerprint()}.wasm`);
      if (!existsSync(binary)) await compile(binary);
      return `export default new Uint8Array([${readFileSync(binary).join(',')}]);`;
    },
  };
}
