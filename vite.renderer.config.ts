import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

/** The page that both hosts serve. */
export default defineConfig({
  root: 'renderer',
  base: './',
  plugins: [svelte()],
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    license: { fileName: 'licences.md' },
    // The first versions with `light-dark()` and popovers, so that neither is rewritten.
    target: ['chrome123', 'firefox125', 'safari17.5'],
    // The content security policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
    // The page comes from the local disk, where one file loads fastest.
    chunkSizeWarningLimit: 1000,
  },
});
