import type { Page } from '../../parts/pages.ts';
import { DRAFTS } from './drafts.ts';
import Components from './Components.svelte';
import Consensus from './Consensus.svelte';
import Distances from './Distances.svelte';
import Frequencies from './Frequencies.svelte';
import Network from './Network.svelte';
import Scaling from './Scaling.svelte';
import Tree from './Tree.svelte';
import { WORD_PAGES } from './words/pages.ts';

const drawing = (study: string) => (): boolean => DRAFTS[study].job.isRunning;

/** One line a page. Groups stand in the order of their first pages, and the screen opens on the first of all. */
export const PAGES: readonly Page[] = [
  { id: 'tree', group: 'Texts', label: 'Tree', view: Tree, isBusy: drawing('tree') },
  { id: 'consensus', group: 'Texts', label: 'Consensus', view: Consensus, isBusy: drawing('consensus') },
  { id: 'pca', group: 'Texts', label: 'PCA', view: Components, isBusy: drawing('pca') },
  { id: 'mds', group: 'Texts', label: 'MDS', view: Scaling, isBusy: drawing('mds') },
  { id: 'distances', group: 'Texts', label: 'Distances', view: Distances, isBusy: drawing('distances') },
  { id: 'network', group: 'Texts', label: 'Network', view: Network, isBusy: drawing('edges') },
  {
    id: 'frequencies',
    group: 'Texts',
    label: 'Frequencies',
    view: Frequencies,
    isBusy: drawing('frequencies'),
  },
  ...WORD_PAGES,
];
