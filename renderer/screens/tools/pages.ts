import type { Page } from '../../parts/pages.ts';
import Classify from './Classify.svelte';
import ClassifyTest from './ClassifyTest.svelte';
import Identify from './Identify.svelte';
import IdentifyTest from './IdentifyTest.svelte';
import {
  classification,
  classificationTest,
  identification,
  identificationTest,
  type Tool,
} from './tools.svelte.ts';

function page(group: string, id: string, label: string, view: Page['view'], { run }: Tool): Page {
  return { group, id, label, view, isBusy: () => run.job.isRunning };
}

export const TOOLS: readonly Page[] = [
  page('Languages', 'language', 'Identification', Identify, identification),
  page('Languages', 'language-accuracy', 'Accuracy', IdentifyTest, identificationTest),
  page('Classification', 'classify', 'Labels', Classify, classification),
  page('Classification', 'classify-scores', 'Scores', ClassifyTest, classificationTest),
];
