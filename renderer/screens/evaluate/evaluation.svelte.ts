import { model } from '../../model/model.svelte.ts';
import { scheme } from '../../model/scheme.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';

export const own = $state<{ values: Record<string, unknown> }>({ values: {} });

export const evaluation = new StudyRun('evaluate', () => ({
  ...model.options,
  ...scheme.options,
  ...own.values,
  openSet: model.openSet,
}));
