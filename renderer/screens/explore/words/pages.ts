import type { Page } from '../../../parts/pages.ts';
import type { StudyRun } from '../../../study/study-run.svelte.ts';
import Markers from './Markers.svelte';
import Odds from './Odds.svelte';
import Plane from './Plane.svelte';
import Rates from './Rates.svelte';
import Rolling from './Rolling.svelte';
import Sweep from './Sweep.svelte';
import Unmasking from './Unmasking.svelte';
import Vocabulary from './Vocabulary.svelte';
import Zeta from './Zeta.svelte';
import { markers, odds, plane, rates, rolling, unmasking, vocabulary, zeta } from './runs.svelte.ts';
import { sweep } from './sweep.svelte.ts';

function pageOf(group: string, label: string, view: Page['view'], run: StudyRun): Page {
  return { id: run.study, group, label, view, isBusy: () => run.job.isRunning };
}

export const WORD_PAGES: readonly Page[] = [
  pageOf('Words', 'Rates', Rates, rates),
  pageOf('Words', 'Markers', Markers, markers),
  pageOf('Words', 'Zeta', Zeta, zeta),
  pageOf('Words', 'Vocabulary', Vocabulary, vocabulary),
  pageOf('Two authors', 'Odds', Odds, odds),
  pageOf('Two authors', 'Plane', Plane, plane),
  pageOf('Attribution', 'Rolling', Rolling, rolling),
  pageOf('Attribution', 'Unmasking', Unmasking, unmasking),
  pageOf('Attribution', 'Sweep', Sweep, sweep),
];
