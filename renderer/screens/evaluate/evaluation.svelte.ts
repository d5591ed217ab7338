import { model } from '../../model/model.svelte.ts';
import { scheme } from '../../model/scheme.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';

export const evaluation = new StudyRun('evaluate', () => ({
  ...model.options,
  ...scheme.options,
}));
