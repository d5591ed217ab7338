import type { Page } from '../../parts/pages.ts';
import Components from './Components.svelte';
import Consensus from './Consensus.svelte';
import Distances from './Distances.svelte';
import { DRAFTS } from './drafts.ts';
import Frequencies from './Frequencies.svelte';
import Network from './Network.svelte';
import Scaling from './Scaling.svelte';
import Tree from './Tree.svelte';
import { WORD_PAGES } from './words/pages.ts';

function pageOf(id: string, label: string, view: Page['view'], study = id): Page {
  return { id, group: 'Texts', label, view, isBusy: () => DRAFTS[study].job.isRunning };
}

/** One line a page. Groups stand in the order of their first pages, and the screen opens on the first of all. */
export const PAGES: readonly Page[] = [
  pageOf('tree', 'Tree', Tree),
  pageOf('consensus', 'Consensus', Consensus),
  pageOf('pca', 'PCA', Components),
  pageOf('mds', 'MDS', Scaling),
  pageOf('distances', 'Distances', Distances),
  pageOf('network', 'Network', Network, 'edges'),
  pageOf('frequencies', 'Frequencies', Frequencies),
  ...WORD_PAGES,
];
