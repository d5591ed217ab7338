import { StudyRun } from '../../study/study-run.svelte.ts';

/** The studies that are drawn anew whenever a setting moves, and kept as runs only when the user asks. */
export const DRAFTS = Object.fromEntries(
  ['frequencies', 'distances', 'tree', 'consensus', 'pca', 'mds', 'edges'].map((study) => [
    study,
    new StudyRun(study),
  ]),
);
