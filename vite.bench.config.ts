import { mergeConfig } from 'vite';
import node from './vite.node.config.ts';

/** The benchmark runner, with workers of its own beside it. It stays out of what is shipped. */
export default mergeConfig(node, {
  build: { outDir: 'dist/bench', rolldownOptions: { input: { main: 'bench/main.ts' } } },
});
