import { current } from '../../case/current.svelte.ts';
import { valuesPerCase } from '../../case/per-case.svelte.ts';
import { StudyRun } from '../../study/study-run.svelte.ts';

export const habitsRun = new StudyRun('habits', () => ({ choices: current.view?.habits }));

/** A count that was clicked: of a habit's variant or of a phrase, in whose texts. */
export interface Sought {
  readonly item: string;
  readonly habit?: string;
  readonly role: 'questioned' | 'known' | 'reference';
  readonly authors?: readonly string[];
  /** The id of the questioned text. */
  readonly question?: string;
}

/** Where the user was, for when they come back from a text. */
export const place = valuesPerCase<{ question?: string; author?: string; habit?: string; sought?: Sought }>(
  {},
);
