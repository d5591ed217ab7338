import { Draft } from './draft.svelte.ts';

/** Made once, so that a page's picture outlives the page. */
export const DRAFTS = Object.fromEntries(
  ['frequencies', 'distances', 'tree', 'consensus', 'pca', 'mds', 'edges'].map((study) => [
    study,
    new Draft(study),
  ]),
);
