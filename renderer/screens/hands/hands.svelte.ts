import { valuesPerCase } from '../../case/per-case.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';

export const linking = new StudyRun('link');
export const changing = new StudyRun('changes');

/** Where the user was, for when they come back from another screen. */
export const place = valuesPerCase<{ first?: string; second?: string; document?: string }>({});
