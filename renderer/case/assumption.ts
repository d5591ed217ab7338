import type { Options } from '../api/job.svelte.ts';
import { current } from './current.svelte.ts';

export const QUESTION = 'Could someone else have written the text?';
export const ANSWERS = [
  { closedSet: false, label: 'Yes, or I cannot be sure' },
  { closedSet: true, label: 'No, it is one of the candidates' },
] as const;

export const assume = (closedSet: boolean): Promise<unknown> =>
  current.arrange({ kind: 'assume', closedSet });

/** The open case's assumption, as a study takes it. An open set is the study's own default. */
export const assumed = (): Options => (current.view?.closedSet ? { closedSet: true } : {});
